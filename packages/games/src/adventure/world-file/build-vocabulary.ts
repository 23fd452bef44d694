import type { Rule } from "../model/rule.ts";
import { wordsIn } from "../model/rule.ts";
import { isLink, wordsOf } from "../model/words.ts";
import type { Synonym, World } from "../model/world.ts";
import { fileUnder } from "../model/world.ts";
import { each } from "./fields.ts";
import type { WorldSpec } from "./schema.ts";

/** The words that a world knows besides the game's own. */
export function buildVocabulary(
  { intro, verbs: written }: WorldSpec,
  { rooms, things, monsters }: Pick<World, "rooms" | "things" | "monsters">,
  rules: readonly Rule[],
): Pick<World, "nameWords" | "misleadingNames" | "words" | "ways" | "verbs" | "synonyms"> {
  const nameWords = new Set<string>();
  const misleadingNames = new Set<string>();
  const words = new Set(typeof intro === "string" ? wordsOf(intro) : []);
  const ways = new Set<string>();
  const verbs = new Set<string>();
  for (const { name, aliases, plural } of things.values()) {
    for (const words of [name, ...aliases, plural ?? ""].map(wordsOf)) {
      for (const word of words) nameWords.add(word);
      const [first = "", ...rest] = words;
      if (isLink(first)) for (const word of rest) misleadingNames.add(`${first} ${word}`);
    }
  }
  for (const { topics } of monsters.values()) {
    for (const word of topics.flatMap(({ names }) => names.flat())) words.add(word);
  }
  for (const { exits } of rooms.values()) {
    for (const { way, aliases } of exits) for (const word of [way, ...aliases]) ways.add(word);
  }
  for (const way of ways) {
    const [first = "", ...rest] = way.split(" ");
    for (const word of [first, ...rest]) words.add(word);
    if (rest.length > 0) verbs.add(first);
  }
  for (const { terms } of rules.flatMap(({ patterns }) => patterns)) {
    for (const word of wordsIn(terms)) words.add(word);
    if (terms[0]?.type === "word") verbs.add(terms[0].word);
  }
  const synonyms = new Map<string, Synonym[]>();
  for (const synonym of synonymsIn(written).sort((a, b) => b.words.length - a.words.length)) {
    const [first = ""] = synonym.words;
    fileUnder(synonyms, first, synonym);
    verbs.add(first);
    for (const word of synonym.words) words.add(word);
  }
  return { nameWords, misleadingNames, words, ways, verbs, synonyms };
}

const synonymsIn = (verbs: WorldSpec["verbs"]): Synonym[] =>
  [...(verbs ?? [])].flatMap(([verb, others]) =>
    each(others).map((other) => ({ words: wordsOf(other), meaning: wordsOf(verb) })),
  );
