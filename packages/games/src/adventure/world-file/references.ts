import { counted } from "@ludolog/core";
import { isReserved } from "../language/sentences.ts";
import { asWritten, isA, NOWHERE } from "../model/ids.ts";
import { wayOf, wordsOf } from "../model/words.ts";
import { type Faults, quoted } from "./faults.ts";
import {
  choicesIn,
  creatureNamed,
  creaturesOf,
  each,
  holdsOf,
  homeOf,
  ownerNamed,
  pathOfRule,
  placeNamed,
  startingRoom,
  withChoices,
} from "./fields.ts";
import { Kinds } from "./kinds.ts";
import { loopsIn } from "./loops.ts";
import { hasForm } from "./phrases/read-text.ts";
import type { ExitSpec, NamedSpec, ObjectSpec, PersonSpec, RoomSpec, WorldSpec } from "./schema.ts";
import { type Node, nodeAt, type Path } from "./yaml.ts";

type Section = "rooms" | "doors" | "objects" | "goals";

/** Finds the faults that only the whole world shows: names that lead nowhere, clashes and loops. */
export class References {
  private readonly spec: WorldSpec;
  private readonly root: Node;
  private readonly faults: Faults;
  private readonly kinds: Kinds;

  constructor(spec: WorldSpec, root: Node, faults: Faults) {
    this.spec = spec;
    this.root = root;
    this.faults = faults;
    this.kinds = new Kinds(spec);
  }

  check(): void {
    const { rooms, doors, objects, goals, progress } = this.spec;
    this.start();
    for (const name of this.kinds.names()) this.kind(name);
    for (const [id, room] of rooms) this.room(room, ["rooms", id]);
    for (const [id, door] of doors ?? []) {
      this.named(door, ["doors", id]);
      this.refer("objects", door.key, ["doors", id], "key");
    }
    for (const [id, object] of objects ?? []) this.object(id, object, ["objects", id]);
    for (const [section, id, creature] of creaturesOf(this.spec)) {
      this.creature(id, creature, [section, id]);
    }
    for (const [id, goal] of goals ?? []) {
      this.refer("objects", goal.bring, ["goals", id], "bring");
      this.place(goal.to, ["goals", id, "to"], false);
      this.ending(goal, ["goals", id]);
      if (typeof goal.bring !== "string" && goal.bring.length === 0) {
        this.fault(["goals", id, "bring"], "a goal needs an object to bring");
      }
    }
    this.refer("rooms", progress?.seen, ["progress"], "seen");
    this.refer("objects", progress?.found, ["progress"], "found");
    this.refer("goals", progress?.reached, ["progress"], "reached");
    for (const [index, name] of each(progress?.beaten).entries()) {
      if (name === "" || creatureNamed(this.spec, name)) continue;
      this.fault(["progress", "beaten", index], `there is no monster or person ${quoted(name)}`);
    }
    if (progress?.menu && !this.hasMenu(progress.menu))
      this.fault(["progress", "menu"], `there is no rule ${quoted(progress.menu)} with a menu`);
    this.loops();
  }

  private start(): void {
    const { start, rooms, objects } = this.spec;
    const seat = rooms.has(start) ? undefined : objects?.get(start);
    if (seat === undefined) this.refer("rooms", start, [], "start");
    else if (!seat.enterable && !seat.vehicle)
      this.fault(
        ["start"],
        `${quoted(start)} is no room, and can't be entered: give it "enterable: true"`,
      );
    else if (startingRoom(this.spec) === undefined)
      this.fault(["start"], `${quoted(start)} must stand in a room`);
  }

  private kind(name: string): void {
    const { rooms, objects, doors } = this.spec;
    const isThing = objects?.has(name) || doors?.has(name) || creatureNamed(this.spec, name);
    if (!isThing && !rooms.has(name)) return;
    this.keyFault(
      ["kinds", name],
      `duplicate id: ${isThing ? "a thing" : "a room"} has it too, so a rule could mean either`,
    );
  }

  private hasMenu(number: string): boolean {
    const wanted = pathOfRule(number).join();
    return (this.spec.rules ?? [])
      .flatMap((rule, at) => withChoices(rule, ["rules", at]))
      .some(([{ menu }, path]) => menu !== undefined && path.join() === wanted);
  }

  private mentioned({ mentioned, topics }: PersonSpec, path: Path): void {
    const labels = [...(topics?.keys() ?? [])].flatMap((key) =>
      key.split("/").map((name) => name.trim()),
    );
    const { objects, doors } = this.spec;
    const names = labels.flatMap(
      (id) => (objects?.get(id) ?? doors?.get(id) ?? creatureNamed(this.spec, id))?.name ?? [],
    );
    const known = [...labels, ...names].map((name) => name.toLowerCase());
    for (const [index, name] of each(mentioned).entries()) {
      if (name === "" || known.includes(name.toLowerCase())) continue;
      this.fault(
        [...path, index],
        `there is no topic ${quoted(name)}${this.faults.suggestion(name, () => labels)}`,
      );
    }
  }

  private route({ route, wanders }: PersonSpec, path: Path): void {
    if (route === undefined) return;
    if (wanders) this.keyFault(path, 'one with a "route" can\'t also have "wanders"');
    const { length } = each(route.rooms);
    this.refer("rooms", route.rooms, path, "rooms");
    if (length === 0) this.fault([...path, "rooms"], "a route needs a room to go to");
    else if ((route.stop ?? 0) > length)
      this.fault([...path, "stop"], `this route has only ${counted(length, "stop")}`);
  }

  private part({ "part-of": owner }: ObjectSpec, path: Path): void {
    if (owner === undefined || ownerNamed(this.spec, owner)) return;
    const { objects, doors, monsters, people } = this.spec;
    const advice = this.advice(owner, () =>
      [objects, doors, monsters, people].flatMap((things) => [...(things?.keys() ?? [])]),
    );
    this.fault(
      [...path, "part-of"],
      `there is no object, door or person ${quoted(owner)}${advice}`,
    );
  }

  private creature(id: string, creature: PersonSpec, path: Path): void {
    const { rooms, monsters } = this.spec;
    this.named(creature, path);
    if (!rooms.has(creature.in) && this.spec.objects?.has(creature.in) && creature.in !== NOWHERE) {
      this.fault(
        [...path, "in"],
        `${quoted(id)} can only be in a room. Give it an "appearance" to say where it sits`,
      );
    } else if (creature.in !== NOWHERE || placeNamed(this.spec, NOWHERE) !== NOWHERE) {
      this.refer("rooms", creature.in, path, "in");
    }
    const roams = each(creature.roams).map((name) =>
      this.kinds.rooms(name).length > 0 ? "" : name,
    );
    this.refer("rooms", roams, path, "roams");
    this.route(creature, [...path, "route"]);
    if (creature.mentioned) this.mentioned(creature, [...path, "mentioned"]);
    this.refer("objects", creature.wants, path, "wants");
    this.guards(
      each(creature.guards),
      each(creature.roams ?? creature.in),
      Boolean(creature.wanders || creature.route || creature.follows),
      path,
    );
    this.typable(creature.topics, [...path, "topics"], "a topic");
    if (rooms.has(id)) this.clash(path, "a room");
    else if (path[0] === "people" && monsters?.has(id)) this.clash(path, "a monster");
  }

  private ending({ ends, ending }: Pick<RoomSpec, "ends" | "ending">, path: Path): void {
    if (ending === undefined || ends !== undefined) return;
    this.keyFault([...path, "ending"], 'this names an ending, but there is no "ends"');
  }

  /** For keys such as `weeds/nettles`. */
  private typable(
    entries: ReadonlyMap<string, unknown> | undefined,
    path: Path,
    kind: string,
  ): void {
    for (const names of entries?.keys() ?? []) {
      if (names.split("/").every((name) => wordsOf(name).length > 0)) continue;
      this.keyFault([...path, names], `${kind} needs names that the player can type`);
    }
  }

  private room(room: RoomSpec, path: Path): void {
    const { exits, then, scenery } = room;
    this.ending(room, path);
    const ways = new Set<string>();
    for (const [word, exit] of exits ?? []) {
      const way = wayOf(word);
      const place = [...path, "exits", word];
      if (way === "") this.keyFault(place, "an exit needs a word that the player can type");
      else if (ways.has(way)) this.keyFault(place, `duplicate exit: the room has ${quoted(way)}`);
      ways.add(way);
      this.exit(exit, place);
    }
    if (then !== undefined) this.exit(then, [...path, "then"]);
    this.typable(scenery, [...path, "scenery"], "scenery");
  }

  private exit(exit: ExitSpec, path: Path): void {
    const choices = choicesIn(exit);
    if (choices.length === 0) this.fault(path, "this leads nowhere: the list is empty");
    for (const [index, { to, door, needs }] of choices.entries()) {
      const place = Array.isArray(exit) ? [...path, index] : path;
      this.refer("rooms", to, place, "to");
      this.refer("doors", door, place, "door");
      this.refer("objects", needs, place, "needs");
    }
  }

  private object(id: string, object: ObjectSpec, path: Path): void {
    const { rooms, monsters, people } = this.spec;
    this.named(object, path);
    this.refer("objects", object.key, path, "key");
    this.refer("rooms", object.shows, path, "shows");
    if (object.in !== undefined) this.place(object.in, [...path, "in"], true);
    this.part(object, path);
    const places = Number(object.in !== undefined) + Number(object.carried === true);
    if (places !== 1 && !(places === 0 && object["part-of"]) && object.name !== "") {
      this.keyFault(path, `${quoted(id)} needs one place: either "in" or "carried: true"`);
    }
    if (object.worn && !object.carried) {
      this.fault([...path, "worn"], 'what is worn needs "carried: true"');
    }
    if (object.vehicle && object.enterable === false)
      this.fault([...path, "enterable"], "a vehicle is always enterable");
    if (object.vehicle && object.carried && object.fixed === undefined)
      this.fault([...path, "carried"], 'a vehicle that can be carried needs "fixed: false"');
    this.lid(object, path);
    if (holdsOf(object) === undefined) return;
    if (rooms.has(id)) this.clash(path, "a room");
    else if (monsters?.has(id)) this.clash(path, "a monster");
    else if (people?.has(id)) this.clash(path, "a person");
  }

  private lid(object: ObjectSpec, path: Path): void {
    const { state, key, surface, container, capacity } = object;
    if (capacity !== undefined && holdsOf(object) === undefined) {
      this.fault([...path, "capacity"], "only a container or a surface can have a capacity");
    }
    if (key !== undefined && state === undefined) {
      this.fault([...path, "key"], `only a container with a "state" can have a key`);
    }
    if (surface && (container || state !== undefined)) {
      this.fault([...path, "surface"], "a surface can't also be a container");
    }
  }

  private named({ name }: NamedSpec, path: Path): void {
    if (hasForm(name))
      this.faults.addSlip({
        at: nodeAt(this.root, [...path, "name"]).at,
        message: "a thing's name can't change: swap it for another thing",
        isCertain: true,
      });
    if (name === "" || (/[\p{L}\p{N}]/u.test(name) && !isReserved(name))) return;
    this.fault([...path, "name"], `the player could not use ${quoted(name)} as a name`);
  }

  private guards(
    words: readonly string[],
    haunts: readonly string[],
    movesAbout: boolean,
    path: Path,
  ): void {
    const { rooms, rules, progress } = this.spec;
    // By the time of a save, a rule may have moved it to any room.
    if (
      words.length === 0 ||
      movesAbout ||
      (rules && progress) ||
      !haunts.every((room) => rooms.has(room))
    )
      return;
    const ways = haunts.flatMap((room) => [...(rooms.get(room)?.exits?.keys() ?? [])].map(wayOf));
    for (const [index, word] of words.entries()) {
      if (word === "" || ways.includes(wayOf(word))) continue;
      const advice = this.faults.suggestion(word, () => ways);
      this.fault([...path, "guards", index], `its room has no exit ${quoted(word)}${advice}`);
    }
  }

  /** An object may also start with a monster, or offstage. A goal can't end there. */
  private place(name: string, path: Path, isStart: boolean): void {
    const { spec } = this;
    const { rooms, objects } = spec;
    if (name === "" || rooms.has(name)) return;
    if (isStart && (creatureNamed(spec, name) || placeNamed(spec, name) === NOWHERE)) return;
    const object = objects?.get(name);
    if (object === undefined) {
      const advice = this.advice(name, () => [
        ...[rooms, objects].flatMap((section) => [...(section?.keys() ?? [])]),
        ...(isStart ? [...creaturesOf(spec).map(([, id]) => id), NOWHERE] : []),
      ]);
      this.fault(path, `there is no room or container ${quoted(name)}${advice}`);
    } else if (holdsOf(object) === undefined) {
      this.fault(path, `${quoted(name)} can't hold things: give it "container: true"`);
    }
  }

  private refer(
    section: Section,
    names: string | readonly string[] | undefined,
    path: Path,
    field: string,
  ): void {
    const known = this.spec[section];
    each(names).forEach((name, index) => {
      if (name === "" || known?.has(name)) return;
      const advice = this.advice(name, () => [...(known?.keys() ?? [])]);
      const role = field === "key" ? " to be the key" : "";
      const message = `there is no ${section.slice(0, -1)} ${quoted(name)}${role}${advice}`;
      this.fault([...path, field, index], message);
    });
  }

  private loops(): void {
    const { rooms, objects } = this.spec;
    const onward = [...rooms]
      .filter(([, room]) => room.then !== undefined)
      .map(([id, room]) => [id, choicesIn(room.then).map(({ to }) => to)] as const);
    for (const { first, route } of loopsIn(new Map(onward))) {
      this.fault(["rooms", first, "then"], `these "then" rooms form a loop: ${route}`);
    }
    const inside = [...(objects ?? [])]
      .map(([id, object]) => [id, homeOf(this.spec, { ...object, offstage: false })] as const)
      .filter(([, home]) => isA("object", home))
      .map(([id, home]) => [id, [asWritten(home)]] as const);
    for (const { first, route } of loopsIn(new Map(inside))) {
      const isPart = objects?.get(first)?.in === undefined;
      this.fault(
        ["objects", first, isPart ? "part-of" : "in"],
        `these ${isPart ? "parts" : "containers"} form a loop: ${route}`,
      );
    }
  }

  private advice(name: string, known: () => Iterable<string>): string {
    return this.kinds.has(name)
      ? ". That is a kind, and this needs an id"
      : this.faults.suggestion(name, known);
  }

  private clash(path: Path, other: string): void {
    this.keyFault(path, `duplicate id: ${other} has it too, so "in" could mean either`);
  }

  private fault(path: Path, message: string): void {
    this.faults.add(nodeAt(this.root, path).at, message);
  }

  private keyFault(path: Path, message: string): void {
    this.faults.add(nodeAt(this.root, path).keyAt, message);
  }
}
