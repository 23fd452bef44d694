/**
 * Where nothing counts the moves and nothing but the player moves things, most changes can be told
 * in advance to be harmless or pointless. Proofs rest on that, so a change in doubt is neither.
 */

import { CHANGING_WORDS } from "../actions/all-verbs.ts";
import type { Change } from "../actions/verb.ts";
import { type Condition, factsIn } from "../model/condition.ts";
import { idsIn, wins } from "../model/effect.ts";
import { loadLimitOf } from "../model/exits.ts";
import { placeMeant } from "../model/holds.ts";
import { HERE, type Id, isA, PLAYER } from "../model/ids.ts";
import { type Rule, thingsIn } from "../model/rule.ts";
import type { RuleGroup } from "../model/rule-index.ts";
import { contentsOf, placeOf, type Situation } from "../model/state.ts";
import { everythingIn, weightOf } from "../model/whereabouts.ts";
import { choicesOf, fileUnder, thingOf, type World } from "../model/world.ts";
import { conditionsIn } from "../model/world-conditions.ts";
import { hasSideChannel } from "./comings.ts";

/** Nothing, if the world's rules could make any change matter. `rules` are those that bear on an ending. */
export function pruningFor(now: Situation, rules: readonly Rule[]): Pruning | undefined {
  const { world } = now;
  const effects = rules.flatMap((rule) => rule.effects);
  const facts = [...conditionsIn(world, false)].flatMap(factsIn);
  // If a rule can refuse `drop`, then `put` or `eat` may be the only way to shed a load.
  const catchesChange = ({ pattern: { terms } }: RuleGroup): boolean =>
    terms[0]?.type !== "word" ||
    (CHANGING_WORDS.has(terms[0].word) && !/^e(nter|xit)$/.test(terms[0].word));
  // Then nothing comes of getting in or on anything.
  const staysOnFoot =
    now.state.within === undefined &&
    !facts.some(({ type }) => type === "within") &&
    !effects.some(({ type }) => type === "seat");
  const isTame =
    staysOnFoot &&
    !hasSideChannel(world) &&
    rules.every(({ trigger }) => trigger === "command") &&
    !world.commandRules.groups.some(catchesChange) &&
    !effects.some(({ type }) => type === "move" || type === "swap") &&
    !facts.some(({ type }) => type === "in" || type === "near" || type === "seen") &&
    [...world.things.values()].every(
      ({ capacity, isVehicle }) => capacity === undefined && !isVehicle,
    );
  if (!isTame) return undefined;
  const needed = rules.flatMap(({ patterns }) => patterns.flatMap(({ terms }) => thingsIn(terms)));
  return new Pruning(now, [...facts, ...effects].flatMap(idsIn), needed);
}

export class Pruning {
  /** The things worth taking, opening, lighting or fighting. */
  private readonly wanted: Set<Id>;
  /** The things of which something may ask either way. */
  private readonly sensitive: Set<Id>;
  /** Where each object belongs, by the goals that win. */
  private readonly destinations = new Map<Id, Id[]>();
  /** Whether all that is wanted weighs more than some limit. */
  private readonly weightMatters: boolean;

  constructor(now: Situation, sensitive: readonly Id[], needed: readonly Id[]) {
    const { world } = now;
    this.sensitive = new Set(sensitive);
    this.wanted = new Set(needed);
    const { limit, needsBallast } = this.noteExits(world);
    for (const { bring, to, effects } of world.goals.values()) {
      if (!effects.some(({ type }) => type === "end")) continue;
      for (const id of bring) {
        if (wins(effects)) fileUnder(this.destinations, id, to);
        else this.sensitive.add(id);
      }
      if (world.things.has(to)) this.wanted.add(to);
    }
    const foes = [...world.monsters.values()].filter(
      ({ id, attacks, steals, guards }) =>
        attacks + steals + guards.length + contentsOf(now, id).length > 0,
    );
    const hasDark = [...world.rooms.values()].some(({ dark }) => dark !== undefined);
    const tools = [...world.things.values()].filter(
      ({ light, damage, portable }) =>
        (hasDark && light) || (foes.length > 0 && damage) || (needsBallast && portable),
    );
    // To shed weight, the player may have to open a bag that can't be put down.
    const load = Number.isFinite(limit) ? everythingIn(now, PLAYER) : [];
    const gifts = foes.flatMap(({ wants }) => wants ?? []);
    const ids = [...foes, ...tools].map(({ id }) => id);
    for (const id of [...this.sensitive, ...this.destinations.keys(), ...load, ...gifts, ...ids]) {
      this.wanted.add(id);
    }
    this.addWhatTheyNeed(now);
    const liftable = [...this.wanted].filter(
      (id) => isA("object", id) && (thingOf(world, id).portable || !isA("room", placeOf(now, id))),
    );
    this.weightMatters = weightOf(now, liftable) > limit;
  }

  isSensitive(thing: Id): boolean {
    return this.sensitive.has(thing);
  }

  /** Whether it is at least as good as any other move, so that no other need be tried before it. */
  isHarmless(now: Situation, { action: { thing }, aim }: Change): boolean {
    if (this.sensitive.has(thing)) return false;
    if (aim.type !== "in") return isOpeningUp(aim);
    const isHome = this.destinations.get(thing)?.includes(placeOf(now, thing));
    return aim.place === PLAYER && !isHome && !this.isBurden(now, thing);
  }

  /** Whether any win could do without it. */
  isPointless(now: Situation, { action: { thing, other }, aim }: Change): boolean {
    if (aim.type === "within") return true;
    if (this.sensitive.has(thing)) return false;
    if (!this.wanted.has(thing)) return true;
    if (aim.type !== "in") return isShuttingDown(aim);
    // No weapon does more than the best, which is used if none is named.
    if (isA("monster", aim.thing)) {
      return !this.wanted.has(aim.thing) || (aim.thing === thing && other !== undefined);
    }
    if (aim.place === PLAYER) return false;
    const isHome = this.destinations.get(thing)?.includes(placeMeant(now, aim.place));
    return !isHome && !(aim.place === HERE && this.isBurden(now, thing));
  }

  /** Whether having the thing could ever be worse than not having it. */
  private isBurden({ world }: Situation, thing: Id): boolean {
    return (
      this.weightMatters || (this.sensitive.size > 0 && thingOf(world, thing).holds !== undefined)
    );
  }

  private noteExits(world: World): { limit: number; needsBallast: boolean } {
    let limit = world.carry ?? Number.POSITIVE_INFINITY;
    let needsBallast = false;
    for (const room of world.rooms.values()) {
      for (const { choice, diverts } of choicesOf(room)) {
        const most = loadLimitOf(choice);
        limit = Math.min(limit, most ?? limit);
        // Being too heavy for one choice is a way to reach the next.
        needsBallast ||= diverts && most !== undefined;
        for (const id of factsIn(choice.passable).flatMap(idsIn)) {
          (diverts ? this.sensitive : this.wanted).add(id);
        }
      }
    }
    return { limit, needsBallast };
  }

  /** A thing's key, its holder, and what adds to its weight. The set grows as it is walked. */
  private addWhatTheyNeed(now: Situation): void {
    for (const id of this.wanted) {
      const { key, portable } = thingOf(now.world, id);
      const place = placeOf(now, id);
      if (key !== undefined) this.wanted.add(key);
      if (isA("object", place)) this.wanted.add(place);
      if (!portable && !isA("object", place)) continue;
      for (const inner of contentsOf(now, id)) this.wanted.add(inner);
    }
  }
}

export const isOpeningUp = (aim: Condition): boolean =>
  aim.type === "not" ? aim.condition.type === "locked" : aim.type === "open" || aim.type === "lit";

const isShuttingDown = (aim: Condition): boolean =>
  aim.type === "not"
    ? ["open", "lit", "wearing"].includes(aim.condition.type)
    : aim.type === "locked" || aim.type === "wearing";
