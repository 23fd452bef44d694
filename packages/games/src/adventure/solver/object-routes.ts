import { ALWAYS } from "../model/condition.ts";
import { loadLimitOf, needsOf } from "../model/exits.ts";
import { type Id, isA, PLAYER } from "../model/ids.ts";
import type { Situation } from "../model/state.ts";
import { holdersOf, loadOf, weightOf } from "../model/whereabouts.ts";
import { type Choice, choiceListsOf, isCertain } from "../model/world.ts";
import type { Inference } from "./inference.ts";
import type { MonsterFacts } from "./monster-facts.ts";

/** Few rooms have more. One that has counts as several, and is reasoned about less closely. */
const CHOICES_A_ROOM = 4;

/**
 * Follows each object that is needed somewhere, to find the rooms that it could be brought to.
 * That shows a key to be on the wrong side of a one-way drop, or an anvil of a narrow gap.
 */
export class ObjectRoutes {
  private readonly now: Situation;
  private readonly facts: Inference;
  private readonly monsters: MonsterFacts;
  /** Each with its holders. */
  private readonly followed: ReadonlyMap<Id, readonly Id[]>;
  private readonly mostLoad: number;

  constructor(
    now: Situation,
    facts: Inference,
    monsters: MonsterFacts,
    mostPairs: number,
    rulesMove: boolean,
  ) {
    const { rooms, things, goals, carry = Number.POSITIVE_INFINITY } = now.world;
    const choices = [...rooms.values()].flatMap(choiceListsOf).flat();
    const needed = new Set([
      ...choices.flatMap(needsOf),
      ...[...things.values()].flatMap(({ id, key }) => (key && isA("door", id) ? key : [])),
      ...[...goals.values()].flatMap(({ bring }) => bring),
    ]);
    this.now = now;
    this.facts = facts;
    this.monsters = monsters;
    // A rule may send anything anywhere, and load the player past any limit.
    const most = rulesMove ? 0 : mostPairs / Math.max(rooms.size, choices.length / CHOICES_A_ROOM);
    this.followed = new Map([...needed].slice(0, most).map((id) => [id, holdersOf(now, id)]));
    // A world may start the player off with more than the limit.
    this.mostLoad = rulesMove ? Number.POSITIVE_INFINITY : Math.max(carry, loadOf(now));
  }

  /** The fact that the player could be in the room with the thing. */
  holding(thing: Id, room: Id): string {
    return this.followed.has(thing) ? `${thing} brought to ${room}` : `has ${thing}`;
  }

  /** The ways in which a followed object could come to hand in this room. */
  pickUp(room: Id): void {
    const { now, facts } = this;
    for (const [thing, holders] of this.followed) {
      const fact = this.holding(thing, room);
      const holder = holders.at(-2) ?? PLAYER;
      const outermost = holders.at(-1) === PLAYER ? now.state.room : holders.at(-1);
      if (outermost === room) facts.rule(fact, `has ${thing}`, `at ${room}`);
      if (isA("monster", holder)) {
        facts.rule(fact, `has ${thing}`, `at ${room}`, this.monsters.at(holder, room));
      }
      if (this.monsters.hasThief) {
        facts.rule(fact, `has ${thing}`, `at ${room}`, this.monsters.robbed(room));
      }
    }
  }

  /** The rules for going by one of these choices, with and without each followed object. */
  travel(
    room: Id,
    choices: readonly Choice[],
    premises: readonly string[],
    asks: (choice: Choice) => string,
  ): void {
    for (const [index, choice] of choices.entries()) {
      const { to, door } = choice;
      const needs = needsOf(choice);
      const earlier = choices.slice(0, Math.min(index, CHOICES_A_ROOM));
      if (!this.couldTake(choice, earlier, needs)) continue;
      const conditions = [
        ...premises,
        asks(choice),
        ...needs.map((thing) => this.holding(thing, room)),
      ];
      if (door !== undefined) conditions.push(`open ${door}`);
      this.facts.rule(`at ${to}`, ...conditions);
      for (const thing of this.followed.keys()) {
        if (!this.couldTake(choice, earlier, [...needs, thing])) continue;
        this.facts.rule(this.holding(thing, to), this.holding(thing, room), ...conditions);
      }
      if (isCertain(choice)) return;
    }
  }

  /** Not if the load is too heavy for the choice, or is sure to send the player by an earlier one. */
  private couldTake(later: Choice, earlier: readonly Choice[], load: readonly Id[]): boolean {
    const diverts = (choice: Choice): boolean =>
      choice.door === undefined &&
      choice.exists === ALWAYS &&
      loadLimitOf(choice) === undefined &&
      needsOf(choice).every((thing) => load.includes(thing));
    const limit = Math.min(loadLimitOf(later) ?? this.mostLoad, this.mostLoad);
    return weightOf(this.now, [...new Set(load)]) <= limit && !earlier.some(diverts);
  }
}
