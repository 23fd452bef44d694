import type { ChoiceSpec, ExitSpec, ObjectSpec, WorldSpec } from "./schema.ts";
import { type Id, idOf } from "./world.ts";

const NONE: readonly never[] = [];

/** A field that takes one name or a list of them. */
export function each(names: string | readonly string[] | undefined): readonly string[] {
  return typeof names === "string" ? [names] : (names ?? NONE);
}

/** An exit in its longest form. */
export function choicesIn(exit: ExitSpec | undefined): readonly ChoiceSpec[] {
  if (exit === undefined) return NONE;
  if (typeof exit === "string") return [{ to: exit }];
  if ("to" in exit) return [exit];
  return exit.map((choice) => (typeof choice === "string" ? { to: choice } : choice));
}

export function holdsOf({ surface, container, state }: ObjectSpec): "in" | "on" | undefined {
  if (surface) return "on";
  return container || state !== undefined ? "in" : undefined;
}

/** What `in` or a goal's `to` names. No two places share an id. */
export function placeNamed(spec: WorldSpec, name: string): Id {
  if (spec.rooms.has(name)) return idOf("room", name);
  return idOf(spec.monsters?.has(name) ? "monster" : "object", name);
}
