import { type Input, type MemoryShell, type Session, type Step, takeTurn } from "@ludolog/core";

/** An input together with the outcomes that followed it, which mean nothing apart from it. */
export interface Move {
  readonly input: Input;
  readonly outcomes: readonly unknown[];
}

/** A point in a session from which any number of continuations can be tried. */
export interface Position {
  readonly session: Session;
  readonly shell: MemoryShell;
}

export interface PlayedMove extends Position {
  /** None if the move made no sense here, such as a line after the game has finished. */
  readonly steps: readonly Step[];
  /** With only the outcomes that were used. */
  readonly move: Move;
}

export const OPENING: Move = { input: { type: "start" }, outcomes: [] };

/** Uses the move's own outcomes while they fit, and lets the shell answer any other request. */
export function playMove(from: Position, { input, outcomes }: Move): PlayedMove {
  const first = takeTurn(from.session, input);
  if (first.isErr())
    return { session: from.session, shell: from.shell, steps: [], move: { input, outcomes: [] } };
  let last = first.value;
  const steps = [last];
  for (const outcome of outcomes) {
    const next = takeTurn(last.session, { type: "outcome", outcome });
    if (next.isErr()) break;
    last = next.value;
    steps.push(last);
  }
  const move = { input, outcomes: outcomes.slice(0, steps.length - 1) };
  if (last.request === undefined) return { session: last.session, shell: from.shell, steps, move };

  const shell = from.shell.copy();
  steps.push(...shell.settle(last));
  return { session: (steps.at(-1) ?? last).session, shell, steps, move };
}
