import type { GameEvent } from "../contract/game.ts";
import { checkLines } from "../text/line.ts";
import { requestIn } from "./awaited.ts";
import { type Input, isInput } from "./input.ts";
import { isInPage, tryPage, tryPageAfter } from "./page-trial.ts";
import { eventMisfit } from "./schemas.ts";
import { PROGRESS, type Session } from "./session.ts";
import { recap } from "./view.ts";

// Each of these throws inside the turn, so that a game's slip is logged as its crash. Otherwise it
// would spoil the log, or surface later in the shell, where no log could show it again.

/** A game that still has a request after this many outcomes never clears it. */
const MOST_OUTCOMES_IN_A_ROW = 100;
export const USUAL_WINDOW = { columns: 80, rows: 21 };

export function checkEvents({ game }: Session, events: readonly GameEvent[]): void {
  for (const fact of events) {
    const misfit = eventMisfit(game, fact);
    if (misfit !== undefined) throw new TypeError(misfit);
  }
}

/** Tries what the shell is about to ask of the game after this turn. */
export function tryShellCalls(
  before: Session,
  input: Input,
  events: readonly GameEvent[],
  session: Session,
): void {
  const { game, state, context, awaited } = session;
  const request = requestIn(awaited);
  if (request && session[PROGRESS].outcomesInARow >= MOST_OUTCOMES_IN_A_ROW) {
    throw new RangeError("the outcome of the game's request never clears that request");
  }
  if (request?.type === "writeFile") request.text();
  const { columns, rows } = isInput("window", input) ? input : USUAL_WINDOW;
  if (game.screen) checkLines(game.screen.draw(state, { columns, rows }, context));
  if (isInput("tile", input)) tryPage(session, input);
  else if (isInPage(game)) tryPageAfter(before, events, session);
  const isResume = isInput("resume", input);
  if (isResume || isInput("start", input)) game.clock?.seconds(context.options);
  if (isResume) checkLines(recap(session));
}
