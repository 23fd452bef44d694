import { err, ok, type Result } from "neverthrow";
import type { Condition } from "../../model/condition.ts";
import { asWritten, HERE, type Id, idOf, isA, NOWHERE, PLAYER } from "../../model/ids.ts";
import { MOST } from "../../model/values.ts";
import { fileUnder } from "../../model/world.ts";
import { quoted } from "../faults.ts";
import { creatureNamed, holdsOf, ownerNamed, placeNamed } from "../fields.ts";
import { Kinds } from "../kinds.ts";
import type { WorldSpec } from "../schema.ts";

/** What is wrong with a condition, an effect or a command. */
export interface Mistake {
  readonly message: string;
  /** A name that may be a slip for one of these. They are listed only if the mistake is told. */
  readonly misspelt?: { readonly name: string; readonly among: () => Iterable<string> };
}

export type Read<Value> = Result<Value, Mistake>;

export const unknown = (kind: string, name: string, among: () => Iterable<string>): Read<never> =>
  err({ message: `there is no ${kind} ${quoted(name)}`, misspelt: { name, among } });

/** What a thing must be able to do, and the end of the message if it can't. */
const ABILITIES = {
  named: "",
  carried: "can't be carried: it is not an object",
  moved: "is a door, which has no place",
  worn: 'can\'t be worn: give it "wearable: true"',
  lit: 'is not a light: give it "light: off"',
  opened: 'doesn\'t open: give it "state: closed"',
  entered: 'can\'t be entered: give it "enterable: true"',
  filled: 'can\'t hold things: give it "container: true"',
} as const;
export type Ability = keyof typeof ABILITIES;

const unable = (id: Id, ability: Ability): Mistake => ({
  message: `${quoted(asWritten(id))} ${ABILITIES[ability]}`,
});

const keysOf = (...sections: readonly (ReadonlyMap<string, unknown> | undefined)[]): string[] =>
  sections.flatMap((section) => [...(section?.keys() ?? [])]);

/** What a name stands for: one thing or place, or those of a kind. */
export interface Group {
  readonly ids: readonly Id[];
  readonly kind?: string;
}

const only = (id: Id): Group => ({ ids: [id] });

/** Says what each name in a rule stands for. */
export class Glossary {
  readonly spec: WorldSpec;
  readonly kinds: Kinds;
  /** One on a large kind is worth reading only once. */
  readonly conditions = new Map<string, Read<Condition>>();
  /** Made when first needed, which in a world without rules is never. */
  private idsByName: Map<string, string[]> | undefined;

  constructor(spec: WorldSpec) {
    this.spec = spec;
    this.kinds = new Kinds(spec);
  }

  room(name: string): Read<Id> {
    const { rooms } = this.spec;
    if (rooms.has(name)) return ok(idOf("room", name));
    if (this.kinds.has(name))
      return err({ message: `${quoted(name)} is a kind, and this needs one room` });
    return unknown("room", name, () => rooms.keys());
  }

  /** A room or a region. */
  rooms(name: string): Read<Group> {
    const { rooms } = this.spec;
    if (rooms.has(name)) return ok(only(idOf("room", name)));
    if (!this.kinds.has(name))
      return unknown("room", name, () => [...rooms.keys(), ...this.kinds.names()]);
    const ids = this.kinds.rooms(name);
    return ids.length > 0
      ? ok({ ids, kind: name })
      : err({ message: `no room is of the kind ${quoted(name)}` });
  }

  /** Each section has its own ids, so there may be several. */
  thingsCalled(name: string): Id[] {
    const { spec } = this;
    return [
      ...(spec.objects?.has(name) ? [idOf("object", name)] : []),
      ...(spec.doors?.has(name) ? [idOf("door", name)] : []),
      ...(creatureNamed(spec, name) ? [idOf("monster", name)] : []),
    ];
  }

  /** The id of the only thing whose whole name this is. */
  idNamed(name: string): string | undefined {
    if (this.idsByName === undefined) {
      const { objects, doors, monsters, people } = this.spec;
      this.idsByName = new Map();
      for (const section of [objects, doors, monsters, people]) {
        for (const [id, thing] of section ?? [])
          fileUnder(this.idsByName, thing.name.toLowerCase(), id);
      }
    }
    const [id, rival] = this.idsByName.get(name.toLowerCase()) ?? [];
    return rival === undefined ? id : undefined;
  }

  ids(): string[] {
    const { objects, doors, monsters, people } = this.spec;
    return [...keysOf(objects, doors, monsters, people), ...this.kinds.names()];
  }

  thing(name: string, ability: Ability): Read<Id> {
    const things = this.thingsCalled(name);
    if (things.length === 0) return unknown("thing", name, () => this.ids());
    const [thing, rival] = things.filter((id) => this.canBe(ability, id));
    if (thing === undefined) return err(unable(things[0] ?? name, ability));
    if (rival === undefined) return ok(thing);
    return err({
      message: `two things have the id ${quoted(name)}: rename one, to tell them apart`,
    });
  }

  /** A thing, or those of a kind that are able. */
  things(name: string, ability: Ability): Read<Group> {
    if (!this.kinds.has(name)) return this.thing(name, ability).map(only);
    const all = this.kinds.things(name);
    const ids = all.filter((id) => this.canBe(ability, id));
    if (ids.length > 0) return ok({ ids, kind: name });
    const [first] = all;
    return err(
      first ? unable(first, ability) : { message: `no thing is of the kind ${quoted(name)}` },
    );
  }

  /** What an effect works on: one thing, or whichever of a kind the rule's command has caught. */
  target(
    { ids: [first = NOWHERE], kind }: Group,
    ability: Ability,
    caught: readonly string[],
  ): Read<Id> {
    if (kind === undefined) return ok(first);
    if (!caught.includes(kind)) {
      return err({
        message: `${quoted(kind)} is a kind, so this needs one of them: write its id, or name the kind in each of the rule's commands`,
      });
    }
    const misfit = this.kinds.things(kind).find((id) => !this.canBe(ability, id));
    return misfit ? err(unable(misfit, ability)) : ok(idOf("kind", kind));
  }

  isPlayer(name: string): boolean {
    return name === PLAYER && this.thingsCalled(name).length === 0 && !this.kinds.has(name);
  }

  /** What the player may be in or on. */
  seats(name: string): Read<Group> {
    const isRoom = name === HERE || this.spec.rooms.has(name) || this.kinds.rooms(name).length > 0;
    if (!isRoom) return this.things(name, "entered");
    return err({
      message: 'for the player, write the condition "at ROOM" or the effect "go ROOM"',
    });
  }

  private canBe(ability: Ability, id: Id): boolean {
    const name = asWritten(id);
    const object = isA("object", id) ? this.spec.objects?.get(name) : undefined;
    switch (ability) {
      case "named":
        return true;
      case "carried":
        return object !== undefined;
      case "moved":
        return !isA("door", id);
      case "worn":
        return Boolean(object?.wearable || object?.worn);
      case "lit":
        return object?.light !== undefined;
      case "opened":
        return isA("door", id) || object?.state !== undefined;
      case "entered":
        return Boolean(object?.enterable || object?.vehicle);
      case "filled":
        return isA("monster", id) || (object !== undefined && holdsOf(object) !== undefined);
    }
  }

  /** Things, and places that they could be in. */
  placement(name: string, where: string): Read<{ readonly things: Group; readonly places: Group }> {
    return this.things(name, "moved").andThen((things) => {
      const owner = this.ownerOf(things, where);
      return (owner ? ok(only(owner)) : this.places(where)).andThen((places) => {
        if (name === where && !things.kind && things.ids[0] === places.ids[0]) {
          return err({ message: `${quoted(name)} can't be in itself` });
        }
        const isOpenGround = (id: Id): boolean => isA("room", id) || id === HERE || id === NOWHERE;
        const monster = things.ids.find((id) => isA("monster", id));
        if (!monster || places.ids.every(isOpenGround)) return ok({ things, places });
        return err({
          message: `${quoted(asWritten(monster))} can only be in a room, "here" or "nowhere"`,
        });
      });
    });
  }

  /** A part can be on its owner, though that holds nothing else. */
  private ownerOf({ ids }: Group, name: string): Id | undefined {
    const isPart = (id: Id): boolean =>
      isA("object", id) && this.spec.objects?.get(asWritten(id))?.["part-of"] === name;
    return ids.every(isPart) ? ownerNamed(this.spec, name) : undefined;
  }

  private places(name: string): Read<Group> {
    const { spec } = this;
    const { rooms, objects, monsters, people } = spec;
    const object = objects?.get(name);
    if (rooms.has(name) || creatureNamed(spec, name) || (object && holdsOf(object))) {
      return ok(only(placeNamed(spec, name)));
    }
    if (this.kinds.rooms(name).length > 0) return this.rooms(name);
    if (this.kinds.has(name)) return this.things(name, "filled");
    const always = [HERE, PLAYER, NOWHERE];
    if (always.includes(name)) return ok(only(name));
    if (object) return err(unable(idOf("object", name), "filled"));
    return unknown("place", name, () => [
      ...keysOf(rooms, objects, monsters, people),
      ...this.kinds.names(),
      ...always,
    ]);
  }

  isVariable(name: string): boolean {
    return this.spec.vars?.has(name) ?? false;
  }

  variable(name: string, kind: "flag" | "counter"): Read<string> {
    const { vars } = this.spec;
    const value = vars?.get(name);
    if (value === undefined) {
      const message = `there is no ${kind} ${quoted(name)} in "vars"`;
      return err({ message, misspelt: { name, among: () => keysOf(vars) } });
    }
    // One whose value is at fault has been left as empty text, and is taken for either.
    if (typeof value !== (kind === "flag" ? "number" : "boolean")) return ok(name);
    const [is, start] = kind === "flag" ? ["counter", "false"] : ["flag", "0"];
    const advice = `Start it at ${start} to make it one`;
    return err({ message: `${quoted(name)} is a ${is}, not a ${kind}. ${advice}` });
  }
}

export function wholeNumber(text: string): Read<number> {
  if (/^\d+$/.test(text) && Number(text) <= MOST) return ok(Number(text));
  return err({ message: `${quoted(text)} must be a whole number from 0 to ${MOST}` });
}
