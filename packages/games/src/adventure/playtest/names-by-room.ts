import { examine } from "../actions/verbs/looking.ts";
import { verbIn } from "../language/lexicon.ts";
import { idsIn } from "../model/effect.ts";
import type { Id } from "../model/ids.ts";
import { PLAYER } from "../model/ids.ts";
import { wordsIn } from "../model/rule.ts";
import type { Situation } from "../model/state.ts";
import { doorsOf, everythingIn } from "../model/whereabouts.ts";
import { roomOf } from "../model/world.ts";
import type { Referent } from "../nouns/referents.ts";
import { answersTo, referentsOf } from "../nouns/referents.ts";
import { wordsForRoom } from "../nouns/surroundings.ts";

/** The words that `examine` could know in each room, at some time. */
export class NamesByRoom {
  private readonly now: Situation;
  private readonly here = new Map<Id, readonly Referent[]>();
  /** What a rule or its own legs may bring anywhere, and what the player starts with. */
  private readonly visitors: readonly Referent[];
  private readonly portables: readonly Referent[];
  private readonly ruled: ReadonlySet<string>;

  constructor(now: Situation) {
    const { world } = now;
    const moved = new Set(
      [...world.instances.values()]
        .flatMap(({ effects }) => effects)
        .flatMap((effect) =>
          effect.type === "move" || effect.type === "swap" ? idsIn(effect) : [],
        ),
    );
    const isRestless = (id: Id): boolean => {
      const { wanders, follows, round } = world.monsters.get(id) ?? {};
      return Boolean(wanders || follows || round);
    };
    const things = [...world.things.values()];
    const visitors = things
      .filter(({ id, isVehicle }) => moved.has(id) || isVehicle || isRestless(id))
      .map(({ id }) => id);
    const examinings = world.commandRules.groups
      .map(({ pattern }) => wordsIn(pattern.terms))
      .filter((words) => verbIn(words) === examine);
    this.now = now;
    this.visitors = referentsOf(now, [
      ...visitors,
      ...[PLAYER, ...visitors].flatMap((id) => everythingIn(now, id)),
    ]);
    this.portables = referentsOf(
      now,
      things.filter(({ portable }) => portable).map(({ id }) => id),
    );
    this.ruled = new Set(examinings.flat());
  }

  /** A text that changes may tell of anything that has been brought there. */
  isKnown(room: Id, word: string, isChanging: boolean): boolean {
    const { now } = this;
    const doors = doorsOf(roomOf(now.world, room));
    const here =
      this.here.get(room) ??
      referentsOf(now, [...doors, ...[room, ...doors].flatMap((id) => everythingIn(now, id))]);
    this.here.set(room, here);
    const groups = [here, this.visitors, isChanging ? this.portables : []];
    return (
      this.ruled.has(word) ||
      wordsForRoom(now, room).includes(word) ||
      groups.some((things) => things.some((thing) => answersTo(thing, word)))
    );
  }
}
