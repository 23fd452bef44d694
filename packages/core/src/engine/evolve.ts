import type { GameEvent } from "../contract/game.ts";
import { isSessionEvent, type SessionEvent } from "./events.ts";
import { type Input, isOutcome } from "./input.ts";
import { saveAfter } from "./save.ts";
import { type Session, withPrivateAnswer } from "./session.ts";
import { back, forgetFuture, forth, type Journey, remember } from "./timeline.ts";

/** Folds one turn into the session. It decides nothing, so it serves stored turns as well. */
export function evolve(before: Session, input: Input, events: readonly GameEvent[]): Session {
  const { game, context } = before;
  let session = before;
  let state = before.state;
  let moved = false;
  for (const fact of events) {
    if (isSessionEvent(fact)) {
      session = evolveSession({ ...session, state }, fact);
      state = session.state;
    } else {
      const next = game.evolve(state, fact, context);
      moved ||= game.undo?.isMove(fact) ?? next !== state;
      state = next;
    }
  }
  // Only the player makes moves: undo passes over what ticks and outcomes did since.
  const timeline =
    moved && typeof input === "string"
      ? remember(session.timeline, before.state)
      : session.timeline;
  // Spelt out because V8 is slow to spread an object that a spread made.
  const { seed, presence, save, privateAnswer } = session;
  const turns = before.turns + 1;
  const outcomesInARow = isOutcome(input) ? before.outcomesInARow + 1 : 0;
  return {
    game,
    seed,
    context,
    turns,
    state,
    timeline,
    presence,
    save,
    privateAnswer,
    outcomesInARow,
  };
}

/** Applies one event in the middle of a turn. */
export function evolveEvent(session: Session, fact: GameEvent): Session {
  return isSessionEvent(fact)
    ? evolveSession(session, fact)
    : { ...session, state: session.game.evolve(session.state, fact, session.context) };
}

function evolveSession(session: Session, fact: SessionEvent): Session {
  switch (fact.type) {
    case "session.Started":
    case "session.Resumed":
      return { ...session, presence: "present", privateAnswer: undefined };
    case "session.Left":
      return { ...session, presence: "leaving" };
    case "session.Ticked":
      return { ...session, timeline: forgetFuture(session.timeline) };
    case "session.Undone":
      return travel(session, back(session.timeline, session.state));
    case "session.Redone":
      return travel(session, forth(session.timeline, session.state));
    case "session.AnsweredPrivately":
      return withPrivateAnswer(session);
    case "session.RecordsConsulted":
      return {
        ...session,
        presence: session.presence === "leaving" ? "away" : session.presence,
        privateAnswer: undefined,
      };
    case "session.Cheated":
    case "session.Finished":
    case "session.HistoryShown":
    case "session.HelpShown":
    case "session.Ignored":
    case "session.Refused":
    case "session.Crashed":
      return session;
    default:
      return { ...session, save: saveAfter(fact) };
  }
}

function travel(session: Session, journey: Journey<unknown> | undefined): Session {
  if (journey === undefined) throw new Error("There is no move to undo or redo");
  const state = session.game.undo?.keep(journey.state, session.state) ?? journey.state;
  return { ...session, state, timeline: journey.timeline };
}
