/** The steps from where the player is to being in or on a thing, or on the floor. */

import type { Draft } from "../model/draft.ts";
import type { EventOf, Posture } from "../model/events.ts";
import type { Id } from "../model/ids.ts";
import type { Situation } from "../model/state.ts";
import { openingOf } from "../model/state.ts";
import { enclosureOf, holdersOf, isShut } from "../model/whereabouts.ts";
import { ROLES } from "../nouns/roles.ts";
import type { Clause, Phrasing } from "./verb.ts";

/** The enterable things that the player would be in or on if they were in this one, outermost first. */
function nestingOf(now: Situation, seat: Id | undefined): Id[] {
  if (seat === undefined) return [];
  const chain = [seat, ...holdersOf(now, seat)];
  return chain.filter((id) => now.world.things.get(id)?.isEnterable).reverse();
}

type Step = EventOf<"Exited" | "Entered">;

export function stepsTo(now: Situation, seat: Id | undefined): Step[] {
  const [from = [], to = []] = [now.state.within, seat].map((id) => nestingOf(now, id));
  const exits = from.flatMap((thing, at): Step | [] => {
    const outer = from[at - 1];
    return to.includes(thing) ? [] : { type: "Exited", thing, ...(outer && { to: outer }) };
  });
  const entries = to.filter((thing) => !from.includes(thing));
  return [...exits.reverse(), ...entries.map((thing): Step => ({ type: "Entered", thing }))];
}

/** What the player is left in or on, after getting out of this. */
export const seatAround = (now: Situation, seat: Id): Id | undefined => nestingOf(now, seat).at(-2);

/** So a rule against getting in or out can't be got round. */
export const namesOfSteps = (steps: readonly Step[]): Phrasing[] =>
  steps.map(({ type, thing }) => [type === "Exited" ? "exit" : "enter", { thing }]);

/** The lid that stands in the way of the steps. */
export const lidAcross = (now: Situation, steps: readonly Step[]): Id | undefined =>
  steps.find(({ type, thing }) =>
    type === "Entered" ? isShut(now, thing) : thing === enclosureOf(now),
  )?.thing;

/** Takes the steps as a part of one move, or says what is in the way. */
export function takeSteps(draft: Draft, steps: readonly Step[], posture?: Posture): boolean {
  const lid = lidAcross(draft, steps);
  if (lid !== undefined) return refuseAsShut(draft, lid);
  for (const step of steps) {
    const isSettling = posture && step === steps.at(-1) && step.type === "Entered";
    draft.tell(isSettling ? { ...step, posture } : step);
  }
  return true;
}

export const refuseAsShut = (draft: Draft, thing: Id): false =>
  draft.refuse(openingOf(draft, thing) === "locked" ? "locked" : "closed", thing);

/** The thing to get in or on that the words name, or with none the only one that there is. */
export function seatNamed({ nouns, thing }: Clause): Id | undefined {
  const { now, scope } = nouns;
  if (thing.length > 0) {
    const id = nouns.afresh().one(thing, [ROLES.enterable]).unwrapOr(undefined);
    return id && ROLES.enterable(now, id) ? id : undefined;
  }
  const [only, ...others] = scope.filter(({ id }) => ROLES.enterable(now, id));
  return others.length === 0 ? only?.id : undefined;
}
