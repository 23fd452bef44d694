import { type Display, printable, type Session } from "@ludolog/core";
import { Result } from "neverthrow";

export function displayOf({ game, state, context }: Session): Display {
  return game.page?.display?.(state, context) ?? {};
}

/** A title is wanted even of a game that is broken, or that has no display before its start. */
export function titleOf(session: Session): string {
  const { title } = Result.fromThrowable(displayOf)(session).unwrapOr<Display>({});
  return printable(title ?? session.game.about.title);
}
