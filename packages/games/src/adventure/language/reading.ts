/** Reads one command: ranks the ways in which it fits the lexicon, and takes the best that makes sense. */

import { err } from "neverthrow";
import { just, refused } from "../actions/readings.ts";
import { type Intent, isApt, isFutile, type Reading } from "../actions/verb.ts";
import { go } from "../actions/verbs/travel.ts";
import { exitNamed } from "../model/exits.ts";
import { type Id, PLAYER } from "../model/ids.ts";
import { asWord, type Pattern, type Terms, wordsIn } from "../model/rule.ts";
import { formsOf } from "../model/rule-index.ts";
import { roomHere } from "../model/whereabouts.ts";
import { DIRECTIONS, isCompassPoint, isLink, type Words, wayOf, wordsOf } from "../model/words.ts";
import type { Exit } from "../model/world.ts";
import { inMainWords } from "../model/world.ts";
import { destinationOf } from "../nouns/destinations.ts";
import { FILLERS, misunderstood, type Nouns, type Unclear } from "../nouns/nouns.ts";
import { matching, type Referent } from "../nouns/referents.ts";
import { missingFrom, namesSelf } from "../nouns/surroundings.ts";
import { spelt } from "./grammar.ts";
import { markIdleWords, openingLength } from "./idle-words.ts";
import { isGuess, lacksNoun, type Parse, parsesOf, VERB_WORDS } from "./lexicon.ts";
import { type Phrasings, patternOf, phrasingsOf, siblingsOf } from "./phrasings.ts";
import { RuleQuery } from "./rule-query.ts";
import { isKnownWord } from "./vocabulary.ts";
import { reordered } from "./word-orders.ts";

export interface Interpretation {
  readonly reading: Reading;
  /** The command without its idle words, and with its verb first. */
  readonly words: Words;
  /** `part` is one of the several things that the command names. */
  phrasings(part?: Id): Phrasings;
}

interface Chosen {
  readonly reading: Reading;
  readonly words: Words;
  /** The chosen parse, and the others of its verb. */
  readonly parses: readonly Parse[];
}

export function interpret(nouns: Nouns, typed: Words): Interpretation {
  const { now } = nouns;
  const tokens = markIdleWords(now.world, typed);
  const plain = tokens.filter((token) => typeof token === "string");
  const best = chooseWording(nouns, typed, plain);
  const actions = best.reading.unwrapOr(undefined)?.actions ?? [];
  const phrasingsAs = (isExit: boolean, part?: Id): Phrasings => {
    const getsNowhere = actions.every((action) => isFutile(now, action));
    const parses = best.parses.filter(({ join }) => getsNowhere || join !== "ifFutile");
    // An exit called "take off" is no way of asking to take something.
    const meant = isExit ? parses.map((parse) => ({ ...parse, verb: undefined })) : parses;
    return phrasingsOf(nouns, tokens, meant, part);
  };
  const texts = new Set([typed, plain, best.words].map((words) => words.join(" ")));
  const exit =
    [...texts].flatMap((text) => exitNamed(now, wayOf(text)) ?? [])[0]?.way ??
    exitFitting(nouns, typed, best, () => phrasingsAs(true));
  return {
    reading: exit ? just({ verb: go, thing: PLAYER, words: exit }) : best.reading,
    words: best.words,
    phrasings: (part) => phrasingsAs(exit !== undefined, part),
  };
}

/** Among the plain words, the same with their verb first, and the words with their idle ending. */
function chooseWording(nouns: Nouns, typed: Words, plain: Words): Chosen {
  const direct = choose(nouns, plain);
  const isUse = plain[0] === "use";
  if (plain.length === typed.length && !isUse && makesSense(direct.reading)) return direct;
  const inOrder = reordered(nouns, plain);
  const framed = inOrder && choose(nouns, inOrder);
  const unclosed =
    plain.length > 0 ? typed.slice(openingLength(nouns.now.world, typed)) : typed.slice(-1);
  const whole = plain.length < unclosed.length ? choose(nouns, unclosed) : undefined;
  // The "here" of "leave the hat here" is a part of its wording.
  const isFuller = (whole?.parses[0]?.rank ?? 0) > (direct.parses[0]?.rank ?? Infinity);
  const ranked = isFuller ? [whole, direct, framed] : [direct, framed, whole];
  const best = ranked.find((each) => each && makesSense(each.reading)) ?? framed ?? direct;
  // "Use the bar to open the crate" has a reading of its own, but is also a way to say "open".
  const also = isUse && framed && framed !== best ? framed.parses : [];
  return { ...best, parses: [...best.parses, ...also] };
}

const makesSense = (reading: Reading): boolean => reading.isOk() || reading.error.type === "Which";

/** A word that the world's `verbs` give to another verb keeps its own meaning where that one has none. */
function choose(nouns: Nouns, words: Words): Chosen {
  const asTyped = chooseParse(nouns, words);
  const meant = inMainWords(nouns.now.world, words);
  const asMeant = meant && chooseParse(nouns, meant);
  const hasOwnSense = asTyped.parses[0]?.verb !== undefined && makesSense(asTyped.reading);
  return asMeant && (makesSense(asMeant.reading) || !hasOwnSense) ? asMeant : asTyped;
}

/** Among parses of one rank, any that makes sense will do. A lower rank is tried only if none names a fault. */
function chooseParse(nouns: Nouns, words: Words): Chosen {
  if (words.length === 0) return { reading: err(misunderstood("empty")), words, parses: [] };
  const parses = parsesOf(words).filter((parse) => !cutsName(nouns, parse));
  const by = (parse: Parse | undefined, reading: Reading): Chosen => ({
    reading,
    words,
    parses: parse ? [parse, ...siblingsOf(parses, parse).filter((each) => each !== parse)] : [],
  });
  let failure: { parse: Parse; reading: Reading } | undefined;
  for (const parse of parses) {
    if (failure && parse.rank < failure.parse.rank && !isVague(failure.reading)) break;
    // The "with" of "attack the rat with" is waiting for its noun.
    if (parse.tail.length === 1 && lacksNoun(words)) continue;
    const reading = readParse(nouns.afresh(), parse);
    if (makesSense(reading)) return by(parse, reading);
    const isClearer = failure === undefined || (isVague(failure.reading) && !isVague(reading));
    if (isClearer && !isGuess(parse)) failure = { parse, reading };
  }
  const isUnfinished =
    lacksNoun(words) &&
    !failure?.reading.match(
      () => false,
      ({ type }) => type === "What",
    );
  const otherwise =
    isUnfinished || !failure ? err<Intent, Unclear>({ type: "What" }) : failure.reading;
  return by(failure?.parse, otherwise);
}

/** In "take back key" or "push north door", the small word says which, and must not be dropped. */
function cutsName({ now }: Nouns, { shape, filling, lead, thing }: Parse): boolean {
  const slot = shape.indexOf("THING");
  const before = lead.at(-1) ?? (slot > 1 ? filling[slot - 1]?.at(-1) : undefined);
  if (before === undefined) return false;
  return now.world.misleadingNames.has(`${before} ${thing[0]}`) || isCompassPoint(wayOf(before));
}

/** Whether the failure may come of taking the wrong words for a noun. */
const isVague = (reading: Reading): boolean =>
  reading.isErr() &&
  reading.error.type === "Misunderstood" &&
  reading.error.words === undefined &&
  ["notHere", "tooDark", "noPattern", "noVerb"].includes(reading.error.reason);

function readParse(nouns: Nouns, parse: Parse): Reading {
  const { verb, words, thing, other, tail } = parse;
  if (verb === undefined) return readUnknown(nouns, words);
  if (isGuess(parse) && typeof parse.shape[0] === "object" && !hasTwoNames(nouns, parse)) {
    return err(misunderstood("noPattern"));
  }
  const head = words.slice(0, words.length - tail.length);
  const reading = verb.read({ nouns, words: head, thing, other, tail });
  const isUnfinished = reading.isErr() && reading.error.type === "What";
  if (reading.isErr() && !isUnfinished) {
    const isAbsent = "reason" in reading.error && reading.error.reason === "absent";
    if (!isAbsent && (namesSelf(nouns, thing) || namesSelf(nouns, other)))
      return just(refused("yourself"));
    return err(firstFault(nouns.afresh(), parse, reading.error));
  }
  if (tail.length === 0) return reading;
  if (isUnfinished || !verb.allows?.(tail)) {
    return err(missingFrom(nouns, tail) ?? misunderstood("partly", head.join(" ")));
  }
  // What follows these may be any words, as in "turn the dial to 1234".
  const missing = /^(to|for|about)$/.test(tail[0] ?? "") ? undefined : missingFrom(nouns, tail);
  return missing ? err(missing) : reading;
}

/** With no word between its nouns, the first must be a whole name, unlike in "give sack of flour". */
function hasTwoNames({ scope }: Nouns, { filling, words }: Parse): boolean {
  const last = filling[1]?.at(-1) ?? "";
  const asOne = words.slice(1).filter((word) => !FILLERS.includes(word));
  const endsName = ({ heads }: Referent): boolean => [...heads, "him", "her"].includes(last);
  return scope.some(endsName) && matching(scope, asOne).length === 0;
}

/** A verb may look for its second noun first, but of two that are missing it is the first that is told. */
function firstFault(nouns: Nouns, { shape, filling, thing }: Parse, fault: Unclear): Unclear {
  if (fault.type !== "Misunderstood") return fault;
  const slot = shape.findIndex((part) => typeof part === "string");
  if (fault.reason === "none")
    return misunderstood("none", filling.slice(0, slot).flat().join(" "));
  if (!["notHere", "tooDark"].includes(fault.reason) || shape[slot] !== "THING") return fault;
  const first = nouns.many(thing, []);
  const isMissing = first.isErr() && "reason" in first.error && first.error.reason === fault.reason;
  return isMissing && fault.words !== undefined ? first.error : fault;
}

/** For a sentence that fits no wording. It may still be a way, or one of the world's own commands. */
function readUnknown(nouns: Nouns, words: Words): Reading {
  const { world } = nouns.now;
  const [first = ""] = words;
  const destination = isLink(first) || first === "the" ? destinationOf(nouns, words) : undefined;
  if (destination?.isOk() && destination.value.type === "way") {
    return just({ verb: go, thing: PLAYER, words: destination.value.way });
  }
  if (VERB_WORDS.has(first)) return err(misunderstood("noPattern"));
  if (!world.verbs.has(first)) return err(misunderstood("noVerb"));
  return words.flatMap(wordsOf).every((word) => isKnownWord(world, word))
    ? just(refused("nothingHappens"))
    : err(misunderstood("noPattern"));
}

/** An exit may be any words, and is matched as a rule's command is. */
function exitFitting(
  nouns: Nouns,
  typed: Words,
  { words, reading, parses }: Chosen,
  phrasings: () => Phrasings,
): string | undefined {
  const { now } = nouns;
  const mayStart = (terms: Terms): boolean => {
    const [first = ""] = wordsIn(terms);
    return (
      [typed, words].some((each) => each.some((word) => word.startsWith(first))) ||
      parses.some(({ sense }) => sense && spelt(sense, [], [])[0] === first)
    );
  };
  const exits = roomHere(now).exits.filter((exit) =>
    patternsOf(exit).flatMap(formsOf).some(mayStart),
  );
  if (exits.length === 0) return undefined;
  // To pick up a boat is not to take the exit called "take boat".
  const needsSameVerb = reading.isOk() && reading.value.actions.some((each) => isApt(now, each));
  let query: RuleQuery | undefined;
  const [exit, ...rivals] = exits.filter((each) =>
    patternsOf(each).some((pattern) => {
      if (needsSameVerb && wordsIn(pattern.terms)[0] !== words[0]) return false;
      query ??= new RuleQuery(nouns, undefined, phrasings());
      const fit = query.fit(pattern);
      // One piece of scenery may stand for two levers, and an exit has no rival to tell them apart.
      return fit?.doubt.length === 0 && !fit.isRenamed;
    }),
  );
  return rivals.length === 0 ? exit?.way : undefined;
}

const EXIT_PATTERNS = new WeakMap<Exit, readonly Pattern[]>();

function patternsOf(exit: Exit): readonly Pattern[] {
  const patterns =
    EXIT_PATTERNS.get(exit) ??
    [exit.way, ...exit.aliases]
      .filter((way) => !DIRECTIONS.has(way))
      .map((way) => patternOf(way.split(" ").map(asWord)));
  EXIT_PATTERNS.set(exit, patterns);
  return patterns;
}
