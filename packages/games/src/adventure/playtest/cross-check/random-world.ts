import { chanceFrom, type Dice } from "@ludolog/core";
import type { WorldSpec } from "../../world-file/schema.ts";

/** A world as it is written, which `JSON.stringify` turns into a file. */
export type WrittenWorld = typeof WorldSpec.Encoded;
type Entry<Section extends "rooms" | "doors" | "objects" | "monsters" | "goals"> = NonNullable<
  WrittenWorld[Section]
>[string];
type Exit = NonNullable<Entry<"rooms">["then"]>;
type Choice = Extract<Exit, { readonly to: string }>;

/**
 * The chance that a world has each theme. A world with a few themes, used heavily, is far likelier
 * to turn on one of them than a world with a little of everything.
 */
const THEMES = {
  needs: 0.55,
  forks: 0.5,
  slides: 0.2,
  weight: 0.55,
  door: 0.3,
  dark: 0.3,
  boxes: 0.45,
  luggage: 0.4,
  monsters: 0.5,
  habits: 0.55,
  goals: 0.4,
  saved: 0.08,
  trimmings: 0.15,
};
type Theme = keyof typeof THEMES;

/** A small world. Each thing has its id as an alias, by which it can always be named. */
export const randomWorld = (seed: number): WrittenWorld =>
  new Author(chanceFrom(seed)("world")).world();

const byId = <Value>(ids: readonly string[], make: (id: string) => Value): Record<string, Value> =>
  Object.fromEntries(ids.map((id) => [id, make(id)]));

class Author {
  private readonly dice: Dice;
  private readonly themes: ReadonlySet<string>;
  private readonly rooms: readonly string[];
  private readonly objects: readonly string[];
  private readonly boxes: readonly string[];
  private readonly monsters: readonly string[];

  constructor(dice: Dice) {
    this.dice = dice;
    const themes = Object.entries(THEMES).filter(([, odds]) => dice.fraction() < odds);
    this.themes = new Set(themes.map(([theme]) => theme));
    this.rooms = ["hall", "yard", "loft"].slice(0, dice.pick([1, 2, 2, 2, 3]));
    this.objects = ["urn", "orb", "gem"].slice(0, dice.pick([1, 2, 2, 2, 3]));
    this.boxes = this.has("boxes") ? this.objects.slice(0, dice.pick([1, 1, 2])) : [];
    this.monsters = this.has("monsters") ? ["imp", "ogre"].slice(0, dice.pick([1, 1, 2])) : [];
  }

  world(): WrittenWorld {
    const { dice, rooms, objects } = this;
    return {
      title: "Random",
      start: "hall",
      health: 1 + dice.below(3),
      ...this.maybe("weight", 0.4, { carry: 1 + dice.below(3) }),
      ...this.maybe("trimmings", 0.5, { id: "random", intro: "Welcome." }),
      rooms: {
        ...byId(rooms, (id) => this.room(id)),
        home: { name: "Home", ends: "win" },
        pit: { name: "Pit", ends: "lose" },
      },
      objects: byId(objects, (id) => this.object(id)),
      monsters: byId(this.monsters, (id) => this.monster(id)),
      ...this.maybe("door", 1, { doors: { gate: { ...this.named("gate"), ...this.lid() } } }),
      ...this.maybe("goals", 1, {
        goals: { quest: this.goal(1), ...this.maybe("goals", 0.2, { errand: this.goal(0.5) }) },
      }),
      ...this.maybe("saved", 1, {
        progress: {
          ...{ moves: dice.below(9), score: 3, wounds: dice.below(2), cheated: false },
          ...{ seen: this.some(rooms), found: this.some(objects) },
          ...this.maybe("goals", 0.3, { reached: "quest" }),
        },
      }),
    };
  }

  private room(id: string): Entry<"rooms"> {
    const { dice, rooms } = this;
    const later = rooms.slice(rooms.indexOf(id) + 1);
    const anywhere = [...rooms, "pit"];
    // Where there are goals, a door to victory would make them idle.
    const onward = later[0] ?? (this.has("goals") ? "hall" : "home");
    const back = dice.pick([...rooms.filter((other) => other !== id), "hall"]);
    return {
      name: id,
      exits: {
        north: this.exit(onward, anywhere, onward === "home" ? 0.8 : 0.4),
        ...(dice.below(4) > 0 && { "ring bell": this.exit(back, anywhere, 0.2) }),
      },
      ...this.maybe("dark", 0.6, { dark: true }),
      // biome-ignore lint/suspicious/noThenProperty: It is the world file's field.
      ...this.maybe("slides", 0.5, { then: this.choice(dice.pick([...later, "pit"]), 0.9) }),
      ...this.maybe("trimmings", 0.5, {
        ...{ description: "Moss grows here.", brief: "Mossy.", points: 1 },
        scenery: { "moss/lichen": "It is damp." },
      }),
    };
  }

  private exit(to: string, detours: readonly string[], strictness: number): Exit {
    if (!this.has("forks") || this.dice.below(2) === 0) return this.choice(to, strictness);
    const fork = this.dice.shuffle([to, this.dice.pick(detours)]);
    return fork.map((room, index) => this.choice(room, index === 0 ? 0.8 : strictness / 2));
  }

  private choice(to: string, strictness: number): Choice {
    return {
      to,
      ...this.maybe("needs", strictness, { needs: this.some(this.objects) }),
      ...this.maybe("door", strictness * 0.7, { door: "gate" }),
      ...this.maybe("weight", strictness * 0.7, { carry: this.dice.below(3) }),
      ...this.maybe("trimmings", 0.3, { says: "Off.", refusal: "No.", hidden: true }),
      ...this.maybe("trimmings", 0.2, { aliases: "xyzzy" }),
    };
  }

  private object(id: string): Entry<"objects"> {
    const { dice, rooms, monsters, boxes } = this;
    const outer = boxes.filter((box) => this.objects.indexOf(box) < this.objects.indexOf(id));
    const place = dice.pick([dice.pick(rooms), ...outer, ...outer, ...monsters]);
    const isCarried = this.has("luggage") && !outer.includes(place) && dice.below(3) > 0;
    return {
      ...this.named(id),
      ...(isCarried ? { carried: true } : { in: place }),
      ...(dice.below(boxes.includes(id) || outer.includes(place) ? 3 : 12) === 0 && {
        fixed: true,
      }),
      ...(boxes.includes(id) &&
        dice.pick([{ container: true }, { surface: true }, this.lid(), this.lid()])),
      ...this.maybe("weight", 0.6, { weight: dice.pick([0, 0.5, 2, 2, 9]) }),
      ...this.maybe("dark", 0.6, { light: dice.pick(["on", "off", "off", "always"] as const) }),
      ...this.maybe("monsters", 0.4, { damage: dice.pick([0, 2, 2, 3]) }),
      ...this.maybe("trimmings", 0.4, { text: "Runes.", points: 2 }),
      ...this.maybe("trimmings", 0.3, { shows: dice.pick(rooms) }),
    };
  }

  private lid(): Pick<Entry<"doors">, "state" | "key"> {
    const state = this.dice.pick(["open", "closed", "closed", "locked"] as const);
    const hasKey = this.dice.below(4) < (state === "locked" ? 3 : 1);
    return { state, ...(hasKey && { key: this.dice.pick(this.objects) }) };
  }

  private monster(id: string): Entry<"monsters"> {
    const { dice, rooms } = this;
    const room = dice.pick(rooms);
    const odds = (): number => dice.pick([0.5, 0.5, 1]);
    return {
      ...this.named(id),
      in: room,
      ...{ health: 1 + dice.below(2), armour: dice.pick([0, 1, 1, 9]) },
      ...this.maybe("monsters", 0.6, { guards: "north" }),
      ...this.maybe("monsters", 0.4, { wants: dice.pick(this.objects) }),
      ...this.maybe("habits", 0.7, { wanders: odds() }),
      ...this.maybe("habits", 0.5, { steals: odds() }),
      ...this.maybe("habits", 0.3, { attacks: odds(), damage: dice.below(3) }),
      ...this.maybe("habits", 0.15, { roams: this.some(rooms), carry: dice.below(3) }),
      ...this.maybe("saved", 0.5, { wounds: 1 }),
      ...this.maybe("trimmings", 0.5, { parting: "Farewell.", points: 3 }),
    };
  }

  private goal(oddsOfWinning: number): Entry<"goals"> {
    const to = this.dice.pick([...this.rooms, ...this.boxes]);
    const others = this.objects.filter((id) => id !== to);
    return {
      bring: this.some(others.length > 0 ? others : this.objects),
      to,
      ...this.maybe("goals", oddsOfWinning, { ends: "win" }),
      ...this.maybe("trimmings", 0.5, { says: "Done.", points: 4 }),
    };
  }

  private named(id: string): Pick<Entry<"doors">, "name" | "aliases"> {
    return {
      name: id,
      aliases: id,
      ...this.maybe("trimmings", 0.7, {
        ...{ name: "odd idol", description: "It is odd.", article: "the", plural: "odd idola" },
      }),
    };
  }

  private has(theme: Theme): boolean {
    return this.themes.has(theme);
  }

  private maybe<const Fields>(theme: Theme, odds: number, fields: Fields): Fields | undefined {
    return this.has(theme) && this.dice.fraction() < odds ? fields : undefined;
  }

  private some(ids: readonly string[]): string[] {
    return this.dice.shuffle(ids).slice(0, this.dice.pick([1, 1, 2]));
  }
}
