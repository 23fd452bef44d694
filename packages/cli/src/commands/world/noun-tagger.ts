/** Finds the nouns in English prose. The build keeps this in a file beside the program. */
import type { NounFinder } from "@ludolog/games/adventure/tools";
import nlp from "compromise/two";

interface Term {
  readonly normal: string;
  readonly post: string;
  readonly tags: readonly string[];
}

const is = (term: Term | undefined, ...tags: readonly string[]): boolean =>
  tags.some((tag) => term?.tags.includes(tag));

const isNoun = (term: Term): boolean =>
  is(term, "Noun") && !is(term, "Pronoun", "Possessive", "Date", "Duration", "Unit", "Gerund");

/** What follows one of these is a figure of speech, or isn't there. */
const UNREAL = new Set(["like", "as", "than", "no", "without"]);

export const nounsIn: NounFinder = (prose) =>
  (nlp(prose).json() as { readonly terms: readonly Term[] }[]).flatMap(({ terms }) =>
    [...phrasesIn(terms)].flatMap(({ words, before, after }) => {
      const head = headOf(words, after);
      const [first] = words;
      if (head === undefined || [before, first].some((term) => UNREAL.has(term?.normal ?? "")))
        return [];
      // Without an article, "of stone" or "in silence" tells of a quality.
      const isQuality =
        is(before, "Preposition") && !is(first, "Determiner", "Possessive") && !is(head, "Plural");
      // The tagger calls any word that it doesn't know a noun, such as "awash".
      const isStray = words.length === 1 && before !== undefined && !is(head, "Plural");
      const isIndefinite = ["a", "an"].includes(first?.normal ?? "");
      return isQuality || isStray ? [] : { noun: head.normal, isIndefinite };
    }),
  );

interface Phrase {
  readonly words: readonly Term[];
  readonly before: Term | undefined;
  readonly after: Term | undefined;
}

/** Runs of an article, adjectives and nouns. */
function* phrasesIn(terms: readonly Term[]): Iterable<Phrase> {
  let start = 0;
  for (const [index, term] of terms.entries()) {
    const next = terms[index + 1];
    const isPart = isNoun(term) || is(term, "Determiner", "Possessive", "Adjective", "Value");
    const goesOn =
      !isNoun(term) || (next !== undefined && isNoun(next) && /^[ -]$/.test(term.post));
    if (isPart && goesOn) continue;
    if (isPart)
      yield { words: terms.slice(start, index + 1), before: terms[start - 1], after: next };
    start = index + 1;
  }
}

/** The tagger often takes the verb of "a gargoyle leers down" for a second noun. */
function headOf(words: readonly Term[], after: Term | undefined): Term | undefined {
  const [last, previous] = words.toReversed();
  if (last === undefined || previous === undefined || !isNoun(previous)) return last;
  const disagrees = is(last, "Plural") && ["a", "an"].includes(words[0]?.normal ?? "");
  const isVerb = is(last, "Plural") !== is(previous, "Plural") && !is(after, "Verb");
  return disagrees || isVerb ? previous : last;
}
