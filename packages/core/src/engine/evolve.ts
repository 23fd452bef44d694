import type { Game, GameEvent } from "../contract/game.ts";
import { isSessionEvent, type SessionEvent } from "./events.ts";
import { isInput, type LoggedInput, PRIVATE_ANSWER } from "./input.ts";
import { saveAfter } from "./save-dialogue.ts";
import { PROGRESS, type Progress, type Session, sessionAt } from "./session.ts";
import { back, forgetFuture, forth, type Journey, remember } from "./timeline.ts";

/**
 * Folds one turn into the session. It decides nothing, so it serves stored turns as well.
 * `privateLine` is what was typed where the input is only its stand-in.
 */
export function evolve(
  before: Session,
  input: LoggedInput,
  events: readonly GameEvent[],
  privateLine = PRIVATE_ANSWER,
): Session {
  const { game, context } = before;
  let progress = before[PROGRESS];
  let state = before.state;
  let moved = false;
  for (const fact of events) {
    if (isSessionEvent(fact)) {
      if (fact.type === "session.Resumed") state = withMarks(before, input);
      progress = evolveProgress(game, { ...progress, state }, fact, privateLine);
      state = progress.state;
    } else {
      const next = game.evolve(state, fact, context);
      moved ||= game.undo?.isMove?.(fact) ?? next !== state;
      state = next;
    }
  }
  // Only the player makes moves: undo passes over what ticks and outcomes did since.
  const isMove = moved && typeof input === "string";
  // Spelt out because V8 is slow to spread an object that a spread made.
  return sessionAt(before, before.turns + 1, {
    state,
    timeline: isMove ? remember(progress.timeline, before.state) : progress.timeline,
    presence: progress.presence,
    save: progress.save,
    privateAnswer: progress.privateAnswer,
    outcomesInARow: isInput("outcome", input) ? progress.outcomesInARow + 1 : 0,
  });
}

/** Applies events without ending the turn. */
export function evolveMidTurn(session: Session, events: readonly GameEvent[]): Session {
  const { game, context } = session;
  let progress = session[PROGRESS];
  for (const fact of events) {
    progress = isSessionEvent(fact)
      ? evolveProgress(game, progress, fact, PRIVATE_ANSWER)
      : { ...progress, state: game.evolve(progress.state, fact, context) };
  }
  return sessionAt(session, session.turns, progress);
}

/** A fork is marked as if the cheats that it left behind had been made here, and then undone. */
function withMarks(session: Session, input: LoggedInput): unknown {
  const { game, state } = session;
  if (!isInput("resume", input) || input.marks === undefined) return state;
  // Admission has checked each mark against the game's schema.
  const marked = evolveMidTurn(session, input.marks as readonly GameEvent[]);
  return kept(game, state, marked.state);
}

function evolveProgress(
  game: Game,
  progress: Progress,
  fact: SessionEvent,
  privateLine: string,
): Progress {
  const { state, timeline, presence } = progress;
  switch (fact.type) {
    case "session.Started":
    case "session.Resumed":
      return { ...progress, presence: "present", privateAnswer: undefined };
    case "session.Left":
      return { ...progress, presence: "leaving" };
    case "session.Ticked":
      return { ...progress, timeline: forgetFuture(timeline) };
    case "session.Undone":
      return travel(game, progress, back(timeline, state));
    case "session.Redone":
      return travel(game, progress, forth(timeline, state));
    case "session.AnsweredPrivately":
      return { ...progress, privateAnswer: privateLine };
    case "session.RecordsConsulted":
      return {
        ...progress,
        presence: presence === "leaving" ? "away" : presence,
        privateAnswer: undefined,
      };
    case "session.Cheated":
    case "session.Finished":
    case "session.HistoryShown":
    case "session.HelpShown":
    case "session.Noted":
    case "session.Ignored":
    case "session.Refused":
    case "session.Crashed":
      return progress;
    default:
      return { ...progress, save: saveAfter(fact) };
  }
}

function travel(game: Game, progress: Progress, journey: Journey<unknown> | undefined): Progress {
  if (journey === undefined) throw new Error("There is no move to undo or redo");
  const state = kept(game, journey.state, progress.state);
  return { ...progress, state, timeline: journey.timeline };
}

function kept(game: Game, restored: unknown, abandoned: unknown): unknown {
  return game.undo?.keep?.(restored, abandoned) ?? restored;
}
