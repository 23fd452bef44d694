import { Voice } from "../messages/voice.ts";
import type { Draft } from "../model/draft.ts";
import type { Sentence } from "../model/events.ts";
import { numberIn } from "../model/numbers.ts";
import type { Rule } from "../model/rule.ts";
import type { Situation } from "../model/state.ts";
import type { Words } from "../model/words.ts";
import { rankIn, wordsOf } from "../model/words.ts";
import { misunderstood } from "../nouns/nouns.ts";
import { choicesOnOffer } from "../rules/menus.ts";
import { makeMove } from "./moves.ts";

/** Takes a command as a pick from the open menu if it is one, and then says whether it was made. */
export function pickChoice(draft: Draft, sentence: Sentence): boolean | undefined {
  const choices = choicesOnOffer(draft);
  const number =
    choices.length > 0 ? numberPicked(draft, choices, wordsOf(sentence.text)) : undefined;
  if (number === undefined) return undefined;
  const rule = choices[number - 1];
  if (rule === undefined) {
    draft.tell(misunderstood("noSuchChoice", String(choices.length)));
    return false;
  }
  draft.tell({ type: "Understood", sentence, things: rule.speakers.slice(0, 1) });
  // In real time, things may have changed since it was listed.
  return draft.mayFire(rule) ? makeMove(draft, { rule }) : draft.refuse("nothingHappens");
}

/** "2", "two", "the second one", "option 2", or the choice's own words. */
function numberPicked(now: Situation, choices: readonly Rule[], typed: Words): number | undefined {
  const text = typed.join(" ");
  const [, core = ""] =
    /^(?:(?:choose|pick|option|number|the) )*(.+?)(?: please)?$/.exec(text) ?? [];
  const spelt = choices.findIndex(
    ({ label, caught }) => wordsOf(new Voice(now).about(caught, label)).join(" ") === text,
  );
  return numberIn(core.split(" ")) ?? rankIn(core.replace(/ one$/, "")) ?? (spelt + 1 || undefined);
}
