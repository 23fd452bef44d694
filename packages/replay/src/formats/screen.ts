import { plainLines, type Session, type WindowSize } from "@ludolog/core";

/** What a full-screen game draws in a window, as plain text. Nothing, for any other game. */
export function screenLines(
  { game, state, context }: Session,
  size: WindowSize,
): string[] | undefined {
  if (game.screen === undefined) return undefined;
  const lines = plainLines(game.screen.draw(state, size, context)).slice(0, size.rows);
  return lines.slice(0, lines.findLastIndex((line) => line !== "") + 1);
}
