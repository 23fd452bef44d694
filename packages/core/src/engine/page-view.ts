/** A turn as a page tells it. None of this is logged, and a terminal shows none of it. */

import { Result } from "neverthrow";
import type { GameEvent } from "../contract/game.ts";
import type { Line } from "../text/line.ts";
import { isSessionEvent, ownAmong, turnRestoredBy } from "./events.ts";
import type { Session } from "./session.ts";
import { helpLines, tell } from "./view.ts";

/** The paragraphs that say how to play. */
export function helpInPage({ game, context }: Session): readonly string[] {
  return game.page?.help?.(context) ?? game.about.help;
}

/** `tell`, in the game's words for a page where it has any, and without the terminal's welcome. */
export function tellInPage(events: readonly GameEvent[], session: Session): readonly Line[] {
  const { game, state, context } = session;
  const { page } = game;
  const own = ownAmong(events);
  const story = own.length > 0 ? (page?.view?.(own, state, context) ?? tell(own, session)) : [];
  const notes = events.filter(isSessionEvent).flatMap((fact) => {
    if (fact.type === "session.Started") return [];
    if (fact.type === "session.HelpShown") return helpLines(game, helpInPage(session));
    const history = fact.type === "session.HistoryShown" && page?.history?.(state, context);
    return history || tell([fact], session);
  });
  return story.concat(notes);
}

/** A win or a loss in the middle of a turn, which goes on to the next round. */
export interface Climax {
  /** How many of the turn's events lead up to it. */
  readonly events: number;
  readonly session: Session;
}

/** The turn's last state with a new verdict, unless the turn ends in one. */
export function climaxOf(
  before: Session,
  events: readonly GameEvent[],
  after: Session,
): Climax | undefined {
  const { game, context } = before;
  // A game needn't be able to draw the states that no turn ends in.
  const verdictIn = Result.fromThrowable(
    (state: unknown) => game.page?.display?.(state, context).verdict,
  );
  const hasVerdict = (state: unknown): boolean => Boolean(verdictIn(state).unwrapOr(undefined));
  if (events.length < 2 || turnRestoredBy(events) !== undefined || hasVerdict(after.state))
    return undefined;

  let { state } = before;
  let isOld = hasVerdict(state);
  let climax: Climax | undefined;
  for (const [index, fact] of events.entries()) {
    if (isSessionEvent(fact)) continue;
    state = game.evolve(state, fact, context);
    if (!hasVerdict(state)) isOld = false;
    else if (!isOld) climax = { events: index + 1, session: { ...after, state } };
  }
  return climax;
}
