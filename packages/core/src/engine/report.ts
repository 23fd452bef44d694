import type { Game, Setup } from "../contract/game.ts";
import { plainText } from "../text/line.ts";
import { printableText } from "../text/printable.ts";

interface Reported {
  readonly game: Game;
  readonly state: unknown;
  readonly context: Setup<unknown>;
}

/** The text that `$` writes. A game with neither a report nor a history tells where things stand. */
export function reportOf({ game, state, context }: Reported): string {
  if (game.report) return printableText(game.report(state, context));
  const lines = game.history?.(state, context) ?? [
    game.about.title,
    ...(game.recap?.(state, context) ?? []),
    ...(game.prompt?.(state, context) ?? []),
  ];
  return printableText(plainText(lines));
}
