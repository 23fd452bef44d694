import { crashIn, type FoldedTurn, isInput } from "@ludolog/core";
import type { Move } from "./move.ts";
import { cannotRepeat, OwnRecords } from "./own-records.ts";

export interface LoggedMove extends Move {
  readonly hasCrashed: boolean;
}

/** Gathers a log's turns into moves that can be decided again. */
export class LoggedMoves {
  readonly moves: LoggedMove[] = [];
  /** Set if a request crashed on something that the log doesn't hold. */
  unrepeatable: string | undefined;
  private readonly records = new OwnRecords();

  add(turn: FoldedTurn): void {
    const { input, events } = turn;
    const hasCrashed = crashIn(events) !== undefined;
    this.records.follow(turn);
    if (isInput("unanswered", input)) {
      const missing = this.records.missingFrom(turn, input);
      if (missing !== undefined) this.unrepeatable ??= cannotRepeat(turn.turn, missing);
      this.amendLast((last) => ({ ...last, hasCrashed, desk: this.records.deskFor(turn, input) }));
    } else if (isInput("outcome", input)) {
      this.amendLast((last) => ({
        ...last,
        hasCrashed,
        outcomes: [...last.outcomes, input.outcome],
      }));
    } else this.moves.push({ input, outcomes: [], hasCrashed });
  }

  private amendLast(change: (last: LoggedMove) => LoggedMove): void {
    const last = this.moves.pop();
    if (last !== undefined) this.moves.push(change(last));
  }
}
