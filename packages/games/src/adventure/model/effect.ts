import type { Fact } from "./condition.ts";
import type { Id } from "./ids.ts";
import type { Ending } from "./values.ts";

/** A change that a rule or a goal makes. `apply` in rules/effects.ts makes it. */
export type Effect =
  | { readonly type: "set"; readonly name: string; readonly value: boolean | number }
  /** The amount is negative for `subtract`. */
  | { readonly type: "add"; readonly name: string; readonly amount: number }
  /** The place may be `HERE`. */
  | { readonly type: "move"; readonly thing: Id; readonly place: Id }
  /** `move player to X`. The place is a thing to be in or on, or `HERE`. */
  | { readonly type: "seat"; readonly place: Id }
  | { readonly type: "swap"; readonly thing: Id; readonly other: Id }
  | { readonly type: "go"; readonly room: Id }
  | { readonly type: "open" | "close" | "lock" | "unlock"; readonly thing: Id }
  | { readonly type: "score"; readonly points: number }
  | { readonly type: "end"; readonly ending: Ending; readonly name: string | undefined };

export const wins = (effects: readonly Effect[]): boolean =>
  effects.some((effect) => effect.type === "end" && effect.ending === "win");

export const pointsIn = (effects: readonly Effect[]): number =>
  effects.reduce((sum, effect) => sum + (effect.type === "score" ? effect.points : 0), 0);

/** Whether the game itself tells the player of it. */
export const isShown = ({ type }: Effect): boolean =>
  type === "go" || type === "score" || type === "end";

/** The things and places that a fact or an effect names. */
export const idsIn = (part: Fact | Effect): Id[] => [
  ...("thing" in part ? [part.thing] : []),
  ...("other" in part ? [part.other] : []),
  ...("place" in part ? [part.place] : []),
];

/** The flag, the counter or the things that it is about. */
export const subjectsOf = (effect: Effect): string[] =>
  effect.type === "set" || effect.type === "add" ? [effect.name] : idsIn(effect);
