import type { Game, GameEvent } from "@ludolog/core";
import { ownAmong } from "@ludolog/core";
import type { PastMove } from "./past.ts";

/** A solver's hint may search for seconds, so in a game that has one, `?` says what it said then. */
export class OldHints {
  readonly game: Game;
  private told: readonly GameEvent[] | undefined;

  constructor(game: Game) {
    const cheat: Game["cheat"] = (state, context) =>
      this.told ?? game.cheat?.(state, context) ?? [];
    // Not a spread, which would lose the methods of a game that is an instance of a class.
    this.game =
      game.cheat && game.survey?.canWin ? Object.create(game, { cheat: { value: cheat } }) : game;
  }

  follow({ events, isFolded }: PastMove): void {
    const isHint = isFolded && events[0]?.type === "session.Cheated";
    this.told = isHint ? ownAmong(events) : undefined;
  }
}
