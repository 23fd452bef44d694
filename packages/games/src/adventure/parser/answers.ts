import type { Question, Sentence } from "../events.ts";
import type { Situation } from "../state.ts";
import { EVERYTHING, FILLERS } from "./nouns.ts";
import { areAlike, matching, preferring, type Referent } from "./scope.ts";
import { startsCommand } from "./sentences.ts";
import { countIn, rankIn, wayOf, wordsOf } from "./words.ts";

/**
 * Reads words as the answer to the open question. It gives the completed sentence, or a narrower
 * question, or nothing if the words are a new command.
 */
export function answer(
  now: Situation,
  scope: readonly Referent[],
  question: Question,
  words: readonly string[],
): Sentence | Question | undefined {
  const { sentence, among } = question;
  if (among.length === 0) {
    if (startsCommand(now, scope, words)) return undefined;
    return { ...sentence, text: [sentence.text, ...words].join(" ") };
  }
  const offered = new Set(among);
  const options = scope.filter(({ id }) => offered.has(id));
  const wantsAll = EVERYTHING.includes(words[0] ?? "");
  if (words[0] === "both" && listedOnce(options).length > 2) return question;
  const chosen = wantsAll ? options : choices(options, words.flatMap(wordsOf));
  const ids = chosen.map(({ id }) => id);
  if (ids.length === 0) return undefined;
  if (!wantsAll && !areAlike(chosen)) return { ...question, among: ids };
  return { ...sentence, answers: [...sentence.answers, wantsAll ? ids : ids.slice(0, 1)] };
}

function choices(options: readonly Referent[], typed: readonly string[]): readonly Referent[] {
  const plain = typed.filter((word) => !FILLERS.includes(word) && word !== "to");
  for (const words of [typed, plain, plain.map(wayOf)]) {
    const named = words.length > 0 ? matching(options, words) : [];
    if (named.length > 0) return preferring(named, ({ name }) => name === words.join(" "));
  }
  const [first = ""] = plain;
  if (first === "either" || typed[0] === "any") return options.slice(0, 1);
  const rank = rankIn(first) ?? countIn(first);
  return rank === undefined ? [] : listedOnce(options).slice(rank - 1, rank);
}

/** The question lists things that are alike only once. */
const listedOnce = (options: readonly Referent[]): Referent[] => [
  ...new Map(options.map((option) => [option.likeness, option])).values(),
];
