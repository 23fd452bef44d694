import type { AdventureEvent, Sentence } from "../events.ts";
import { answer } from "../parser/answers.ts";
import { misunderstood } from "../parser/nouns.ts";
import { referentsOf } from "../parser/scope.ts";
import { AGAIN, corrected, firstSentence } from "../parser/sentences.ts";
import { lineTokens } from "../parser/speech.ts";
import type { AdventureState } from "../state.ts";
import { act } from "./act.ts";
import { begin, obeyAfterEnding } from "./beginnings.ts";
import { Draft, type TurnContext } from "./draft.ts";
import { monstersAct } from "./monsters.ts";
import { exitNamed } from "./travel.ts";

export const LONGEST_LINE = 1000;

export function start(state: AdventureState, context: TurnContext): AdventureEvent[] {
  const draft = new Draft(state, context);
  begin(draft);
  return draft.events;
}

export function tick(state: AdventureState, context: TurnContext): AdventureEvent[] {
  if (state.ending !== undefined) return [];
  const draft = new Draft(state, context);
  draft.tell({ type: "TimePassed", by: "tick" });
  monstersAct(draft, `tick ${draft.state.ticks}`);
  return draft.events;
}

export const decide = (
  line: string,
  state: AdventureState,
  context: TurnContext,
): AdventureEvent[] => obey(new Draft(state, context), line).events;

/** Carries out a line's commands in turn, up to the first that isn't understood. */
export function obey(draft: Draft, line: string): Draft {
  if (line.length > LONGEST_LINE) {
    draft.tell(misunderstood("tooLong"));
    return draft;
  }
  let rest: readonly string[] = lineTokens(line);
  if (draft.isOver) return obeyAfterEnding(draft, rest);
  do rest = obeyFirst(draft, rest);
  while (rest.length > 0 && !draft.isOver);
  return draft;
}

/** Gives the words that are still to be obeyed. */
function obeyFirst(draft: Draft, tokens: readonly string[]): readonly string[] {
  const scope = referentsOf(draft);
  const { words: typed, rest } = firstSentence(draft, scope, tokens);
  const { question, last } = draft.state.conversation;
  const halt = (event: AdventureEvent): string[] => {
    draft.tell(event);
    return [];
  };
  const carryOut = (sentence: Sentence, later: readonly string[]): readonly string[] =>
    act(draft, scope, sentence, later.join(" ")) ? later : [];
  if (typed.length === 0) return halt(misunderstood("empty"));
  const words = corrected(draft, typed);
  if (words === undefined) return halt(misunderstood("nothingToCorrect"));

  const answered = question && answer(draft, scope, question, words);
  if (answered !== undefined) {
    if ("among" in answered) return halt({ type: "Asked", question: answered });
    const earlier = lineTokens(question?.rest ?? "");
    return carryOut(answered, earlier.length > 0 ? [...earlier, ".", ...rest] : rest);
  }
  const text = words.join(" ");
  if (!AGAIN.includes(text) || exitNamed(draft, text)) {
    return carryOut({ text, answers: [] }, rest);
  }
  return last ? carryOut(last, rest) : halt(misunderstood("nothingToRepeat"));
}
