import { isReserved } from "../parser/sentences.ts";
import { wayOf, wordsOf } from "../parser/words.ts";
import { type Faults, quoted } from "./faults.ts";
import { choicesIn, each, holdsOf } from "./fields.ts";
import { loopsIn } from "./loops.ts";
import type { ExitSpec, NamedSpec, ObjectSpec, RoomSpec, WorldSpec } from "./schema.ts";
import { type Node, nodeAt, type Path } from "./yaml.ts";

type Section = "rooms" | "doors" | "objects" | "monsters" | "goals";

/** Finds the faults that only the whole world shows: names that lead nowhere, clashes and loops. */
export class References {
  private readonly spec: WorldSpec;
  private readonly root: Node;
  private readonly faults: Faults;

  constructor(spec: WorldSpec, root: Node, faults: Faults) {
    this.spec = spec;
    this.root = root;
    this.faults = faults;
  }

  check(): void {
    const { start, rooms, doors, objects, monsters, goals, progress } = this.spec;
    this.refer("rooms", start, [], "start");
    for (const [id, room] of rooms) this.room(room, ["rooms", id]);
    for (const [id, door] of doors ?? []) {
      this.named(door, ["doors", id]);
      this.refer("objects", door.key, ["doors", id], "key");
    }
    for (const [id, object] of objects ?? []) this.object(id, object, ["objects", id]);
    for (const [id, monster] of monsters ?? []) {
      const path = ["monsters", id];
      this.named(monster, path);
      this.refer("rooms", monster.in, path, "in");
      this.refer("rooms", monster.roams, path, "roams");
      this.refer("objects", monster.wants, path, "wants");
      this.guards(each(monster.guards), each(monster.roams ?? monster.in), monster.wanders, path);
      if (rooms.has(id)) this.clash(path, "a room");
    }
    for (const [id, goal] of goals ?? []) {
      this.refer("objects", goal.bring, ["goals", id], "bring");
      this.place(goal.to, ["goals", id, "to"], undefined);
      if (typeof goal.bring !== "string" && goal.bring.length === 0) {
        this.fault(["goals", id, "bring"], "a goal needs an object to bring");
      }
    }
    this.refer("rooms", progress?.seen, ["progress"], "seen");
    this.refer("objects", progress?.found, ["progress"], "found");
    this.refer("goals", progress?.reached, ["progress"], "reached");
    this.loops();
  }

  private room({ exits, then, scenery }: RoomSpec, path: Path): void {
    const ways = new Set<string>();
    for (const [word, exit] of exits ?? []) {
      const [way, place] = [wayOf(word), [...path, "exits", word]];
      if (way === "") this.keyFault(place, "an exit needs a word that the player can type");
      else if (ways.has(way)) this.keyFault(place, `duplicate exit: the room has ${quoted(way)}`);
      ways.add(way);
      this.exit(exit, place);
    }
    if (then !== undefined) this.exit(then, [...path, "then"]);
    for (const [names] of scenery ?? []) {
      if (names.split("/").every((name) => wordsOf(name).length > 0)) continue;
      this.keyFault([...path, "scenery", names], "scenery needs names that the player can type");
    }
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
    const { rooms, monsters } = this.spec;
    this.named(object, path);
    this.refer("objects", object.key, path, "key");
    this.refer("rooms", object.shows, path, "shows");
    if (object.in !== undefined) this.place(object.in, [...path, "in"], monsters);
    if ((object.in !== undefined) === (object.carried === true) && object.name !== "") {
      this.keyFault(path, `${quoted(id)} needs one place: either "in" or "carried: true"`);
    }
    this.lid(object, path);
    if (holdsOf(object) === undefined) return;
    if (rooms.has(id)) this.clash(path, "a room");
    else if (monsters?.has(id)) this.clash(path, "a monster");
  }

  private lid({ state, key, surface, container }: ObjectSpec, path: Path): void {
    if (key !== undefined && state === undefined) {
      this.fault([...path, "key"], `only a container with a "state" can have a key`);
    }
    if (surface && (container || state !== undefined)) {
      this.fault([...path, "surface"], "a surface can't also be a container");
    }
  }

  private named({ name }: NamedSpec, path: Path): void {
    if (name === "" || (/[\p{L}\p{N}]/u.test(name) && !isReserved(name))) return;
    this.fault([...path, "name"], `the player could not use ${quoted(name)} as a name`);
  }

  private guards(
    words: readonly string[],
    haunts: readonly string[],
    wanders: number | undefined,
    path: Path,
  ): void {
    const { rooms } = this.spec;
    if (words.length === 0 || wanders || !haunts.every((room) => rooms.has(room))) return;
    const ways = haunts.flatMap((room) => [...(rooms.get(room)?.exits?.keys() ?? [])].map(wayOf));
    for (const [index, word] of words.entries()) {
      if (word === "" || ways.includes(wayOf(word))) continue;
      const advice = this.faults.suggestion(word, () => ways);
      this.fault([...path, "guards", index], `its room has no exit ${quoted(word)}${advice}`);
    }
  }

  private place(name: string, path: Path, monsters: WorldSpec["monsters"]): void {
    const { rooms, objects } = this.spec;
    if (name === "" || rooms.has(name) || monsters?.has(name)) return;
    const object = objects?.get(name);
    if (object === undefined) {
      const advice = this.faults.suggestion(name, () =>
        [rooms, objects, monsters].flatMap((section) => [...(section?.keys() ?? [])]),
      );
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
      const advice = this.faults.suggestion(name, () => [...(known?.keys() ?? [])]);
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
      .filter(([, object]) => object.in !== undefined && !rooms.has(object.in))
      .map(([id, object]) => [id, each(object.in)] as const);
    for (const { first, route } of loopsIn(new Map(inside))) {
      this.fault(["objects", first, "in"], `these containers form a loop: ${route}`);
    }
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
