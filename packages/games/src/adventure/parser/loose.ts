/** Reads a command that says more than the grammar has room for, so that no thing in view is denied. */
import { err } from "neverthrow";
import { commandFor, type Reading } from "./commands.ts";
import { clauseIn, type Verb } from "./grammar.ts";
import { misunderstood, type Nouns, PRONOUNS } from "./nouns.ts";
import { ROLES } from "./roles.ts";
import { isSelf } from "./self.ts";
import { isStock } from "./stock.ts";
import { namesBodyPart, namesSurroundings } from "./surroundings.ts";
import { DIRECTIONS, isCompassPoint, pluralOf, wayOf } from "./words.ts";

/** Words that start a phrase about how, where or with what. */
export const LINKS: ReadonlySet<string> = new Set([
  ..."with using to towards toward at on onto upon into from off of for about by against".split(
    " ",
  ),
  ..."under beneath behind beside near over across through along around round between".split(" "),
  ..."away back aside apart open shut here there left right forward forwards backwards".split(" "),
  ..."clockwise anticlockwise counterclockwise sideways upside again hard harder gently slowly closely twice".split(
    " ",
  ),
  ...DIRECTIONS.keys(),
]);

/** These do the same however, wherever and with whatever they are done. */
const UNFUSSY: readonly Verb[] = [
  ...(["touch", "listen", "smell", "taste", "rummage", "examine", "search", "read"] as const),
  ...(["shout", "tie", "tuck", "eat", "drink", "light", "douse", "attack"] as const),
];

/** Words that change no command. */
const IDLE: readonly string[] = ["here", "again", "gently", "slowly", "closely", "hard", "harder"];

/** Nothing if the words can't be read loosely either. */
export function readLoosely(nouns: Nouns, words: readonly string[]): Reading | undefined {
  const [verb = "", second = "", ...rest] = words;
  // "Pull on the rope", "wipe off the table".
  const isSpare = LINKS.has(second) && (clauseIn(words)?.thing?.[0] ?? second) === second;
  const bare = isSpare && rest.length > 0 ? [verb, ...rest] : undefined;
  const clause = bare && clauseIn(bare);
  if (bare && clause && (isStock(clause.verb) || UNFUSSY.includes(clause.verb))) {
    const reading = commandFor(nouns.afresh(), clause);
    return reading.isOk() ? reading : (withoutTail(nouns, bare) ?? reading);
  }
  return withoutTail(nouns, words);
}

/** Finds the longest start that is a command about something here, and weighs what is left. */
function withoutTail(nouns: Nouns, words: readonly string[]): Reading | undefined {
  for (let cut = words.length - 1; cut > 1; cut--) {
    const [head, tail] = [words.slice(0, cut), words.slice(cut)];
    const isLinked = LINKS.has(tail[0] ?? "");
    if (!isLinked && !(endsInNoun(nouns, head) && nouns.afresh().many(tail, []).isOk())) continue;
    const clause = clauseIn(head);
    if (clause?.thing === undefined) continue;
    const reading = commandFor(nouns.afresh(), clause);
    const partly = err(misunderstood("partly", head.join(" ")));
    if (reading.isErr()) {
      const { error } = reading;
      if (error.type === "What") return missingFrom(nouns.afresh(), tail) ?? partly;
      if (error.type === "Which" || error.words !== undefined) {
        // The first noun is what is missing, unless this start has a tail of its own.
        if (error.type === "Which" || !head.slice(2).some((word) => LINKS.has(word)))
          return reading;
      }
      continue;
    }
    if (!isLinked) return partly;
    if (!canIgnore(clause.verb, tail)) return missingFrom(nouns.afresh(), tail) ?? partly;
    // What follows these may be any words, as in "turn the dial to 1234".
    if (/^(to|for|about)$/.test(tail[0] ?? "")) return reading;
    return missingFrom(nouns.afresh(), tail) ?? reading;
  }
  return undefined;
}

function endsInNoun({ scope }: Nouns, words: readonly string[]): boolean {
  const last = words.at(-1) ?? "";
  return (
    PRONOUNS.includes(last) ||
    scope.some(({ heads }) => heads.includes(last) || heads.includes(pluralOf(last)))
  );
}

function canIgnore(verb: Verb, tail: readonly string[]): boolean {
  if (isStock(verb) || UNFUSSY.includes(verb) || tail.every((word) => IDLE.includes(word)))
    return true;
  // What is thrown in some direction lands here all the same.
  if (verb === "drop") return tail.length === 1 && isCompassPoint(wayOf(tail[0] ?? ""));
  return ["take", "close"].includes(verb) && ["with", "using"].includes(tail[0] ?? "");
}

/** Says so if the tail names a thing that isn't here. */
function missingFrom(nouns: Nouns, tail: readonly string[]): Reading | undefined {
  const phrase = tail.slice(tail.findIndex((word) => !LINKS.has(word)));
  const isFree = tail.every((word) => LINKS.has(word));
  if (
    isFree ||
    isSelf(nouns, phrase) ||
    namesBodyPart(nouns, phrase) ||
    namesSurroundings(nouns, phrase)
  )
    return undefined;
  const found = nouns.many(phrase, [ROLES.carried]);
  return found.isErr() && found.error.type === "Misunderstood" ? err(found.error) : undefined;
}
