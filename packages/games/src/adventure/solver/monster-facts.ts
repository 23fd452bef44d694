import { BARE_HANDS } from "../rules/combat.ts";
import { trailsFrom } from "../rules/monsters.ts";
import { contentsOf, placeOf, type Situation } from "../state.ts";
import { type Id, NOWHERE } from "../world/ids.ts";
import type { Monster } from "../world/world.ts";
import { ALWAYS, type Inference } from "./inference.ts";

const ANY_WANDERER = "any wanderer";

/** The rules for where monsters could go, what they could steal, and how they could be got rid of. */
export class MonsterFacts {
  private readonly now: Situation;
  private readonly facts: Inference;
  private readonly wanderers: ReadonlyMap<Id, Monster>;
  /** If there are too many wanderers to follow, they count as one that goes wherever any could. */
  private readonly areMerged: boolean;

  constructor(now: Situation, facts: Inference, mostPairs: number) {
    // Where any other monster goes makes no difference to what can be reached.
    const wanderers = [...now.world.monsters.values()].filter(
      ({ id, wanders, steals }) =>
        wanders > 0 &&
        placeOf(now, id) !== NOWHERE &&
        (steals > 0 || contentsOf(now, id).length > 0),
    );
    this.now = now;
    this.facts = facts;
    this.wanderers = new Map(wanderers.map((monster) => [monster.id, monster]));
    this.areMerged = wanderers.length * now.world.rooms.size > mostPairs;
  }

  /** The fact that the monster could be in the room. */
  at(monster: Id, room: Id): string {
    return `${this.subject(monster)} at ${room}`;
  }

  /** The fact that the player could be where the monster is, if only in the dark. */
  met(monster: Id): string {
    return `met ${this.subject(monster)}`;
  }

  addRules(): void {
    const { now, facts } = this;
    for (const monster of now.world.monsters.values()) {
      const { id, steals, wants, armour } = monster;
      const start = placeOf(now, id);
      if (start === NOWHERE) {
        facts.rule(`gone ${id}`);
        continue;
      }
      if (wants !== undefined) facts.rule(`gone ${id}`, `touches ${id}`, `has ${wants}`);
      facts.rule(`gone ${id}`, `touches ${id}`, `strikes for ${armour + 1}`);
      facts.rule(`touches ${id}`, `faces ${this.subject(id)}`);
      facts.rule(`inside ${id}`, `gone ${id}`);
      if (steals > 0) facts.rule(`robbed ${id}`);
      facts.rule(this.at(id, start));
      if (this.subject(id) === id) this.follow(monster, [start], this.wanderers.has(id));
    }
    this.followMerged();
    this.addWeaponRules();
  }

  private subject(monster: Id): string {
    return this.areMerged && this.wanderers.has(monster) ? ANY_WANDERER : monster;
  }

  private followMerged(): void {
    const all = [...this.wanderers.values()];
    const example = all.find(({ steals }) => steals > 0) ?? all[0];
    if (!this.areMerged || example === undefined) return;
    const starts = all.map(({ id }) => placeOf(this.now, id));
    this.follow({ ...example, roams: undefined }, starts, true);
  }

  private follow(monster: Monster, starts: readonly Id[], doesWander: boolean): void {
    const { now, facts } = this;
    const { id, steals } = monster;
    const range = new Set(starts);
    for (const room of range) {
      const there = this.at(id, room);
      facts.rule(this.met(id), there, `stays ${room}`);
      facts.rule(`faces ${this.subject(id)}`, there, `inside ${room}`);
      if (steals > 0) {
        facts.rule(`robbed ${room}`, there);
        facts.rule("meets thief", there, `inside ${room}`);
      }
      for (const { choice } of doesWander ? trailsFrom(now.world, monster, room) : []) {
        range.add(choice.to);
        facts.rule(this.at(id, choice.to), there, choice.door ? `open ${choice.door}` : ALWAYS);
      }
    }
  }

  /** Each strength implies the next one down, which spares a rule for each weapon and monster. */
  private addWeaponRules(): void {
    const { now, facts } = this;
    const strengths = new Set([BARE_HANDS]);
    facts.rule(`strikes for ${BARE_HANDS}`);
    for (const { armour } of now.world.monsters.values()) strengths.add(armour + 1);
    for (const { id, damage } of now.world.things.values()) {
      if (damage === undefined) continue;
      strengths.add(damage);
      facts.rule(`strikes for ${damage}`, `has ${id}`);
    }
    const descending = [...strengths].sort((a, b) => b - a);
    for (const [index, weaker] of descending.slice(1).entries()) {
      facts.rule(`strikes for ${weaker}`, `strikes for ${descending[index]}`);
    }
  }
}
