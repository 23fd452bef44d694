/** What a rule's commands tell of when it fires, without trying every line that might fit them. */
import { VERBS } from "../../parser/grammar.ts";
import { DIRECTIONS } from "../../parser/words.ts";
import type { Deed } from "../../rules/deeds.ts";
import { exitMeant } from "../../rules/travel.ts";
import { covers } from "../../script/overlaps.ts";
import { type Pattern, type Rule, type Term, thingsIn } from "../../script/rule.ts";
import type { Situation } from "../../state.ts";
import { type Id, isKind } from "../../world/ids.ts";
import { type Thing, thingOf, type World } from "../../world/world.ts";

const wordOf = (term: Term | undefined): string => (term?.type === "word" ? term.word : "");
const isOpenEnded = (pattern: Pattern): boolean => pattern.some(({ type }) => type === "anything");

export const verbOf = ([first]: Pattern): string => wordOf(first);

/**
 * The rules that, whenever they are due, catch every line that fits the pattern before `rule` or
 * the built-in action can. It misses those that are only for some room other than `room`.
 */
export function catchersOf(
  { commandRules }: World,
  pattern: Pattern,
  rule?: Rule,
  room?: Id,
): Rule[] {
  if (commandRules.isEmpty) return [];
  const clues = [...pattern.map(wordOf), ...thingsIn(pattern), room ?? ""].filter(Boolean);
  return commandRules
    .find(clues)
    .filter((earlier) => earlier.rule.number < (rule?.number ?? Number.POSITIVE_INFINITY))
    .filter((earlier) => preempts(earlier.pattern, pattern))
    .map((earlier) => earlier.rule);
}

/** Whether a rule that is due and has the wide command leaves no line for a later one with the narrow. */
function preempts(wide: Pattern, narrow: Pattern): boolean {
  if (verbOf(wide) !== "" && verbOf(wide) !== verbOf(narrow)) return false;
  if (!covers(wide, narrow)) return false;
  // `take *` lets "take all" and "take coins" go by, to get each part of them in turn.
  const mayBeSeveral =
    VERBS.has(verbOf(narrow)) &&
    narrow.slice(1).some((term) => term.type === "word" && !isSmallWord(term.word));
  return !isOpenEnded(wide) || isOpenEnded(narrow) || !mayBeSeveral;
}

const LINKS = ["in", "on", "to", "with", "from", "about"];
const isSmallWord = (word: string): boolean => LINKS.includes(word) || DIRECTIONS.has(word);

/** The main names that mean one deed and no other, when they are used of a thing that suits them. */
const DEEDS: ReadonlyMap<string, (thing: Thing) => boolean> = new Map([
  ["take", ({ portable }: Thing) => portable],
  ["drop", ({ portable }) => portable],
  ["open", ({ opening }) => opening !== undefined],
  ["close", ({ opening }) => opening !== undefined],
  ["light", ({ light }) => light !== undefined],
  ["extinguish", ({ light }) => light !== undefined],
  ["wear", ({ clothing }) => clothing !== undefined],
  ["eat", ({ edible }) => edible],
  ["drink", ({ drinkable }) => drinkable],
  ["attack", ({ id }) => isKind("monster", id)],
]);

/** The main names of the actions that change nothing. */
const IDLE = "look examine search read inventory wait listen smell ask talk".split(" ");

/** Whether an `after` with this command follows its own deed, however that is put, and no other. */
function namesOneDeed(world: World, pattern: Pattern): boolean {
  const [verb, second, link, last, ...more] = pattern;
  if (wordOf(verb) === "go") return link === undefined && DIRECTIONS.has(wordOf(second));
  if (second?.type !== "thing" || more.length > 0) return false;
  if (link === undefined) return DEEDS.get(wordOf(verb))?.(thingOf(world, second.thing)) ?? false;
  if (last?.type !== "thing") return false;
  if (wordOf(verb) === "give") return wordOf(link) === "to" && isKind("monster", last.thing);
  return wordOf(verb) === "put" && wordOf(link) === thingOf(world, last.thing).holds;
}

const EVERYDAY_VERBS = ["", "go", "take", "drop", "open", "unlock", "put", "give", "attack"];

/** Whether a `command` is likely to catch a built-in deed that a win may need. */
export const catchesDeeds = (pattern: Pattern): boolean =>
  EVERYDAY_VERBS.includes(verbOf(pattern)) &&
  pattern.slice(1).every((term) => term.type !== "word" || isSmallWord(term.word));

/** Whether the deeds that a search makes anyway are likely to set off an `after` with this command. */
export const followsDeeds = (world: World, pattern: Pattern): boolean =>
  namesOneDeed(world, pattern) ||
  (isOpenEnded(pattern) && ["go", "take", "drop"].includes(verbOf(pattern)));

/**
 * Whether the deed, or an idle move if there is none, might be put in words that fit this `after`
 * though its usual words don't. "Drop the lamp in the box" fits `drop *`, and is no dropping.
 */
export function mayProvoke(now: Situation, deed: Deed | undefined, pattern: Pattern): boolean {
  // An exit may be called anything, such as "take boat".
  const exit = deed && exitMeant(now, deed);
  if (exit && [exit.way, ...exit.aliases].some((way) => way.includes(" "))) return true;
  if (namesOneDeed(now.world, pattern)) return false;
  if (deed === undefined || isOpenEnded(pattern)) return true;
  if (IDLE.includes(verbOf(pattern))) return exit !== undefined && !DIRECTIONS.has(exit.way);
  const used = [...("thing" in deed ? [deed.thing] : []), ...("other" in deed ? [deed.other] : [])];
  const named = thingsIn(pattern);
  return named.length === 0 || deed.verb === "go" || named.some((id) => used.includes(id));
}

/** Whether one line could fit both. It can't if each names a thing that the other has no room for. */
export function mayShareLine(one: Pattern, other: Pattern): boolean {
  const hasRoomFor = (outer: Pattern, inner: Pattern): boolean =>
    outer.slice(1).some(({ type }) => type !== "thing") ||
    verbOf(outer) === "" ||
    thingsIn(inner).every((id) => thingsIn(outer).includes(id));
  return hasRoomFor(one, other) || hasRoomFor(other, one);
}
