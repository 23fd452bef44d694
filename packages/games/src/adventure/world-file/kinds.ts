import type { Id } from "../model/ids.ts";
import { idOf, isA } from "../model/ids.ts";
import { fileUnder } from "../model/world.ts";
import { each } from "./fields.ts";
import type { RoomSpec, WorldSpec } from "./schema.ts";

/** What is of which kind. */
export class Kinds {
  private readonly spec: WorldSpec;
  private readonly members = new Map<string, Id[]>();

  constructor(spec: WorldSpec) {
    this.spec = spec;
    if (spec.kinds === undefined) return;
    const { rooms, objects, doors, monsters, people } = spec;
    const sections = [
      ["room", rooms],
      ["object", objects],
      ["door", doors],
      ["monster", monsters],
      ["monster", people],
    ] as const;
    for (const [section, entries] of sections) {
      for (const [name, entry] of entries ?? []) {
        for (const kind of this.of(entry)) fileUnder(this.members, kind, idOf(section, name));
      }
    }
  }

  has(kind: string): boolean {
    return this.spec.kinds?.has(kind) ?? false;
  }

  names(): string[] {
    return [...(this.spec.kinds?.keys() ?? [])];
  }

  /** Its kinds, and the kinds of those. */
  of({ kind }: Pick<RoomSpec, "kind">): readonly string[] {
    if (kind === undefined) return each(kind);
    const kinds = new Set(each(kind));
    for (const name of kinds)
      for (const more of each(this.spec.kinds?.get(name)?.kind)) kinds.add(more);
    return [...kinds];
  }

  rooms(kind: string): Id[] {
    return this.members.get(kind)?.filter((id) => isA("room", id)) ?? [];
  }

  things(kind: string): Id[] {
    return this.members.get(kind)?.filter((id) => !isA("room", id)) ?? [];
  }
}
