/** How a changing text comes out in a position. */

import type { Chance } from "@ludolog/core";
import type { Condition } from "./condition.ts";
import { narrowed } from "./condition.ts";
import type { AdventureEvent, EventOf } from "./events.ts";
import { holds } from "./holds.ts";
import { textsShownBy } from "./shown-texts.ts";
import type { AdventureState, Situation } from "./state.ts";
import { timesShown, variableOf, withEntry } from "./state.ts";
import type { ChangingText, Text, TextForm } from "./text.ts";
import { asChosen, formId, wordingOf } from "./text.ts";
import type { Bindings } from "./values.ts";

const choiceIn = (now: Situation, text: ChangingText, caught: Bindings): number =>
  text.choices.findIndex(({ condition }) => holds(now, narrowed(condition, caught)));

const branchIf = (now: Situation, condition: Condition, caught: Bindings): number =>
  holds(now, narrowed(condition, caught)) ? 0 : 1;

/** Settles the text for a showing. A roll is named by the move, so an undo can't roll again. */
export function chosenText(
  now: Situation,
  chance: Chance,
  text: ChangingText,
  caught: Bindings = [],
): EventOf<"TextChosen"> {
  const choice = choiceIn(now, text, caught);
  const picks: number[] = [];
  const values: number[] = [];
  const noting = (list: number[], value: number): number => {
    list.push(value);
    return value;
  };
  const branchOf = (form: TextForm): number => {
    if (form.type === "if") return branchIf(now, form.condition, caught);
    const times = timesShown(now, formId(text, form));
    const { length } = form.branches;
    if (form.type === "inTurn") return Math.min(times, length - 1);
    return chance(`${form.luck}, move ${now.state.moves}, showing ${times}`).below(length);
  };
  wordingOf(text.choices[choice]?.parts ?? [], {
    branchOf: (form) => noting(picks, branchOf(form)),
    valueOf: (counter) => noting(values, Number(variableOf(now, counter))),
  });
  return {
    type: "TextChosen",
    text: text.id,
    choice: choice < 0 ? null : choice,
    ...(values.length > 0 && { values }),
    ...(picks.length > 0 && { picks }),
  };
}

/** The same for each changing text that the event shows. These are told just before the event. */
export function textsChosenFor(
  now: Situation,
  chance: Chance,
  event: AdventureEvent,
): EventOf<"TextChosen">[] {
  const caught = "caught" in event ? event.caught : [];
  return textsShownBy(now.world, event, (text) => hasChoice(now, text)).flatMap((text) =>
    typeof text === "object" ? chosenText(now, chance, text, caught) : [],
  );
}

export function afterShowing(now: Situation, event: EventOf<"TextChosen">): AdventureState {
  const text = event.picks && now.world.changingTexts.get(event.text);
  if (text === undefined) return now.state;
  let { state } = now;
  for (const [form] of asChosen(text, event).taken) {
    const id = formId(text, form);
    const times = timesShown(now, id);
    if (form.type === "if" || (form.type === "inTurn" && times >= form.branches.length)) continue;
    state = { ...state, shown: withEntry(state.shown, id, times + 1) };
  }
  return state;
}

/** With nothing rolled, and with `{in turn}` so many showings back from its next. */
function glimpse(now: Situation, text: Text | undefined, back: number, caught: Bindings): string {
  if (typeof text !== "object") return text ?? "";
  return wordingOf(text.choices[choiceIn(now, text, caught)]?.parts ?? [], {
    branchOf(form) {
      if (form.type === "if") return branchIf(now, form.condition, caught);
      if (form.type === "oneOf") return form.branches.findIndex(({ length }) => length > 0);
      const turn = timesShown(now, formId(text, form)) - back;
      return Math.min(Math.max(turn, 0), form.branches.length - 1);
    },
    valueOf: (counter) => Number(variableOf(now, counter)),
  });
}

/** What the text says as things stand, for a reminder that is no new showing of it. */
export const wordingNow = (now: Situation, text: Text | undefined, caught: Bindings = []): string =>
  glimpse(now, text, 1, caught);

/** Whether the text has anything to say now. */
export const hasChoice = (now: Situation, text: Text | undefined): boolean =>
  glimpse(now, text, 0, []) !== "";

/** Reads out the author's texts as a turn's events say that they came out. */
export class Readout {
  private readonly now: Situation;
  private readonly chosen = new Map<string, EventOf<"TextChosen">>();

  constructor(now: Situation) {
    this.now = now;
  }

  note(event: EventOf<"TextChosen">): void {
    this.chosen.set(event.text, event);
  }

  /** What is shown outside any turn, such as the recap, has no event and reads as things stand. */
  wording(text: Text | undefined, caught?: Bindings): string {
    const chosen = typeof text === "object" && this.chosen.get(text.id);
    return chosen ? asChosen(text, chosen).wording : wordingNow(this.now, text, caught);
  }

  /** One line, or none if the text has nothing to say. */
  lines(text: Text | undefined): string[] {
    const wording = this.wording(text);
    return wording === "" ? [] : [wording];
  }
}
