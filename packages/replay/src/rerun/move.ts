import {
  brokenInvariant,
  type Input,
  MemoryShell,
  type Session,
  START,
  type Step,
  takeTurn,
} from "@ludolog/core";

/** What a records request needs to find, beyond what the session itself has put there in memory. */
export interface DeskSetting {
  readonly today: string | undefined;
  readonly records: readonly unknown[];
}

/** An input together with the outcomes that followed it, which mean nothing apart from it. */
export interface Move {
  readonly input: Input;
  readonly outcomes: readonly unknown[];
  readonly desk?: DeskSetting | undefined;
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

export const OPENING: Move = { input: START, outcomes: [] };

export function startOf(opened: Session): Position {
  return { session: opened, shell: new MemoryShell() };
}

/** Uses the move's own outcomes while they fit, and lets the shell answer any other request. */
export function playMove(from: Position, given: Move): PlayedMove {
  const { input, outcomes, desk } = given;
  const first = takeTurn(from.session, input);
  if (first.isErr()) {
    return { session: from.session, shell: from.shell, steps: [], move: { input, outcomes: [] } };
  }
  let last = first.value;
  const steps = [last];
  for (const outcome of outcomes) {
    const next = last.request && takeTurn(last.session, { type: "outcome", outcome });
    if (!next?.isOk()) break;
    last = next.value;
    steps.push(last);
  }
  const used = steps.length - 1;
  const move = used === outcomes.length ? given : { ...given, outcomes: outcomes.slice(0, used) };
  if (last.request === undefined && last.turn > 0 && desk === undefined) {
    return { session: last.session, shell: from.shell, steps, move };
  }
  const shell = from.shell.copy();
  shell.today = desk?.today ?? shell.today;
  shell.entriesOf(last.session.game).push(...(desk?.records ?? []));
  steps.push(...shell.settle(last));
  return { session: (steps.at(-1) ?? last).session, shell, steps, move };
}

/** The first crash in these steps. To the tools for testing, a broken invariant is one too. */
export function firstCrash(steps: readonly Step[]): Error | undefined {
  for (const step of steps) {
    const crash = step.crash ?? brokenInvariant(step.session);
    if (crash) return crash;
  }
  return undefined;
}
