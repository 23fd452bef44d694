import type { AdventureEvent, Question, Sentence } from "../events.ts";
import { answer } from "../parser/answers.ts";
import { misunderstood, Nouns, type Puzzle } from "../parser/nouns.ts";
import type { Order } from "../parser/orders.ts";
import { type Referent, referentsOf, twinsAmong } from "../parser/scope.ts";
import { AGAIN, corrected, firstSentence } from "../parser/sentences.ts";
import { understand } from "../parser/understand.ts";
import { tokensOf } from "../parser/words.ts";
import type { AdventureState } from "../state.ts";
import { play } from "./deeds.ts";
import { Draft, type Table } from "./draft.ts";
import { monstersAct } from "./monsters.ts";
import { isWithinReach, sceneOf } from "./senses.ts";
import { arrive, exitNamed, lookAround } from "./travel.ts";

export const LONGEST_LINE = 1000;

const TRAVEL: readonly string[] = ["go", "enter", "back", "flee", "refuse"];

export function start(state: AdventureState, table: Table): AdventureEvent[] {
  const draft = new Draft(state, table);
  draft.tell({ type: "Began" });
  // A saved game has already arrived, and mustn't be moved on by the room's `then`.
  if (draft.world.progress === undefined) arrive(draft);
  else lookAround(draft, false);
  return draft.events;
}

export function tick(state: AdventureState, table: Table): AdventureEvent[] {
  const draft = new Draft(state, table);
  draft.tell({ type: "TimePassed", by: "tick" });
  monstersAct(draft, `tick ${draft.state.ticks}`);
  return draft.events;
}

export const decide = (line: string, state: AdventureState, table: Table): AdventureEvent[] =>
  obey(new Draft(state, table), line).events;

/** Carries out a line's commands in turn, up to the first that isn't understood. */
export function obey(draft: Draft, line: string): Draft {
  if (line.length > LONGEST_LINE) {
    draft.tell(misunderstood("tooLong"));
    return draft;
  }
  let rest: readonly string[] = tokensOf(line);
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
  if (typed.length === 0) return halt(misunderstood("empty"));
  const words = corrected(draft, typed);
  if (words === undefined) return halt(misunderstood("nothingToCorrect"));

  const answered = question && answer(draft, scope, question, words);
  if (answered !== undefined) {
    if ("among" in answered) return halt({ type: "Asked", question: answered });
    const earlier = tokensOf(question?.rest ?? "");
    return act(draft, scope, answered, earlier.length > 0 ? [...earlier, ".", ...rest] : rest);
  }
  const text = words.join(" ");
  if (!AGAIN.includes(text) || exitNamed(draft, text)) {
    return act(draft, scope, { text, answers: [] }, rest);
  }
  return last ? act(draft, scope, last, rest) : halt(misunderstood("nothingToRepeat"));
}

function act(
  draft: Draft,
  scope: readonly Referent[],
  sentence: Sentence,
  rest: readonly string[],
): readonly string[] {
  const { words } = firstSentence(draft, scope, tokensOf(sentence.text));
  const reading = understand(new Nouns(draft, scope, sentence.answers), words);
  if (reading.isErr()) {
    draft.tell(puzzled(reading.error, { sentence, among: [], rest: rest.join(" ") }));
    return [];
  }
  const { orders, things } = reading.value;
  const last = orders.at(-1)?.at(-1);
  const other = last && "other" in last ? last.other : undefined;
  const twins = twinsAmong(scope, things);
  draft.tell({
    type: "Understood",
    sentence,
    things,
    ...(other && { other }),
    ...(twins.length > 0 && { twins }),
  });
  const { moves } = draft.state;
  for (const series of orders) {
    // Since the sentence was read, a monster may have walked off, or a lid may have hidden a thing.
    series.every((order) => !draft.isOver && isWithinReach(draft, order) && carryOut(draft, order));
  }
  // If the way was barred, the commands that follow were meant for another room.
  return TRAVEL.includes(last?.verb ?? "") && draft.state.moves === moves ? [] : rest;
}

function puzzled(puzzle: Puzzle, question: Question): AdventureEvent {
  switch (puzzle.type) {
    case "Misunderstood":
      return { ...puzzle, sentence: question.sentence };
    case "Which":
      return { type: "Asked", question: { ...question, among: puzzle.among } };
    case "What": {
      const { text, answers } = question.sentence;
      const sentence = { text: puzzle.link ? `${text} ${puzzle.link}` : text, answers };
      return { type: "Asked", question: { ...question, sentence } };
    }
  }
}

function carryOut(draft: Draft, order: Order): boolean {
  switch (order.verb) {
    case "score": {
      const { score, moves, health } = draft.state;
      return draft.tell({ type: "ScoreTold", score, moves, health });
    }
    case "self":
      return draft.tell({ type: "SelfSeen", health: draft.state.health });
    case "exits":
      return draft.tell({
        type: "ExitsSeen",
        scene: sceneOf(draft),
        ...(order.way && { way: order.way }),
      });
    case "refuse":
      return draft.refuse(order.reason, order.thing);
    default:
      return play(draft, order);
  }
}
