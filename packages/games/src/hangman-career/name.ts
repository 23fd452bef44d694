import { PRIVATE_ANSWER } from "@ludolog/core";
import * as Schema from "effect/Schema";
import { err, ok, type Result } from "neverthrow";
import { commandMeant } from "../command-words.ts";

export const NameFault = Schema.Literal("empty", "tooLong", "date", "command");
export type NameFault = typeof NameFault.Type;

export const LONGEST_NAME = 200;

/** A name as it is shown and stored: the player's own spelling, tidily spaced. */
export function readName(text: string): Result<string, NameFault> {
  const name = text.trim().replace(/\s+/g, " ").normalize();
  if ([...name].length > LONGEST_NAME) return err("tooLong");
  if (nameKey(name) === "") return err("empty");
  if (/^(:|[?*$]$)/.test(name) || commandMeant(name) !== undefined) return err("command");
  return name === PRIVATE_ANSWER ? err("date") : ok(name);
}

/** The same for every way to type one name: in any case, spacing, width or normal form. */
export function nameKey(name: string): string {
  return (
    name
      .normalize("NFKD")
      .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, "")
      .replace(/[‘’ʼ]/g, "'")
      // Both ways, so that ẞ meets ß and SS, and a final ς meets σ.
      .toLowerCase()
      .toUpperCase()
      // Turkish İ is the capital of a plain i.
      .replaceAll("I\u0307", "I")
  );
}
