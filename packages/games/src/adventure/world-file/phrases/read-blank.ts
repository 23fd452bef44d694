/** Reads braces that hold no form: a counter, a thing's name, or a blank that a turn fills in. */

import { listed } from "@ludolog/core";
import { err, ok, type Result } from "neverthrow";
import { nearest } from "../../language/spelling.ts";
import type { Blank } from "../../messages/blanks.ts";
import {
  blankIn,
  blanksOf,
  filled,
  isMessageKey,
  spellingsOfBlank,
} from "../../messages/blanks.ts";
import type { Naming } from "../../messages/names.ts";
import { nounFor } from "../../messages/names.ts";
import type { TextParts } from "../../model/text.ts";
import { quoted } from "../faults.ts";
import { namingOf } from "../fields.ts";
import type { Path } from "../yaml.ts";
import type { Glossary, Mistake } from "./glossary.ts";
import { kindsCaughtBy } from "./read-pattern.ts";

export interface TextSlip {
  readonly mistake: Mistake;
  /** False if only a near name would tell it from braces that are meant as braces. */
  readonly isCertain: boolean;
}

/** `path` is where the text is. A blank that only a turn can fill stays as it is, for `filled`. */
export function readBlank(
  glossary: Glossary,
  path: Path,
  inside: string,
): Result<TextParts[number], TextSlip> {
  const blank = blankIn(inside);
  const spellings = spellingsOfBlank(blank);
  const blanks = blanksAt(glossary, path);
  if (blanks.some((name) => spellings.includes(name))) return ok(`{${inside}}`);
  if (typeof glossary.spec.vars?.get(inside) === "number")
    return ok({ type: "counter", name: inside });
  const isNaming = blank.article !== "bare" || blank.agreeing !== undefined;
  const [naming] = isNaming
    ? spellings.flatMap((name) => namingFor(glossary, path, name) ?? [])
    : [];
  if (naming !== undefined) return ok(filled(`{${inside}}`, () => nounFor(naming)));

  const form = formLike(inside);
  if (form !== undefined) {
    const message = `${quoted(`{${inside}}`)} is no form. Write "{${form}: A|B}"`;
    const [, asked = ""] = /^if (\S+)/i.exec(inside) ?? [];
    return err({
      mistake: { message },
      isCertain: /[:|]/.test(inside) || glossary.isVariable(asked),
    });
  }
  if (path[0] === "messages")
    return err({ mistake: noSuchBlank(glossary, blank, blanks), isCertain: true });
  const isCertain =
    glossary.isVariable(blank.name) ||
    glossary.kinds.has(blank.name) ||
    blank.agreeing !== undefined;
  return err({ mistake: noSuchName(glossary, inside, isNaming), isCertain });
}

function blanksAt(glossary: Glossary, [section, entry]: Path): string[] {
  if (section === "rules") return kindsCaughtBy(glossary, glossary.spec.rules?.[Number(entry) - 1]);
  const key = String(entry);
  return section === "messages" && isMessageKey(key) ? blanksOf(key) : [];
}

/** In a thing's own texts, the name of its kind means that thing. */
function namingFor(
  { spec, kinds }: Glossary,
  [section, entry]: Path,
  name: string,
): Naming | undefined {
  const sections = ["objects", "doors", "monsters", "people"] as const;
  const [owner] = sections.flatMap(
    (key) => (key === section && spec[key]?.get(String(entry))) || [],
  );
  const [thing] = sections.flatMap((key) => spec[key]?.get(name) ?? []);
  const named = owner && kinds.of(owner).includes(name) ? owner : (thing ?? spec.kinds?.get(name));
  return named?.name === undefined ? undefined : namingOf(name, { ...named, name: named.name });
}

/** The form that it seems to be a slip for. */
function formLike(inside: string): string | undefined {
  if (/^if /i.test(inside)) return "if CONDITION";
  const [, opening = ""] = /^([^:|]{1,7})[^:|]*[:|]/.exec(inside) ?? [];
  return nearest(opening, ["one of", "in turn"]);
}

function noSuchBlank(glossary: Glossary, { name }: Blank, blanks: readonly string[]): Mistake {
  const has = blanks.length === 0 ? "none" : listed(blanks.map((each) => `{${each}}`));
  const among = (): string[] => [
    ...blanks,
    ...glossary.ids(),
    ...(glossary.spec.vars?.keys() ?? []),
  ];
  return {
    message: `there is no blank ${quoted(name)} in this message, which has ${has}`,
    misspelt: { name, among },
  };
}

function noSuchName(glossary: Glossary, inside: string, isNaming: boolean): Mistake {
  const [name = ""] = blankIn(inside).name.split(":");
  if (isNaming && glossary.kinds.has(name)) {
    return {
      message: `the kind ${quoted(name)} has no "name", and no command has caught one of it here`,
    };
  }
  const isId = glossary.kinds.has(name) || glossary.thingsCalled(name).length > 0;
  const reading = isNaming ? glossary.things(name, "named") : glossary.variable(inside, "counter");
  if (reading.isErr() && !isId) return reading.error;
  return {
    message: `for ${quoted(name)}, write "{the ${name}}", "{a ${name}}" or "{${name}: is|are}"`,
  };
}
