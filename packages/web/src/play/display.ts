import { type Display, printable, type Session } from "@ludolog/core";
import { Result } from "neverthrow";

export function displayOf({ game, state, context }: Session): Display {
  return game.page?.display?.(state, context) ?? {};
}

/** For a game that may be broken, or have no display before its start. */
export function displayOrNone(session: Session): Display {
  return Result.fromThrowable(displayOf)(session).unwrapOr({});
}

export function titleOf(session: Session): string {
  return printable(displayOrNone(session).title ?? session.game.about.title);
}
