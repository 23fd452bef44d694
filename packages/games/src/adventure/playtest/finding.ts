import type { Result } from "neverthrow";
import { Draft } from "../model/draft.ts";
import type { Id } from "../model/ids.ts";
import type { AdventureState } from "../model/state.ts";
import type { World } from "../model/world.ts";
import type { Meter } from "../solver/meter.ts";
import type { NoWalkthrough, SolverContext } from "../solver/solve.ts";
import { solve } from "../solver/solve.ts";
import { obey } from "../turn/decide.ts";
import type { FindingKind } from "./finding-kinds.ts";

export interface Finding {
  readonly kind: FindingKind;
  readonly message: string;
  /** From the start of the game. The last shows the fault. There are none for what can't be reached. */
  readonly commands: readonly string[];
  /** The room, thing, goal or rule to look at. */
  readonly subject: Id | undefined;
}

/** The work that a stage may do is counted in steps, so that it finds the same on every machine. */
export interface Trial {
  readonly context: SolverContext;
  readonly start: AdventureState;
  readonly meter: Meter;
}

/** The state after these lines, and what the last of them did. It stops at an ending. */
export function afterLines(
  { context, start }: Pick<Trial, "context" | "start">,
  lines: readonly string[],
): Draft {
  let draft = new Draft(start, context);
  for (const line of lines) if (!draft.isOver) draft = obey(new Draft(draft.state, context), line);
  return draft;
}

/** The solver's answer in another world, within so many steps for its search and as many for its words. */
export const solvedIn = (
  world: World,
  { context, meter }: Pick<Trial, "context" | "meter">,
  state: AdventureState,
  search: number,
  finishing = search,
): Result<string[], NoWalkthrough> =>
  solve(
    state,
    { ...context, content: world },
    { reasoning: Number.POSITIVE_INFINITY, search, finishing: Math.min(finishing, meter.left / 3) },
    meter,
  );
