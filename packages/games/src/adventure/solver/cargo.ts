import { holdersOf, loadOf, weightOf } from "../rules/senses.ts";
import type { Situation } from "../state.ts";
import { type Choice, forksOf, type Id, isCertain, isKind, PLAYER } from "../world/world.ts";
import type { Logic } from "./logic.ts";

/** Following objects costs this many rules at most, give or take the number of exits in a room. */
const MOST_OBJECT_ROOMS = 100_000;

/**
 * Follows each object that is needed somewhere, to find the rooms that it could be brought to.
 * That shows a key to be on the wrong side of a one-way drop, or an anvil of a narrow gap.
 */
export class Cargo {
  private readonly now: Situation;
  private readonly logic: Logic;
  private readonly followed: ReadonlySet<Id>;
  private readonly mostLoad: number;

  constructor(now: Situation, logic: Logic) {
    const { rooms, things, goals, carry = Number.POSITIVE_INFINITY } = now.world;
    const needed = new Set([
      ...[...rooms.values()].flatMap((room) => forksOf(room).flat()).flatMap(({ needs }) => needs),
      ...[...things.values()].flatMap(({ id, key }) => (key && isKind("door", id) ? key : [])),
      ...[...goals.values()].flatMap(({ bring }) => bring),
    ]);
    this.now = now;
    this.logic = logic;
    this.followed = new Set([...needed].slice(0, MOST_OBJECT_ROOMS / rooms.size));
    // A world may start the player off with more than the limit.
    this.mostLoad = Math.max(carry, loadOf(now));
  }

  /** The fact that the player could be in the room with the thing. */
  holding(thing: Id, room: Id): string {
    return this.followed.has(thing) ? `${thing} brought to ${room}` : `has ${thing}`;
  }

  /** The ways in which a followed object could come to hand in this room. */
  pickUp(room: Id): void {
    const { now, logic } = this;
    for (const thing of this.followed) {
      const fact = this.holding(thing, room);
      const holders = holdersOf(now, thing);
      const monster = holders.find((holder) => isKind("monster", holder));
      const outermost = holders.at(-1) === PLAYER ? now.state.room : holders.at(-1);
      if (outermost === room) logic.rule(fact, `has ${thing}`, `at ${room}`);
      if (monster) logic.rule(fact, `has ${thing}`, `at ${room}`, `${monster} at ${room}`);
      if (now.world.monsters.size > 0) {
        logic.rule(fact, `has ${thing}`, `at ${room}`, `robbed ${room}`);
      }
    }
  }

  /** The rules for going by one of these choices, with and without each followed object. */
  travel(room: Id, choices: readonly Choice[], premises: readonly string[]): void {
    for (const [index, choice] of choices.entries()) {
      const { to, door, needs } = choice;
      const earlier = choices.slice(0, index);
      if (!this.couldTake(choice, earlier, needs)) continue;
      const conditions = [...premises, ...needs.map((thing) => this.holding(thing, room))];
      if (door !== undefined) conditions.push(`open ${door}`);
      this.logic.rule(`at ${to}`, ...conditions);
      for (const thing of this.followed) {
        if (!this.couldTake(choice, earlier, [...needs, thing])) continue;
        this.logic.rule(this.holding(thing, to), this.holding(thing, room), ...conditions);
      }
      if (isCertain(choice)) return;
    }
  }

  /** Not if the load is too heavy for the choice, or is sure to send the player by an earlier one. */
  private couldTake({ carry }: Choice, earlier: readonly Choice[], load: readonly Id[]): boolean {
    const diverts = (choice: Choice): boolean =>
      choice.door === undefined &&
      choice.carry === undefined &&
      choice.needs.every((thing) => load.includes(thing));
    const limit = Math.min(carry ?? this.mostLoad, this.mostLoad);
    return weightOf(this.now, [...new Set(load)]) <= limit && !earlier.some(diverts);
  }
}
