import { mayFire } from "../rules/firing.ts";
import { exitNamed } from "../rules/travel.ts";
import { roomHere } from "../rules/whereabouts.ts";
import type { Situation } from "../state.ts";
import { thingOf } from "../world/world.ts";
import { addressIn } from "./address.ts";
import { EXCEPT, PARTICLES, VERBS } from "./grammar.ts";
import { Matcher } from "./matcher.ts";
import type { Referent } from "./scope.ts";
import { lineTokens, unfused } from "./speech.ts";
import { looksLikeAdverb, VERB_MEANT } from "./synonyms.ts";
import { DIRECTIONS, isMark, tokensOf, wayOf } from "./words.ts";

export const AGAIN: readonly string[] = ["again", "g", "repeat"];

export const OOPS = "oops";

/** Words that may open or close a command and mean nothing. */
const MANNERS = ["please", "now", "carefully", "quickly", "quietly"];

/** All that may open a command and mean nothing. */
export const COURTESIES: readonly (readonly string[])[] = [
  ...MANNERS,
  ...["kindly", "just", "next", "ok", "and", "then", ",", ".", ";", "lets", "try to", "can you"],
  ...["um", "hmm", "okay"],
  ...["could you", "would you", "can i", "i want to", "i would like to", "id like to", "i will"],
].map((phrase) => phrase.split(" "));

/** Whether a thing of this name could never be told from the words around it. */
export const isReserved = (name: string): boolean =>
  ["and", "then", ...MANNERS].includes(name.toLowerCase());

const STOPS: readonly string[] = ["then", ".", ";"];

interface Split {
  readonly words: readonly string[];
  readonly rest: readonly string[];
}

/** Takes the first command off a line. What counts as a name depends on where the player now is. */
export function firstSentence(
  now: Situation,
  scope: readonly Referent[],
  line: readonly string[],
): Split {
  const verbatim = ruleCommandAtStart(now, scope, line);
  if (verbatim !== undefined) return verbatim;
  const tokens = withoutCourtesies(now, fuseNames(now, scope, line));
  const stop = tokens.findIndex((token, index) => index > 0 && STOPS.includes(token));
  // What is said to someone runs to its end, though it may sound like a command.
  const isSpeech = addressIn(now, scope, stop < 0 ? tokens : tokens.slice(0, stop)) !== undefined;
  const cut = tokens.findIndex((token, index) => {
    if (index === stop) return true;
    if (index === 0 || isSpeech || (token !== "and" && token !== ",")) return false;
    const next = withoutCourtesies(now, tokens.slice(index));
    return next.length === 0 || tokens[index + 1] === "then" || startsCommand(now, scope, next);
  });
  const words = cut < 0 ? tokens : tokens.slice(0, cut);
  const rest = cut < 0 ? [] : withoutCourtesies(now, tokens.slice(cut)).flatMap(unfused);
  const isPolite = words.length > 1 && MANNERS.includes(words.at(-1) ?? "");
  return { words: isPolite ? words.slice(0, -1) : words, rest };
}

/** Words that the splitting of a line may drop, or cut at. */
const LOOSE_WORDS: ReadonlySet<string> = new Set(
  COURTESIES.flatMap(([word = ""]) => (isMark(word) ? [] : word)),
);

/** Keeps a command such as "say please" or "rock and roll" whole, if a rule is waiting for it. */
function ruleCommandAtStart(
  now: Situation,
  scope: readonly Referent[],
  line: readonly string[],
): Split | undefined {
  const { commandRules } = now.world;
  if (commandRules.isEmpty || !line.some((token) => LOOSE_WORDS.has(token))) return undefined;
  const ends = [...line.keys()].filter((at) => at > 0 && STOPS.includes(line[at] ?? ""));
  // A rule's own "then" is the most that a command can run past.
  for (const end of [...ends, line.length].slice(0, 2)) {
    const words = line.slice(0, end);
    const wordings = [words.filter((word) => !isMark(word))];
    const matcher = new Matcher(now, undefined, { scope, wordings, meant: [], answers: [] });
    const isCaught = matcher
      .candidatesIn(commandRules)
      .some(
        ({ rule, pattern }) =>
          pattern.some((term) => term.type === "word" && LOOSE_WORDS.has(term.word)) &&
          mayFire(now, rule) &&
          matcher.fit(pattern),
      );
    if (isCaught) return { words, rest: line.slice(end + 1) };
    if (line[end] !== "then") break;
  }
  return undefined;
}

export function startsCommand(
  now: Situation,
  scope: readonly Referent[],
  words: readonly string[],
): boolean {
  const [word = "", next] = looksLikeAdverb(words[0] ?? "") ? words.slice(1) : words;
  if (DIRECTIONS.has(word) || AGAIN.includes(word)) return true;
  if (scope.some(({ heads, name }) => heads.includes(word) || name.startsWith(`${word} `))) {
    return false;
  }
  // Alone, "stick" or "shed" is more likely to be a noun.
  const isVerb = VERBS.has(word) || (VERB_MEANT.has(word) && next !== undefined && !isMark(next));
  return isVerb || now.world.ways.has(wayOf(word)) || now.world.verbs.has(word);
}

/** For "oops lamp", the last command with its slip put right, or nothing if it had none. */
export function corrected(now: Situation, words: readonly string[]): readonly string[] | undefined {
  const [first = "", ...correction] = words;
  if (first !== OOPS || exitNamed(now, wayOf(words.join(" ")))) return words;
  const { last, slip } = now.state.conversation;
  const text = ` ${last?.text} `;
  if (slip === undefined || correction.length === 0 || !text.includes(` ${slip} `))
    return undefined;
  return lineTokens(text.replace(` ${slip} `, ` ${correction.join(" ")} `));
}

function withoutCourtesies(now: Situation, tokens: readonly string[]): readonly string[] {
  let start = 0;
  for (;;) {
    const courtesy = COURTESIES.find((phrase) => startsWith(tokens, phrase, start));
    if (courtesy === undefined || exitNamed(now, courtesy.join(" "))) return tokens.slice(start);
    start += courtesy.length;
  }
}

const startsWith = (tokens: readonly string[], phrase: readonly string[], at: number): boolean =>
  phrase.every((word, index) => tokens[at + index] === word);

const splitsSentences = (token: string): boolean =>
  isMark(token) || PARTICLES.has(token) || ["and", "then", ...EXCEPT].includes(token);

/** Makes one token of a name such as "ship in a bottle", so that the grammar doesn't cut it up. */
function fuseNames(
  now: Situation,
  scope: readonly Referent[],
  tokens: readonly string[],
): string[] {
  if (!tokens.some(splitsSentences)) return [...tokens];
  const things = scope.map(({ id }) => thingOf(now.world, id));
  const phrases = [
    ...things.flatMap(({ name, aliases }) => [name, ...aliases]),
    ...roomHere(now).exits.map(({ way }) => way),
  ]
    .map(tokensOf)
    .filter((phrase) => phrase.length > 1 && phrase.some(splitsSentences))
    .sort((a, b) => b.length - a.length);
  const fused: string[] = [];
  for (let at = 0; at < tokens.length; ) {
    const length = phrases.find((phrase) => startsWith(tokens, phrase, at))?.length ?? 1;
    fused.push(tokens.slice(at, at + length).join(" "));
    at += length;
  }
  return fused;
}
