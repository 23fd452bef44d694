import { err } from "neverthrow";
import type { Misunderstood } from "../events.ts";
import { isDark } from "../rules/conditions.ts";
import { wordingNow } from "../rules/texts.ts";
import { exitNamed } from "../rules/travel.ts";
import { roomHere } from "../rules/whereabouts.ts";
import { roomOf, type World } from "../world/world.ts";
import { addressIn } from "./address.ts";
import { type Command, commandFor, type Reading, simply } from "./commands.ts";
import { type Clause, clauseIn, EXCEPT, lacksNoun, PARTICLES, VERBS } from "./grammar.ts";
import { LINKS, readLoosely } from "./loose.ts";
import {
  EVERYTHING,
  FILLERS,
  misunderstood,
  type Nouns,
  OTHER,
  PRONOUNS,
  type Unclear,
} from "./nouns.ts";
import { exitParaphrased } from "./paraphrase.ts";
import { TOWARDS, wayIn } from "./places.ts";
import { answersTo } from "./scope.ts";
import { SELF } from "./self.ts";
import { AGAIN, COURTESIES, OOPS } from "./sentences.ts";
import { isStock } from "./stock.ts";
import { suggestionFor } from "./suggestion.ts";
import { isEverywhere } from "./surroundings.ts";
import { countIn, DIRECTIONS, isCompassPoint, pluralOf, rankIn, wayOf, wordsOf } from "./words.ts";

/** Reads one command. */
export function understand(nouns: Nouns, words: readonly string[]): Reading {
  const isWorldsVerb = nouns.now.world.verbs.has(words[0] ?? "");
  return read(nouns, words)
    .map((command) => (isWorldsVerb ? withoutStockReply(command) : command))
    .mapErr((unclear) =>
      unclear.type === "Misunderstood"
        ? (strangeWord(nouns, words, unclear) ?? withoutDenial(nouns, unclear, words))
        : unclear,
    );
}

/** Where the world has a use for the verb, "You see no need to" could put the player off a puzzle. */
function withoutStockReply(command: Command): Command {
  const order = command.orders[0]?.[0];
  return order?.verb === "refuse" && isStock(order.reason) && order.thing !== undefined
    ? { ...command, orders: [[{ verb: "refuse", reason: "nothingHappens" }]] }
    : command;
}

/** If no noun is missing, it is the sentence that is at fault, and "You can't see any" would be false. */
function withoutDenial(
  nouns: Nouns,
  unclear: Misunderstood,
  words: readonly string[],
): Misunderstood {
  if (unclear.reason !== "notHere" || unclear.words !== undefined) return unclear;
  const isAccountedFor = (word: string): boolean =>
    !PRONOUNS.includes(word) &&
    (isCommon(word) || nouns.scope.some((thing) => answersTo(thing, word)));
  return words.every(isAccountedFor) ? misunderstood("noPattern") : unclear;
}

function read(nouns: Nouns, words: readonly string[]): Reading {
  const { now } = nouns;
  // The world's own words come first, so that any word can be an exit.
  const exit = exitNamed(now, wayOf(words.join(" "))) ?? exitParaphrased(nouns, words);
  if (exit !== undefined) return simply({ verb: "go", way: exit.way });

  const clause = addressIn(now, nouns.scope, words) ?? clauseOf(words);
  const reading = clause && commandFor(nouns, clause);
  if (reading?.isOk()) return reading;
  const way = wayIn(now, words);
  if (way !== undefined) {
    return simply({ verb: "refuse", reason: DIRECTIONS.has(way) ? "noExit" : "nothingHappens" });
  }
  if (lacksNoun(words)) return err({ type: "What" });
  const isBeyondGrammar = !reading?.isErr() || mayBeMisread(reading.error);
  const loose = isBeyondGrammar ? readLoosely(nouns, words) : undefined;
  if (loose !== undefined) return loose;
  if (reading !== undefined) {
    const verb = words.slice(0, words.indexOf(clause?.thing?.[0] ?? "")).join(" ");
    return reading.mapErr((unclear) =>
      unclear.type === "Misunderstood" && unclear.reason === "none"
        ? misunderstood("none", verb)
        : unclear,
    );
  }
  const [first = ""] = words;
  if (TOWARDS.includes(first) || DIRECTIONS.has(first)) {
    const going = commandFor(nouns, { verb: "go", thing: words });
    if (going.isOk() && going.value.orders[0]?.[0]?.verb === "go") return going;
  }
  if (now.world.verbs.has(first) && !VERBS.has(first)) {
    return words.every((word) => isKnown(now.world, word))
      ? simply({ verb: "refuse", reason: "nothingHappens" })
      : err(misunderstood("noPattern"));
  }
  return err(misunderstood(VERBS.has(first) ? "noPattern" : "noVerb"));
}

/** The grammar, and what its patterns can't tell: "move north" from "move crate", and "lamp on". */
function clauseOf(words: readonly string[]): Clause | undefined {
  const [verb = "", ...rest] = words;
  const way = rest.length === 1 ? DIRECTIONS.get(rest[0] ?? "") : undefined;
  const isStep =
    /^(move|jump|leap|hop)$/.test(verb) || (verb === "turn" && isCompassPoint(way ?? ""));
  if (way !== undefined && isStep) return { verb: "go", thing: rest };
  const last = words.at(-1);
  const isSwitched = rest.length > 0 && (last === "on" || last === "off") && !VERBS.has(verb);
  return isSwitched
    ? { verb: last === "on" ? "light" : "douse", thing: words.slice(0, -1) }
    : clauseIn(words);
}

/** Whether the failure may come of taking too many words for a noun. */
const mayBeMisread = (unclear: Unclear): boolean =>
  unclear.type === "Misunderstood" && ["notHere", "tooDark", "noPattern"].includes(unclear.reason);

const SMALL_WORDS = [
  AGAIN,
  EVERYTHING,
  EXCEPT,
  FILLERS,
  PRONOUNS,
  TOWARDS,
  ...COURTESIES,
  SELF,
  [OOPS, OTHER],
];

const isCommon = (word: string): boolean =>
  [VERBS, PARTICLES, LINKS].some((words) => words.has(word)) ||
  SMALL_WORDS.some((words) => words.includes(word)) ||
  (countIn(word) ?? rankIn(word)) !== undefined;

const isKnown = ({ words }: World, word: string): boolean =>
  isCommon(word) || isEverywhere(word) || words.has(word) || words.has(word.replace(/s$/, ""));

/** The first word that the game doesn't know is the likeliest cause of any failure. */
function strangeWord(
  { now, scope }: Nouns,
  sentence: readonly string[],
  { reason }: Misunderstood,
): Misunderstood | undefined {
  const { world } = now;
  const { name, description, brief, exits } = roomHere(now);
  const ways = exits.filter(({ hidden }) => !hidden).flatMap(({ way }) => wordsOf(way));
  const nearby = [...scope.flatMap(({ words, plurals }) => [...words, ...plurals]), ...ways];
  const words = sentence.flatMap(wordsOf);
  const foreign = words.filter(
    (word) => !isCommon(word) && !nearby.includes(word) && !nearby.includes(pluralOf(word)),
  );

  const prose = isDark(now)
    ? []
    : [name, description, brief].flatMap((text) => wordsOf(wordingNow(now, text)));
  const isScenery = (word: string): boolean =>
    isEverywhere(word) || prose.includes(word) || prose.includes(pluralOf(word));
  if (reason === "notHere" && foreign.length > 0 && foreign.every(isScenery)) {
    return misunderstood("onlyScenery", foreign.join(" "));
  }
  const beyond = exits.flatMap(({ choices }) => choices.map(({ to }) => roomOf(world, to).name));
  const places = beyond.flatMap(wordsOf);
  const unknown = foreign.find((word) => !isKnown(world, word) && !places.includes(word));
  if (unknown === undefined) return undefined;
  const suggestion = suggestionFor(unknown, words, scope, nearby);
  return { ...misunderstood("unknownWord", unknown), ...(suggestion && { suggestion }) };
}
