import { Draft, type TurnContext } from "../model/draft.ts";
import type { AdventureEvent, EventOf } from "../model/events.ts";
import { holds } from "../model/holds.ts";
import { type AdventureState, stepsGiven } from "../model/state.ts";

const LOST: AdventureEvent = { type: "HintFailed", reason: "unwinnable" };

/**
 * What `?` gives: the next step of the author's first hint that applies, unless the game is proved
 * lost. Past its last step it gives the search's answer, or that step again if the search can't tell.
 */
export function advise(
  state: AdventureState,
  context: TurnContext,
  solver: {
    hint(): EventOf<"Hinted" | "HintFailed">;
    isProvedLost(): boolean;
  },
): AdventureEvent[] {
  // The engine refuses `?` after an ending, but a fork from there may still need its mark.
  if (state.ending !== undefined) return [LOST];
  const draft = new Draft(state, context);
  const { hints } = draft.world;
  const hint = hints.findIndex(
    ({ condition, steps }) => steps.length > 0 && holds(draft, condition),
  );
  const steps = hints[hint]?.steps.length;
  if (steps === undefined) return [solver.hint()];
  const given = stepsGiven(draft, hint);
  if (given < steps) {
    if (solver.isProvedLost()) return [LOST];
  } else {
    const found = solver.hint();
    if (found.type === "Hinted" || !["outOfBudget", "unproved"].includes(found.reason))
      return [found];
  }
  draft.tell({ type: "Advised", hint, step: Math.min(given, steps - 1) });
  return draft.events;
}
