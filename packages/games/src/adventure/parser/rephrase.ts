/**
 * Plainer ways to put a command that wasn't understood as it stood. Each step keeps what the player
 * asked for, so none mends a spelling or picks between things.
 */
import { thingOf } from "../world/world.ts";
import { clauseIn, VERBS } from "./grammar.ts";
import type { Nouns } from "./nouns.ts";
import { IDIOMS, PADDING, type Rewrite, SMALL_WORDS } from "./rewrites.ts";
import { ROLES } from "./roles.ts";
import { answersTo, matching } from "./scope.ts";
import { looksLikeAdverb, VERB_MEANT } from "./synonyms.ts";

type Step = (text: string, nouns: Nouns) => string;

const stepFor =
  ([pattern, plainer]: Rewrite): Step =>
  (text) =>
    text.replace(pattern, plainer);

const isNamedHere = ({ scope }: Nouns, word: string): boolean =>
  scope.some((thing) => answersTo(thing, word));

const withoutAdverbs: Step = (text, nouns) =>
  text
    .split(" ")
    .filter((word) => !looksLikeAdverb(word) || isNamedHere(nouns, word))
    .join(" ");

/** "Try opening the box". */
const withoutGerund: Step = (text) =>
  text.replace(/^(?:(?:try|keep|start|continue) )?(\w{2,})ing\b/, (whole, stem: string) => {
    return [stem, `${stem}e`, stem.slice(0, -1)].find((verb) => VERBS.has(verb)) ?? whole;
  });

const withKnownVerb: Step = (text, { now, scope }) => {
  const [first = "", ...rest] = text.split(" ");
  const verb = VERB_MEANT.get(first);
  if (verb === undefined || (rest.length === 0 && clauseIn([verb]) === undefined)) return text;
  const isDrink = scope.some(
    (thing) => ROLES.drinkable(now, thing.id) && answersTo(thing, rest.at(-1) ?? ""),
  );
  return [verb === "eat" && isDrink ? "drink" : verb, ...rest].join(" ");
};

/** A lock or a lid stands for the one thing here that has it, but to take a lid is not to take the box. */
const withWholeForPart: Step = (text, nouns) => {
  const [, start, part = "", end = ""] =
    /^((?:x|examine|l|look|open|close|shut|lock|unlock|pick|(?:put|insert|use|try|turn) .+ (?:in|into|on))\b.*?) (lock|keyhole|lid)( .+)?$/.exec(
      text,
    ) ?? [];
  if (start === undefined || isNamedHere(nouns, part)) return text;
  const [whole, ...others] = nouns.scope.filter(({ id }) => {
    const { key, holds } = thingOf(nouns.now.world, id);
    const opens = ROLES.open(nouns.now, id) || ROLES.shut(nouns.now, id);
    return part === "lid"
      ? holds === "in" && opens && !/ (in|into|on)\b|^pick/.test(start)
      : key !== undefined;
  });
  if (whole === undefined || others.length > 0) return text;
  return `${start.replace(/^pick/, "force")} ${whole.name}${end}`;
};

/** "Ask the clerk his name". */
const withTopicLinked: Step = (text, { now, scope }) => {
  const words = text.split(" ");
  const listeners = scope.filter(({ id }) => ROLES.monster(now, id));
  const cut = words.findIndex((word) => listeners.some(({ heads }) => heads.includes(word))) + 1;
  if (!/^(ask|tell|answer) /.test(text) || cut === 0 || cut === words.length) return text;
  return ["ask", ...words.slice(1, cut), "about", ...words.slice(cut)].join(" ");
};

const STEPS: readonly Step[] = [
  withoutAdverbs,
  ...PADDING.map(stepFor),
  withoutGerund,
  withKnownVerb,
  ...IDIOMS.map(stepFor),
  ...SMALL_WORDS.map(stepFor),
  withTopicLinked,
  withWholeForPart,
];

/** Each builds on the one before, so the first that makes sense is the nearest to what was typed. */
export function* rephrasings(nouns: Nouns, words: readonly string[]): Iterable<string> {
  // "Pocket watch" and "cooking pot" may be names, and no commands.
  if (matching(nouns.scope, words).length > 0) return;
  let text = words.join(" ");
  for (const step of STEPS) {
    const plainer = step(text, nouns);
    if (plainer === text || plainer === "") continue;
    text = plainer;
    yield text;
  }
}
