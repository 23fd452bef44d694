import { Result } from "neverthrow";

/** The turn whose win or loss is waiting for Next, so that a reload doesn't take it away. */
export interface PausedTurn {
  read(): number | undefined;
  write(turn: number | undefined): void;
}

/** It is the tab's own, and nothing is lost where storage is blocked. */
export function pausedTurnOf(session: string): PausedTurn {
  const key = `ludolog:paused:${session}`;
  return {
    read: () =>
      Result.fromThrowable(() => Number(sessionStorage.getItem(key) ?? Number.NaN))().unwrapOr(
        undefined,
      ),
    write: (turn) => void Result.fromThrowable(() => sessionStorage.setItem(key, String(turn)))(),
  };
}
