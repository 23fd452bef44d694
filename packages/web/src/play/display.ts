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

/** Whether the game has something that is drawn to fit whatever room there is. */
export function fillsStage({ game }: Session, { grid, drawing }: Display): boolean {
  return Boolean(game.screen || grid || drawing);
}

/** Whether the game is played on something that stays in view, and not in its text. */
export function hasBoard(session: Session, display: Display): boolean {
  const { word = [], pictures = [] } = display;
  return fillsStage(session, display) || word.length + pictures.length > 0;
}

/** Where a session has got to, such as "Belfry · Score 5/20 · Moves 12". */
export function standingOf(session: Session): string {
  const standing = ({ verdict, place, player, scores = [] }: Display): string =>
    [player, place, verdict?.text, ...scores.map(({ name, value }) => `${name} ${value}`)]
      .filter(Boolean)
      .join(" · ");
  return printable(Result.fromThrowable(() => standing(displayOf(session)))().unwrapOr(""));
}

/** As against an answer, or no line at all. */
export function awaitsMove({ awaited }: Session): boolean {
  return awaited.type === "line" && awaited.question === undefined;
}
