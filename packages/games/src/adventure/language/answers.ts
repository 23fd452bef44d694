import type { Question, Sentence } from "../model/events.ts";
import {
  countIn,
  EVERYTHING,
  PREPOSITIONS,
  rankIn,
  type Words,
  wayOf,
  wordsOf,
} from "../model/words.ts";
import { FILLERS, type Nouns } from "../nouns/nouns.ts";
import { areAlike, matching, preferring, type Referent } from "../nouns/referents.ts";
import { withoutIdleWords } from "./idle-words.ts";
import { startsCommand } from "./sentences.ts";

/**
 * Reads words as the answer to the open question. It gives the completed sentence, or a narrower
 * question, or nothing if the words are a new command.
 */
export function answerTo(
  nouns: Nouns,
  question: Question,
  typed: Words,
): Sentence | Question | undefined {
  const { sentence, among } = question;
  // "The first" is an answer, though "first" is idle at the end of a command.
  const isRank = typed.some((word) => rankIn(word) !== undefined);
  const plain = withoutIdleWords(nouns.now.world, typed);
  const words = isRank || plain.length === 0 ? typed : plain;
  if (among.length === 0) {
    const asked = sentence.text.split(" ");
    const [first = ""] = words;
    // "With the knife" has a link of its own, which takes the place of the question's.
    const link = first === "use" && asked.at(-1) === "with" ? "with" : first;
    const isLinked =
      words.length > 1 && [asked.at(-1) ?? "", link].every((word) => PREPOSITIONS.has(word));
    if (!isLinked && startsCommand(nouns, words)) return undefined;
    const whole = isLinked
      ? [...asked.slice(0, -1), link, ...words.slice(1)]
      : [...asked, ...words];
    return { ...sentence, text: whole.join(" ") };
  }
  const offered = new Set(among);
  const options = nouns.scope.filter(({ id }) => offered.has(id));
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
  const owned = options.filter(
    ({ owners }) => plain.length > 0 && plain.every((word) => owners?.includes(word)),
  );
  if (owned.length > 0) return owned;
  const [first = ""] = plain;
  if (first === "either" || typed[0] === "any") return options.slice(0, 1);
  const rank = rankIn(first) ?? countIn(first);
  return rank === undefined ? [] : listedOnce(options).slice(rank - 1, rank);
}

/** The question lists things that are alike only once. */
const listedOnce = (options: readonly Referent[]): Referent[] => [
  ...new Map(options.map((option) => [option.likeness, option])).values(),
];
