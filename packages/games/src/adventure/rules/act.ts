/** Carries out one command, by a rule of the world's or by the built-in actions. */
import type { AdventureEvent, Question, Sentence } from "../events.ts";
import type { Unclear } from "../parser/nouns.ts";
import { type Referent, sceneryCalled, twinsAmong } from "../parser/scope.ts";
import type { Id } from "../world/ids.ts";
import type { Draft } from "./draft.ts";
import { interpret } from "./interpretation.ts";
import { play } from "./moves.ts";
import { carryOut } from "./series.ts";

const TRAVEL: readonly string[] = ["go", "enter", "back", "flee", "walk"];

/** Says whether to go on to `rest`, the commands that were typed after this one. */
export function act(
  draft: Draft,
  scope: readonly Referent[],
  sentence: Sentence,
  rest: string,
): boolean {
  const { words, text, reading, match } = interpret(draft, scope, sentence);
  const command = reading.unwrapOr(undefined);
  const last = command?.orders.at(-1)?.at(-1);
  const other = last && "other" in last ? last.other : undefined;
  const [{ room }, start] = [draft.state, draft.events.length];
  const understood = (things: readonly Id[], second: Id | undefined): void => {
    const twins = twinsAmong(scope, things);
    const called = sceneryCalled(draft, second ? [...things, second] : things, words);
    draft.tell({
      type: "Understood",
      sentence,
      things,
      ...(second && { other: second }),
      ...(twins.length > 0 && { twins }),
      ...(called.length > 0 && { called }),
    });
  };
  const unclear = (why: Unclear): false => {
    // A question repeats the command, and reads better in its plainer words.
    const asked = why.type === "What" ? { ...sentence, text } : sentence;
    draft.tell(eventFor(why, { sentence: asked, among: [], rest }));
    return false;
  };

  const caught = match?.caught;
  if (caught !== undefined) {
    if (caught.among.length > 0) return unclear({ type: "Which", among: caught.among });
    const [named, second = other] = caught.things;
    understood(named ? [named] : (command?.things ?? []), second);
    play(draft, { verb: "rule", rule: caught.rule });
    return !TRAVEL.includes(last?.verb ?? "") || draft.state.room !== room;
  }
  if (reading.isErr()) return unclear(reading.error);
  understood(reading.value.things, other);
  for (const [index, series] of reading.value.orders.entries()) {
    carryOut(draft, series, match?.typedFor(index));
  }
  // If the way was barred, the commands that follow were meant for another room.
  if (last?.verb === "walk") return draft.state.room === last.route.at(-1)?.to;
  if (!TRAVEL.includes(last?.verb ?? "")) return last?.verb !== "refuse";
  // A rule may have caught the opening of a door, so that a move was made but the way wasn't taken.
  return draft.events.slice(start).some(({ type }) => type === "Went" || type === "Transported");
}

function eventFor(unclear: Unclear, question: Question): AdventureEvent {
  switch (unclear.type) {
    case "Misunderstood":
      return { ...unclear, sentence: question.sentence };
    case "Which":
      return { type: "Asked", question: { ...question, among: unclear.among } };
    case "What": {
      const { text, answers } = question.sentence;
      const sentence = { text: unclear.link ? `${text} ${unclear.link}` : text, answers };
      return { type: "Asked", question: { ...question, sentence } };
    }
  }
}
