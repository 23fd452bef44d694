import type { SeenTurn, SessionStart } from "../read/sessions.ts";
import type { Spot } from "../report.ts";
import { entryIn } from "./counts.ts";
import { exchangeOf } from "./exchanges.ts";
import type { Sighting } from "./findings.ts";

export const TURNS_A_SCENE = 3;

/** Writes a command for the user to paste. */
export type CommandWriter = (args: readonly string[]) => string;

/** Says where, in one session's game and in its file, something was found. */
export class Locator {
  private readonly start: SessionStart;
  private readonly session: number;
  private readonly command: CommandWriter;
  private readonly placeNames = new Map<string, string>();

  constructor(start: SessionStart, session: number, command: CommandWriter) {
    this.start = start;
    this.session = session;
    this.command = command;
  }

  /** Its scene is the last few of the turns. */
  sighting(turns: readonly SeenTurn[], state: unknown): Sighting {
    const shown = turns.slice(-TURNS_A_SCENE);
    return {
      session: this.session,
      place: this.placeOf(state),
      scene: () => ({
        spot: this.spotOf(shown.at(-1) ?? { number: 0 }),
        exchanges: shown.map(exchangeOf),
      }),
    };
  }

  placeOf(state: unknown): string | null {
    const { game, context } = this.start.opened;
    const id = game.survey?.place?.(state, context);
    if (id === undefined) return null;
    return entryIn(this.placeNames, id, () => game.survey?.placeName?.(id, context) ?? id);
  }

  spotOf({ number }: Pick<SeenTurn, "number">): Spot {
    const { file, type } = this.start;
    const { command } = this;
    return type === "log"
      ? { file, unit: "turn", number, show: command(["replay", file, "--until", String(number)]) }
      : { file, unit: "line", number, show: command(["verify", file]) };
  }
}
