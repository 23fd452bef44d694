import { withoutIdleWords } from "../language/idle-words.ts";
import type { Draft } from "../model/draft.ts";
import type { Sentence } from "../model/events.ts";
import { numberIn } from "../model/numbers.ts";
import { wordsOf } from "../model/words.ts";
import { misunderstood } from "../nouns/nouns.ts";
import { choicesOnOffer } from "../rules/menus.ts";
import { makeMove } from "./moves.ts";

/** Takes a number as a pick from the open menu, and says whether it was one of those on offer. */
export function pickChoice(draft: Draft, sentence: Sentence): boolean | undefined {
  const choices = choicesOnOffer(draft);
  if (choices.length === 0) return undefined;
  const words = withoutIdleWords(draft.world, wordsOf(sentence.text));
  const number = numberIn(
    /^(choose|pick|option|number)$/.test(words[0] ?? "") ? words.slice(1) : words,
  );
  if (number === undefined) return undefined;
  const rule = choices[number - 1];
  if (rule === undefined) return !draft.tell(misunderstood("noSuchChoice", String(choices.length)));
  draft.tell({ type: "Understood", sentence, things: rule.speakers.slice(0, 1) });
  // In real time, things may have changed since it was listed.
  return draft.mayFire(rule) ? makeMove(draft, { rule }) : draft.refuse("nothingHappens");
}
