import { crashIn, type FoldedTurn, isInput } from "@ludolog/core";
import { leftToChance } from "./left-to-chance.ts";
import type { Move } from "./move.ts";
import { cannotRepeat, OwnRecords } from "./own-records.ts";

export interface LoggedMove extends Move {
  readonly hasCrashed: boolean;
}

/** Gathers a log's turns into moves that can be decided again. */
export class LoggedMoves {
  readonly moves: LoggedMove[] = [];
  private unrepeatable: string | undefined;
  private readonly crashed: FoldedTurn[] = [];
  private readonly records = new OwnRecords();

  add(turn: FoldedTurn): void {
    const { input, events } = turn;
    const hasCrashed = crashIn(events) !== undefined;
    if (hasCrashed) this.crashed.push(turn);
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

  /** Once no move crashes: why a crash in the log still can't be called fixed, if one can't. */
  doubt(): string | undefined {
    return this.unrepeatable ?? this.crashed.map(leftToChance).find(Boolean);
  }

  private amendLast(change: (last: LoggedMove) => LoggedMove): void {
    const last = this.moves.pop();
    if (last !== undefined) this.moves.push(change(last));
  }
}
