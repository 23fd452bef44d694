/** Gives each room and thing the fields of its kinds, before any of them is read. */

import { wayOf } from "../model/words.ts";
import { type Faults, quoted } from "./faults.ts";
import { DoorSpec, KindSpec, ObjectSpec, PersonSpec, RoomSpec } from "./schema.ts";
import type { Node } from "./yaml.ts";
import { MOST_ALIASED } from "./yaml.ts";

const DEEPEST_KIND = 50;

const HEIRS = [
  ["rooms", "a room", RoomSpec.fields],
  ["doors", "a door", DoorSpec.fields],
  ["objects", "an object", ObjectSpec.fields],
  ["monsters", "a monster", PersonSpec.fields],
  ["people", "a person", PersonSpec.fields],
] as const;

type Fields = ReadonlyMap<string, Node>;

const NO_FIELDS: Fields = new Map();

const fieldsOf = (node: Node | undefined): Fields =>
  node?.value instanceof Map ? node.value : NO_FIELDS;

const itemsOf = (node: Node | undefined): readonly Node[] =>
  node === undefined || node.value === "" ? [] : Array.isArray(node.value) ? node.value : [node];

/** A field that is inherited keeps its place in the kind, so a fault in it is told there. */
export function withInheritance(root: Node, faults: Faults): Node {
  const world = new Map(fieldsOf(root));
  const heirs = new Heirs(fieldsOf(world.get("kinds")), faults);
  for (const [name, what, known] of HEIRS) {
    const section = world.get(name);
    const entries = [...fieldsOf(section)];
    if (!section || !entries.some(([, node]) => fieldsOf(node).has("kind"))) continue;
    const members = entries.map(([id, node]) => [id, heirs.heir(node, what, known)] as const);
    world.set(name, { ...section, value: new Map(members) });
  }
  return root.value instanceof Map ? { ...root, value: world } : root;
}

class Heirs {
  private readonly kinds: Fields;
  private readonly faults: Faults;
  /** Each kind's fields, with those of its own kinds. */
  private readonly resolved = new Map<string, Fields>();
  private readonly sizes = new Map<Node, number>();
  private size = 0;

  constructor(kinds: Fields, faults: Faults) {
    this.kinds = kinds;
    this.faults = faults;
    for (const name of kinds.keys()) this.resolve(name, []);
  }

  heir(node: Node, what: string, known: object): Node {
    const own = fieldsOf(node);
    if (!own.has("kind")) return node;
    const fields = this.inherited(own, []);
    for (const [field, { keyAt }] of fields) {
      if (own.has(field) || Object.hasOwn(known, field)) continue;
      fields.delete(field);
      if (!Object.hasOwn(KindSpec.fields, field)) continue;
      this.faults.add(keyAt, `${what} is of this kind, and can't have ${quoted(field)}`);
    }
    return { ...node, value: fields };
  }

  private resolve(name: string, heirs: readonly string[]): Fields {
    const fields =
      this.resolved.get(name) ?? this.inherited(fieldsOf(this.kinds.get(name)), [...heirs, name]);
    this.resolved.set(name, fields);
    return fields;
  }

  /** Its own fields come first, and then those of each kind in the order of its list. */
  private inherited(own: Fields, heirs: readonly string[]): Map<string, Node> {
    const fields = new Map(own);
    for (const { value, at } of itemsOf(own.get("kind"))) {
      if (typeof value !== "string") continue;
      const fault = this.faultIn(value, heirs);
      if (fault !== undefined) this.faults.add(at, fault);
      else this.inherit(fields, this.resolve(value, heirs), at);
    }
    return fields;
  }

  private faultIn(kind: string, heirs: readonly string[]): string | undefined {
    if (!this.kinds.has(kind)) {
      const advice = this.faults.suggestion(kind, () => this.kinds.keys());
      return `there is no kind ${quoted(kind)} in "kinds"${advice}`;
    }
    if (heirs.includes(kind)) return `these kinds form a loop: ${[...heirs, kind].join(" -> ")}`;
    if (heirs.length < DEEPEST_KIND) return undefined;
    return `kinds of kinds go deeper than the limit of ${DEEPEST_KIND}`;
  }

  private inherit(fields: Map<string, Node>, kind: Fields, at: number): void {
    if (this.size > MOST_ALIASED) return;
    const isOverruled = overruledBy(fields);
    for (const [field, node] of kind) {
      if (field === "kind" || isOverruled.has(field)) continue;
      const own = fields.get(field);
      fields.set(field, own === undefined ? node : combined(field, own, node));
      this.size += this.sizeOf(node);
    }
    if (this.size <= MOST_ALIASED) return;
    this.faults.add(at, `kinds hand down more than the limit of ${MOST_ALIASED} characters`);
  }

  private sizeOf(node: Node): number {
    const { value } = node;
    if (typeof value === "string") return value.length + 1;
    const size =
      this.sizes.get(node) ?? [...value.values()].reduce((sum, each) => sum + this.sizeOf(each), 1);
    this.sizes.set(node, size);
    return size;
  }
}

/** A thing has one place, and a name of its own has a plural of its own. */
function overruledBy(fields: Fields): ReadonlySet<string> {
  const hasPlace = ["in", "carried", "part-of"].some((field) => fields.has(field));
  return new Set([
    ...(hasPlace ? ["in", "carried"] : []),
    ...(fields.has("in") ? ["worn"] : []),
    ...(fields.has("name") ? ["plural"] : []),
  ]);
}

/** Aliases, exits, scenery and topics add up. Any other field of its own replaces the kind's. */
function combined(field: string, own: Node, inherited: Node): Node {
  if (field === "aliases") return { ...own, value: [...itemsOf(own), ...itemsOf(inherited)] };
  if (!/^(exits|scenery|topics)$/.test(field) || !(own.value instanceof Map)) return own;
  const namesIn = (key: string): string[] => key.split("/").map(wayOf);
  const taken = new Set([...own.value.keys()].flatMap(namesIn));
  const more = [...fieldsOf(inherited)].filter(
    ([key]) => !namesIn(key).some((name) => taken.has(name)),
  );
  return { ...own, value: new Map([...own.value, ...more]) };
}
