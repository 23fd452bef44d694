/** What the tools for testing take for a crash: more than play does. */

import { Result } from "neverthrow";
import { tryPage, tryTelling } from "../engine/page-trial.ts";
import type { Step } from "../engine/turn.ts";
import { asError } from "../errors.ts";
import { excerpt } from "../problem.ts";
import { stateJson } from "../state-json.ts";

const LONGEST_STATE_SHOWN = 2000;

export class InvariantBroken extends Error {
  override readonly name = "InvariantBroken";
  private readonly state: unknown;

  constructor(invariant: string, state: unknown) {
    super(invariant);
    // The stack would be the checker's, and tell nothing of the game.
    this.stack = String(this);
    this.state = state;
  }

  /** A line that shows the state which broke it. */
  get evidence(): string {
    const json = Result.fromThrowable(stateJson)(this.state).unwrapOr("(it isn't JSON)");
    return `The state: ${excerpt(json, LONGEST_STATE_SHOWN)}`;
  }
}

/** The first turn that threw, broke an invariant, or led to a state that a page can't draw. */
export function firstCrash(steps: readonly Step[]): Error | undefined {
  for (const step of steps) {
    const crash = step.crash ?? faultOf(step);
    if (crash) return crash;
  }
  return undefined;
}

function faultOf({ events, session }: Step): Error | undefined {
  const { game, state, context } = session;
  try {
    for (const [name, holds] of Object.entries(game.invariants ?? {})) {
      if (!holds(state, context)) return new InvariantBroken(name, state);
    }
    tryTelling(events, session);
    tryPage(session);
    return undefined;
  } catch (thrown) {
    return asError(thrown);
  }
}
