import { contentsOf, type Situation, woundsOf } from "../state.ts";
import { type Id, PLAYER } from "../world/ids.ts";
import { thingOf } from "../world/world.ts";
import type { Draft } from "./draft.ts";
import { mayPartWith, undress } from "./handling.ts";
import { isCarried, visibleIn } from "./whereabouts.ts";

export const BARE_HANDS = 1;

const damageOf = ({ world }: Situation, weapon: Id | undefined): number =>
  (weapon === undefined ? undefined : thingOf(world, weapon).damage) ?? BARE_HANDS;

function bestWeapon(now: Situation): Id | undefined {
  return visibleIn(now, PLAYER).reduce<Id | undefined>(
    (best, id) => (damageOf(now, id) > damageOf(now, best) ? id : best),
    undefined,
  );
}

export function attack(draft: Draft, target: Id, named: Id | undefined): boolean {
  const monster = draft.world.monsters.get(target);
  if (monster === undefined) return draft.refuse("notMonster", target);
  if (monster.peaceful) return draft.refuse("peaceful", target);
  if (named !== undefined && !isCarried(draft, named)) return draft.refuse("notHeld", named);
  const weapon = named ?? bestWeapon(draft);
  const damage = Math.max(damageOf(draft, weapon) - monster.armour, 0);
  draft.tell({ type: "Struck", monster: target, ...(weapon && { weapon }), damage });
  return woundsOf(draft, target) < monster.health || dismiss(draft, target, undefined);
}

export function give(draft: Draft, thing: Id, target: Id): boolean {
  if (!mayPartWith(draft, thing)) return false;
  if (draft.world.monsters.get(target)?.wants !== thing)
    return draft.refuse("unwanted", thing, target);
  undress(draft, thing);
  return dismiss(draft, target, thing);
}

function dismiss(draft: Draft, monster: Id, gift: Id | undefined): true {
  const { points } = thingOf(draft.world, monster);
  const leaving = contentsOf(draft, monster);
  draft.tell({
    type: "MonsterLeft",
    monster,
    room: draft.state.room,
    leaving,
    ...(gift && { gift }),
  });
  return (
    points === 0 || draft.knows(monster) || draft.tell({ type: "Scored", feat: monster, points })
  );
}
