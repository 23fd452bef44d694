/** Carries out one command, by a rule of the world's or by the built-in actions. */
import type { AdventureEvent, Question, Sentence } from "../events.ts";
import type { Typed } from "../parser/matcher.ts";
import { Nouns, type Unclear } from "../parser/nouns.ts";
import { isDeed, type Order } from "../parser/orders.ts";
import { type Referent, twinsAmong } from "../parser/scope.ts";
import { firstSentence } from "../parser/sentences.ts";
import { understand } from "../parser/understand.ts";
import { tokensOf } from "../parser/words.ts";
import type { Id } from "../world/ids.ts";
import type { Deed } from "./deeds.ts";
import type { Draft } from "./draft.ts";
import { matchRules } from "./matching.ts";
import { play } from "./moves.ts";
import { isWithinReach, sceneOf } from "./senses.ts";

const TRAVEL: readonly string[] = ["go", "enter", "back", "flee"];

/** Says whether to go on to `rest`, the commands that were typed after this one. */
export function act(
  draft: Draft,
  scope: readonly Referent[],
  sentence: Sentence,
  rest: string,
): boolean {
  const { words } = firstSentence(draft, scope, tokensOf(sentence.text));
  const reading = understand(new Nouns(draft, scope, sentence.answers), words);
  const command = reading.unwrapOr(undefined);
  const last = command?.orders.at(-1)?.at(-1);
  const other = last && "other" in last ? last.other : undefined;
  const match = matchRules(draft, scope, words, sentence.answers, reading);
  const { room, moves } = draft.state;
  const understood = (things: readonly Id[], second: Id | undefined): void => {
    const twins = twinsAmong(scope, things);
    draft.tell({
      type: "Understood",
      sentence,
      things,
      ...(second && { other: second }),
      ...(twins.length > 0 && { twins }),
    });
  };
  const unclear = (why: Unclear): false => {
    draft.tell(eventFor(why, { sentence, among: [], rest }));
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
    draft.allOrNothing(() => carryOutSeries(draft, series, match?.typedFor(index)));
  }
  // If the way was barred, the commands that follow were meant for another room.
  return ![...TRAVEL, "refuse"].includes(last?.verb ?? "") || draft.state.moves > moves;
}

/** False for a refusal. Only the last order is what was typed; any before it prepare for that. */
function carryOutSeries(draft: Draft, series: readonly Order[], typed: Typed | undefined): boolean {
  for (const [index, order] of series.entries()) {
    // Since the sentence was read, a monster may have walked off, or a lid may have hidden a thing.
    if (draft.isOver || !isWithinReach(draft, order)) return true;
    if (!isDeed(order)) return tellOnly(draft, order);
    const done = play(draft, order, index === series.length - 1 ? typed : undefined);
    if (done !== order) return done !== undefined;
  }
  return true;
}

function tellOnly(draft: Draft, order: Exclude<Order, Deed>): boolean {
  const { score, moves, health } = draft.state;
  switch (order.verb) {
    case "score":
      return draft.tell({ type: "ScoreTold", score, moves, health });
    case "self":
      return draft.tell({ type: "SelfSeen", health });
    case "about":
      return draft.tell({ type: "AboutTold" });
    case "exits":
      return draft.tell({
        type: "ExitsSeen",
        scene: sceneOf(draft),
        ...(order.way && { way: order.way }),
      });
    case "refuse":
      return draft.refuse(order.reason, order.thing);
  }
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
