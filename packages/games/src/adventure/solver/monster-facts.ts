import { type Id, isA, NOWHERE } from "../model/ids.ts";
import { contentsOf, placeOf, type Situation } from "../model/state.ts";
import type { Monster } from "../model/world.ts";
import { trailsFrom } from "../turn/monsters.ts";
import { GIVEN, type Inference, NEVER } from "./inference.ts";

const ANY_WANDERER = "any wanderer";

/** The rules for where monsters could go, and what they could steal. */
export class MonsterFacts {
  readonly hasThief: boolean;
  /** The fact that the player could be where a thief is, and see. */
  readonly thiefMet: string;
  private readonly now: Situation;
  private readonly facts: Inference;
  /** Where rules move things, none is followed, and each may be anywhere. */
  private readonly rulesMove: boolean;
  private readonly wanderers: ReadonlyMap<Id, Monster>;
  /** If there are too many wanderers to follow, they count as one that goes wherever any could. */
  private readonly areMerged: boolean;

  constructor(now: Situation, facts: Inference, mostPairs: number, rulesMove: boolean) {
    const monsters = [...now.world.monsters.values()].filter(
      ({ id }) => rulesMove || placeOf(now, id) !== NOWHERE,
    );
    // Where any other monster goes makes no difference to what can be reached.
    const wanderers = monsters.filter(
      ({ id, wanders, steals }) => wanders > 0 && (steals > 0 || contentsOf(now, id).length > 0),
    );
    this.now = now;
    this.facts = facts;
    this.rulesMove = rulesMove;
    this.hasThief = monsters.some(({ steals }) => steals > 0);
    this.thiefMet = rulesMove ? GIVEN : "meets thief";
    this.wanderers = new Map(rulesMove ? [] : wanderers.map((monster) => [monster.id, monster]));
    this.areMerged = this.wanderers.size * now.world.rooms.size > mostPairs;
  }

  /** The fact that the monster could be in the room. */
  at(monster: Id, room: Id): string {
    return this.rulesMove ? GIVEN : `${this.subject(monster)} at ${room}`;
  }

  /** The fact that the player could be where the monster is, if only in the dark. */
  met(monster: Id): string {
    if (!isA("monster", monster)) return NEVER;
    return this.rulesMove ? GIVEN : `met ${this.subject(monster)}`;
  }

  /** The fact that a thief could take from the place, or leave things there. */
  robbed(place: Id): string {
    if (!this.hasThief) return NEVER;
    return this.rulesMove ? GIVEN : `robbed ${place}`;
  }

  addRules(): void {
    const { now, facts } = this;
    for (const monster of now.world.monsters.values()) {
      const { id, steals, wanders } = monster;
      const start = placeOf(now, id);
      facts.rule(`inside ${id}`, `near ${id}`);
      facts.rule(`free ${id}`, `strays ${id}`);
      if (wanders > 0 && !this.wanderers.has(id)) {
        facts.rule(`near ${id}`, start === NOWHERE ? `sent ${id}` : GIVEN);
      }
      if (this.rulesMove || start === NOWHERE) continue;
      facts.rule(`near ${id}`, `faces ${this.subject(id)}`);
      if (steals > 0) facts.rule(this.robbed(id));
      facts.rule(this.at(id, start));
      if (this.subject(id) === id) this.follow(monster, [start], this.wanderers.has(id));
    }
    this.followMerged();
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
      facts.rule(this.met(id), there, `at ${room}`);
      facts.rule(`faces ${this.subject(id)}`, there, `inside ${room}`);
      if (steals > 0) {
        facts.rule(this.robbed(room), there);
        facts.rule(this.thiefMet, there, `inside ${room}`);
      }
      for (const { choice } of doesWander ? trailsFrom(now.world, monster, room) : []) {
        range.add(choice.to);
        facts.rule(this.at(id, choice.to), there, choice.door ? `open ${choice.door}` : GIVEN);
      }
    }
  }
}
