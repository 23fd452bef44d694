import * as HashSet from "effect/HashSet";
import { DUMP_SCHEMA, dump, realMapTag } from "js-yaml";
import { isLit, openingOf, placeOf, type Situation, woundsOf } from "../state.ts";
import { readWorldFile } from "./load.ts";
import type { MonsterSpec, ObjectSpec, WorldSpec } from "./schema.ts";
import { asWritten, type Id, idOf, type Kind, monsterOf, NOWHERE, PLAYER } from "./world.ts";

/** The world file again, with everything where the player left it. */
export function savedWorld(now: Situation): string {
  const { world, state } = now;
  // The same text has loaded once, so it has no fault.
  const { spec } = readWorldFile({ name: "", text: world.source }, "log")._unsafeUnwrap();
  const known = (kind: Kind, section: ReadonlyMap<string, unknown> | undefined): string[] =>
    [...(section?.keys() ?? [])].filter((id) => HashSet.has(state.known, idOf(kind, id)));
  const saved: WorldSpec = {
    ...spec,
    start: asWritten(state.room),
    ...(spec.doors && {
      doors: amend("door", spec.doors, (door, id) => ({ ...door, ...savedOpening(now, id) })),
    }),
    ...(spec.objects && {
      objects: amend("object", spec.objects, (object, id) => savedObject(now, object, id)),
    }),
    ...(spec.monsters && {
      monsters: amend("monster", spec.monsters, (monster, id) => savedMonster(now, monster, id)),
    }),
    progress: {
      moves: state.moves,
      score: state.score,
      wounds: world.health - state.health,
      cheated: state.cheated,
      seen: known("room", spec.rooms),
      found: known("object", spec.objects),
      reached: known("goal", spec.goals),
    },
  };
  return dump(saved, { schema: DUMP_SCHEMA.withTags(realMapTag), noRefs: true, lineWidth: 100 });
}

function amend<Spec>(
  kind: Kind,
  section: ReadonlyMap<string, Spec>,
  change: (spec: Spec, id: Id) => Spec,
): Map<string, Spec> {
  return new Map([...section].map(([name, spec]) => [name, change(spec, idOf(kind, name))]));
}

function savedOpening(now: Situation, id: Id): Pick<ObjectSpec, "state"> {
  const state = openingOf(now, id);
  return state === undefined ? {} : { state };
}

function savedObject(now: Situation, object: ObjectSpec, id: Id): ObjectSpec {
  const { in: _, carried: __, ...rest } = object;
  const place = placeOf(now, id);
  const switches = object.light === "on" || object.light === "off";
  return {
    ...rest,
    ...(place === PLAYER ? { carried: true } : { in: asWritten(place) }),
    ...savedOpening(now, id),
    ...(switches && { light: isLit(now, id) ? "on" : "off" }),
  };
}

/** One that has gone stays in the file, fully wounded, since it may hold what it was given. */
function savedMonster(now: Situation, monster: MonsterSpec, id: Id): MonsterSpec {
  const place = placeOf(now, id);
  if (place === NOWHERE) return { ...monster, wounds: monsterOf(now.world, id).health };
  const wounds = woundsOf(now, id);
  return { ...monster, in: asWritten(place), ...(wounds > 0 && { wounds }) };
}
