import * as HashMap from "effect/HashMap";
import * as HashSet from "effect/HashSet";
import { DUMP_SCHEMA, dump, realMapTag } from "js-yaml";
import { asWritten, type Id, idOf, isA, NOWHERE, PLAYER } from "../model/ids.ts";
import type { AdventureState, Situation } from "../model/state.ts";
import type { World } from "../model/world.ts";
import { thingOf } from "../model/world.ts";
import { creatureNamed, isBeaten, placeNamed } from "./fields.ts";
import { readWorldFile } from "./load.ts";
import type { ObjectSpec, PersonSpec, RuleSpec, WorldSpec } from "./schema.ts";

/** A field that is `undefined` is taken out. */
type Changes<Spec> = { readonly [Field in keyof Spec]?: Spec[Field] | undefined };

/** A world file that is being brought up to date. */
class SavedFile {
  readonly world: World;
  spec: WorldSpec;
  private readonly progressed: Changes<WorldSpec["progress"]> & object = {};
  private readonly things = new Map<Id, Changes<ObjectSpec & PersonSpec>>();

  constructor(world: World) {
    this.world = world;
    // The same text has loaded once, so it has no fault.
    this.spec = readWorldFile({ name: "", text: world.source }, "log")._unsafeUnwrap().spec;
  }

  set(fields: Partial<WorldSpec>): void {
    this.spec = { ...this.spec, ...fields };
  }

  progress(fields: Changes<WorldSpec["progress"]>): void {
    Object.assign(this.progressed, fields);
  }

  thing(id: Id, changes: Changes<ObjectSpec & PersonSpec>): void {
    this.things.set(id, { ...this.things.get(id), ...changes });
  }

  text(): string {
    const { doors, objects, monsters, people } = this.spec;
    const amended = (kind: string, section: ReadonlyMap<string, object> | undefined): unknown =>
      section &&
      new Map(
        [...section].map(([id, spec]) => [id, { ...spec, ...this.things.get(`${kind}:${id}`) }]),
      );
    // Each thing has all its fields by now, and must not inherit again one that play has taken away.
    const kinds = [...(this.spec.kinds ?? [])].map(
      ([id, { kind, name, article, plural }]) => [id, { kind, name, article, plural }] as const,
    );
    const saved = {
      ...this.spec,
      kinds: this.spec.kinds && new Map(kinds),
      doors: amended("door", doors),
      objects: amended("object", objects),
      monsters: amended("monster", monsters),
      people: amended("monster", people),
      progress: { ...this.spec.progress, ...this.progressed },
    };
    const schema = DUMP_SCHEMA.withTags(realMapTag);
    return dump(saved, { schema, noRefs: true, lineWidth: 100, skipInvalid: true });
  }
}

const NOT_SAVED = (): void => {};

/** How each piece of the state goes into the file. A new piece won't compile until it is here. */
const WRITERS: Record<keyof AdventureState, (file: SavedFile, state: AdventureState) => void> = {
  room: (file, { room }) => file.set({ start: asWritten(room) }),
  within: (file, { within }) => within && file.set({ start: asWritten(within) }),
  places: (file, { places }) =>
    HashMap.forEach(places, (place, id) => file.thing(id, placed(file, id, place))),
  openings: (file, { openings }) =>
    HashMap.forEach(openings, (state, id) => file.thing(id, { state })),
  lights: (file, { lights }) =>
    HashMap.forEach(lights, (on, id) => file.thing(id, { light: on ? "on" : "off" })),
  wounds: (file, state) =>
    HashMap.forEach(state.wounds, (wounds, id) => file.thing(id, { wounds: wounds || undefined })),
  worn: (file, state) =>
    HashMap.forEach(state.worn, (worn, id) =>
      file.thing(id, { wearable: true, worn: worn || undefined }),
    ),
  disturbed: (file, { disturbed }) =>
    HashSet.forEach(disturbed, (id) =>
      file.thing(id, {
        appearance: undefined,
        ...(thingOf(file.world, id).portable && { listed: undefined }),
      }),
    ),
  stops: (file, { stops }) => {
    for (const [id, stop] of stops ?? []) {
      const { route } = creatureNamed(file.spec, asWritten(id)) ?? {};
      if (route) file.thing(id, { route: { ...route, stop: stop + 1 } });
    }
  },
  mentioned: (file, state) => {
    for (const [id, mentioned] of state.mentioned ?? []) file.thing(id, { mentioned });
  },
  shown: (file, { shown }) =>
    shown && file.progress({ shown: new Map([...(file.spec.progress?.shown ?? []), ...shown]) }),
  menu: (file, { menu }) => {
    const caught = menu?.caught.map(({ kind, thing }) => [kind, asWritten(thing)] as const);
    file.progress({
      menu: menu && asWritten(menu.rule),
      caught: caught?.length ? new Map(caught) : undefined,
    });
  },
  variables: (file, { variables }) => {
    if (file.spec.vars) file.set({ vars: new Map([...file.spec.vars, ...variables]) });
  },
  spent: (file, { spent }) => {
    const marked = <Spec extends RuleSpec>(rule: Spec, id: Id): Spec => ({
      ...rule,
      ...(rule.menu && { menu: rule.menu.map((choice, at) => marked(choice, `${id}.${at + 1}`)) }),
      ...(HashSet.has(spent, id) && { spent: true }),
    });
    const rules = file.spec.rules?.map((rule, at) => marked(rule, idOf("rule", String(at + 1))));
    if (rules) file.set({ rules });
  },
  hintsGiven: (file, { hintsGiven }) => {
    const counts = new Map(hintsGiven);
    const hints = file.spec.hints?.map((hint, at) => {
      const given = counts.get(at);
      return given === undefined ? hint : { ...hint, given };
    });
    if (hints) file.set({ hints });
  },
  moves: (file, { moves }) => file.progress({ moves }),
  score: (file, { score }) => file.progress({ score }),
  health: (file, { health }) => file.progress({ wounds: file.world.health - health }),
  cheated: (file, { cheated }) => file.progress({ cheated }),
  known: (file, { known }) => {
    const { rooms, things, goals } = file.world;
    const among = (ids: Iterable<Id>): string[] =>
      [...ids].filter((id) => HashSet.has(known, id)).map(asWritten);
    const beaten = among(file.world.monsters.keys());
    file.progress({
      seen: among(rooms.keys()),
      found: among([...things.keys()].filter((id) => isA("object", id))),
      reached: among(goals.keys()),
      ...(beaten.length > 0 && { beaten }),
    });
  },
  // Only routes count them.
  ticks: (file, { ticks }) =>
    ticks > 0 && file.world.walkers.length > 0 && file.progress({ ticks }),
  // It follows from `places`.
  contents: NOT_SAVED,
  // The engine doesn't save a game that has ended.
  ending: NOT_SAVED,
  recorded: NOT_SAVED,
  // These belong to the session, and the manual says that a save starts without them.
  cameFrom: NOT_SAVED,
  journal: NOT_SAVED,

  rolls: NOT_SAVED,
  plan: NOT_SAVED,
  conversation: NOT_SAVED,
};

function placed({ spec, world }: SavedFile, id: Id, place: Id): Changes<ObjectSpec & PersonSpec> {
  // Where the world has a place of its own called "nowhere", that word won't do.
  if (place === NOWHERE && placeNamed(spec, NOWHERE) !== NOWHERE) return { offstage: true };
  const where = { in: asWritten(place), carried: undefined, offstage: undefined };
  if (place === thingOf(world, id).owner) return { ...where, in: undefined };

  if (place === PLAYER) return { ...where, in: undefined, carried: true };
  // A file's own `wounds` may be what kept it away. Any that it has now are written after this.
  return isA("monster", id) && isBeaten(spec, asWritten(id))
    ? { ...where, wounds: undefined }
    : where;
}

/** The world file again, with everything where the player left it. */
export function savedWorld({ world, state }: Situation): string {
  const file = new SavedFile(world);
  for (const write of Object.values(WRITERS)) write(file, state);
  return file.text();
}
