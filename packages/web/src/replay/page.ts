import type { FoldedLog, FoldedTurn, Session, WindowSize } from "@ludolog/core";
import { frameOf, type Mark, marksIn, screenOf, textOf } from "@ludolog/replay";
import { htmlDocument } from "../page/document.ts";
import style from "./browser/replay-page.css?bundle";
import script from "./browser/replay-page.ts?bundle";
import { replayMarkup } from "./markup.ts";
import { PieceWriter } from "./pieces.ts";
import type { RecordedTurn, Recording } from "./recording.ts";

/** The page can't ask the game to draw, so a screen is drawn beforehand for a desk and a phone. */
const WINDOWS: readonly WindowSize[] = [
  { columns: 80, rows: 28 },
  { columns: 40, rows: 14 },
];

/** Characters of data. A browser's longest string is 536 million. */
const LARGEST_PAGE = 200_000_000;
/** The most that a turn's own entry takes, beside its pieces. */
const TURN_LENGTH = 60;

/** Makes a log's replay page, a turn at a time. It holds their views, and no code of the game's. */
export class ReplayPage {
  /** Why the page can't be made, once that is known. */
  refusal: string | undefined;
  private readonly pieces = new PieceWriter();
  private readonly turns: RecordedTurn[] = [];
  private readonly marks: Mark[] = [];
  private readonly screens: WindowSize[] = [];

  add(turn: FoldedTurn): void {
    const { pieces } = this;
    if (pieces.length + TURN_LENGTH * this.turns.length > LARGEST_PAGE) {
      this.refusal ??= `the page would be over ${LARGEST_PAGE / 1e6} MB; try --until ${turn.turn - 1}, or --step`;
      return;
    }
    const { input, output, events, changes } = frameOf(turn);
    const [, , , , ...lastScreens] = this.turns.at(-1) ?? [];
    const isUnchanged = this.turns.length > 0 && turn.before.state === turn.session.state;
    this.turns.push([
      pieces.add([input]),
      pieces.add(output),
      pieces.add(events),
      pieces.add(changes),
      ...(isUnchanged ? lastScreens : this.addScreens(turn.session)),
    ]);
    this.marks.push(...marksIn(turn));
  }

  text({ header, session }: Pick<FoldedLog, "header" | "session">): string {
    const { title } = session.game.about;
    const { turns, marks, screens } = this;
    const rest: Omit<Recording, "pieces"> = { turns, marks, screens };
    return htmlDocument({
      title: `${title}, seed ${header.seed} · Ludolog replay`,
      style: style(),
      body: replayMarkup(title, header.seed, Math.max(turns.length - 1, 0)),
      data: `{"pieces":${this.pieces.json()},${JSON.stringify(rest).slice(1)}`,
      script: script(),
    });
  }

  private addScreens(session: Session): number[] {
    return WINDOWS.flatMap((window, index) => {
      const screen = screenOf(session, window);
      if (screen === undefined) return [];
      const { columns = 1, rows = 1 } = this.screens[index] ?? {};
      const widest = Math.max(columns, ...screen.map((row) => textOf(row).trimEnd().length));
      this.screens[index] = {
        columns: Math.min(widest, window.columns),
        rows: Math.max(rows, screen.length),
      };
      return [this.pieces.addRows(screen)];
    });
  }
}
