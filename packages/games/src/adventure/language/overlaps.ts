/** Which rules leave no line for which others. In doubt, each answer is no. */
import type { Term } from "../model/rule.ts";
import { hasWildcard, type Pattern, type Rule, type Terms, wordsIn } from "../model/rule.ts";
import { cluesIn, formsOf, inFileOrder, type RuleGroup } from "../model/rule-index.ts";
import { EVERYTHING, PRONOUNS, pluralOf } from "../model/words.ts";
import type { World } from "../model/world.ts";

/** The groups whose due rules catch every line that fits the pattern, ahead of any later rule. */
export function groupsCovering(world: World, narrow: Pattern): RuleGroup[] {
  if (world.commandRules.isEmpty) return [];
  return world.commandRules
    .find(cluesIn(narrow.terms))
    .filter(({ pattern: wide }) => wide === narrow || hides(world, wide, narrow));
}

/** To overlook the rest only makes a rule seem less hidden, and keeps the work in step with their number. */
const MOST_AHEAD = 8;

/** The first few rules that, whenever they are due, catch the pattern's lines ahead of this one. */
export function rulesAhead(world: World, pattern: Pattern, rule?: Rule): Rule[] {
  return groupsCovering(world, pattern)
    .flatMap(({ rules }) => rules.slice(0, MOST_AHEAD))
    .filter(({ number }) => number < (rule?.number ?? Number.POSITIVE_INFINITY))
    .sort(inFileOrder)
    .slice(0, MOST_AHEAD);
}

function hides(world: World, wide: Pattern, narrow: Pattern): boolean {
  const isCovered = (terms: Terms): boolean => formsOf(wide).some((form) => covers(form, terms));
  if (!covers(wide.terms, narrow.terms) || !narrow.paraphrases.every(isCovered)) return false;
  // `take *` lets "take all" go by, to get each part of it in turn.
  return hasWildcard(narrow.terms) || !mayNameSeveral(world, narrow.terms);
}

function mayNameSeveral({ nameWords }: World, terms: Terms): boolean {
  const isName = (word: string): boolean =>
    [word, pluralOf(word), ...singularsOf(word)].some((form) => nameWords.has(form));
  const isPlural = (word: string): boolean =>
    isName(word) || [...EVERYTHING, ...PRONOUNS, "and"].includes(word);
  const isList = terms.some((term, at) => term.type === "thing" && terms[at + 1]?.type === "thing");
  return isList || wordsIn(terms.slice(1)).some(isPlural);
}

const singularsOf = (word: string): string[] =>
  ["", "e", "y", "f", "fe"].map((ending) => word.replace(/([iv]?e)?s$/, ending));

const isSameTerm = (one: Term | undefined, other: Term): boolean =>
  one?.type === other.type && subjectOf(one) === subjectOf(other);

const subjectOf = (term: Term): string =>
  "word" in term ? term.word : "thing" in term ? term.thing : "counter" in term ? term.counter : "";

/** Whether every command that fits the narrow terms fits the wide ones. */
function covers(wide: Terms, narrow: Terms): boolean {
  let reached = [0];
  for (const term of wide) {
    const [first] = reached;
    if (first === undefined) return false;
    reached =
      term.type === "anything"
        ? Array.from({ length: narrow.length + 1 - first }, (_, step) => first + step)
        : reached.filter((at) => isSameTerm(narrow[at], term)).map((at) => at + 1);
  }
  return reached.includes(narrow.length);
}
