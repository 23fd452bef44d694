import { Result } from "neverthrow";

/** The turn whose win or loss is waiting for Next, so that a reload doesn't take it away. */
export interface PausedTurn {
  read(): number | undefined;
  write(turn: number | undefined): void;
}

/** It is the tab's own, and nothing is lost where storage is blocked. */
export function pausedTurnOf(session: string): PausedTurn {
  const key = `ludolog:paused:${session}`;
  const read = Result.fromThrowable((): number | undefined => {
    const stored = sessionStorage.getItem(key);
    return stored === null ? undefined : Number(stored);
  });
  const write = Result.fromThrowable((turn: number | undefined): void => {
    if (turn === undefined) sessionStorage.removeItem(key);
    else sessionStorage.setItem(key, String(turn));
  });
  return { read: () => read().unwrapOr(undefined), write };
}
