import { thingOf, type World } from "../world/world.ts";
import type { Rule, Term } from "./rule.ts";

/** For a `*` that would be an earlier rule's, or no command at all, if it stood for nothing. */
const FILLER = "something";

/** Lines to type for a rule's commands. An earlier rule may catch one, so try it before trusting it. */
export function commandsOf(world: World, { patterns }: Rule): string[] {
  const wordFor = (term: Term, filler: string): string => {
    if (term.type === "anything") return filler;
    return term.type === "word" ? term.word : thingOf(world, term.thing).name;
  };
  const lines = patterns.flatMap((pattern) =>
    ["", FILLER].map((filler) =>
      pattern
        .map((term) => wordFor(term, filler))
        .join(" ")
        .replace(/\s+/g, " ")
        .trim(),
    ),
  );
  return [...new Set(lines)].filter((line) => line !== "");
}
