import { roomHere } from "../rules/whereabouts.ts";
import { type Id, isKind } from "../world/ids.ts";
import type { Exit } from "../world/world.ts";
import type { Nouns } from "./nouns.ts";
import { matching } from "./scope.ts";
import { ARTICLES, wordsOf } from "./words.ts";

/** Narrower than the grammar's verbs, since to push a lever is not to pull it. */
const SYNONYMS: readonly (readonly string[])[] = [
  ["tie", "attach", "fasten", "fix", "loop", "knot"],
  ["pull", "tug", "yank", "haul"],
  ["push", "press"],
  ["jump", "leap", "dive"],
  ["put", "place", "hang"],
  ["to", "on", "onto", "upon", "round", "around"],
  ["in", "into", "inside"],
];

/** One word, or a run of words that names something here. */
interface Term {
  readonly words: readonly string[];
  readonly things: readonly Id[];
}

/** The exit that these words name in another way, as "tug the iron chain" does "pull chain". */
export function exitParaphrased(nouns: Nouns, sentence: readonly string[]): Exit | undefined {
  const [verb = "", ...rest] = sentence.flatMap(wordsOf);
  const fits = (way: string): boolean => {
    const [first = "", ...others] = way.split(" ");
    if (!areSynonyms(verb, first)) return false;
    const [typed, written] = [termsIn(nouns, rest), termsIn(nouns, others)];
    return typed.length === written.length && written.every((term, at) => means(typed[at], term));
  };
  const [exit, ...rivals] = roomHere(nouns.now).exits.filter(({ way, aliases }) =>
    [way, ...aliases].some(fits),
  );
  return rivals.length === 0 ? exit : undefined;
}

const areSynonyms = (a: string, b: string): boolean =>
  a === b || SYNONYMS.some((words) => words.includes(a) && words.includes(b));

function termsIn({ now, scope }: Nouns, phrase: readonly string[]): Term[] {
  const { it } = now.state.conversation;
  const terms: Term[] = [];
  for (const word of phrase.filter((each) => !ARTICLES.includes(each))) {
    const longer = [...(terms.at(-1)?.words ?? []), word];
    const goesOn = longer.length > 1 && matching(scope, longer).length > 0;
    if (goesOn) terms.pop();
    const words = goesOn ? longer : [word];
    const named =
      word === "it"
        ? scope.filter(({ id }) => id === it)
        : matching(scope, words).filter(({ heads }) => heads.includes(word));
    terms.push({ words, things: named.map(({ id }) => id) });
  }
  return terms;
}

function means(typed: Term | undefined, written: Term): boolean {
  if (typed === undefined) return false;
  // More words may come before the name, but not after it: "lamp oil" is no lamp.
  const ending = typed.words.slice(-written.words.length);
  if (written.words.every((word, at) => areSynonyms(ending[at] ?? "", word))) return true;
  // One piece of scenery may stand for several things, so its names are not synonyms.
  const [thing, ...others] = typed.things.filter((id) => !isKind("scenery", id));
  return thing !== undefined && others.length === 0 && written.things.includes(thing);
}
