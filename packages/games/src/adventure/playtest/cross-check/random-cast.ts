import { chanceFrom, type Dice } from "@ludolog/core";
import { randomWorld, type WrittenWorld } from "./random-world.ts";

type WrittenRule = NonNullable<WrittenWorld["rules"]>[number];
type Section<Name extends "rooms" | "objects" | "people"> = Record<
  string,
  NonNullable<WrittenWorld[Name]>[string]
>;

/** A world whose win turns on a few of seats, vehicles, parts, people, menus, numbers and kinds. */
export const randomCastWorld = (seed: number): WrittenWorld =>
  new Director(chanceFrom(seed)("cast"), randomWorld(seed)).world();

const THEMES = [
  "seat",
  "vehicle",
  "part",
  "follower",
  "route",
  "menu",
  "number",
  "kind",
  "synonym",
] as const;

class Director {
  private readonly dice: Dice;
  private readonly plain: WrittenWorld;
  private readonly roomIds: readonly string[];
  private readonly rooms: Section<"rooms">;
  private readonly objects: Section<"objects">;
  private readonly people: Section<"people"> = {};
  private readonly rules: WrittenRule[] = [];
  private verbs: WrittenWorld["verbs"];
  private start = "hall";
  /** What the themes give a win to ask for, and a rule to do. */
  private readonly facts: string[] = [];
  private readonly effects: string[] = ["set flag", "clear flag"];

  constructor(dice: Dice, plain: WrittenWorld) {
    this.dice = dice;
    this.plain = plain;
    this.rooms = { ...plain.rooms, home: { name: "Home", ends: "lose" } };
    this.objects = { ...plain.objects };
    this.roomIds = Object.keys(this.rooms).filter((id) => !this.rooms[id]?.ends);
  }

  world(): WrittenWorld {
    const { dice } = this;
    const { goals, progress, monsters = {}, ...plain } = this.plain;
    for (const theme of dice.shuffle(THEMES).slice(0, dice.pick([1, 1, 2, 2, 3]))) this[theme]();
    const asked = [this.fact(), ...this.some(0.5, [this.fact(), `at ${this.room()}`])];
    const way = dice.pick<WrittenRule>([{ command: "bow" }, { command: "bow" }, {}]);
    const meddling = this.some(0.6, [{ command: "hum", do: dice.pick(this.effects) }]);
    const deadline = [{ do: "add 1 to time" }, { if: `time >= ${3 + dice.below(3)}`, do: "lose" }];
    const trimmings = this.trimmings();
    const isHostile = dice.below(3) === 0;
    const isByGoal = this.objects.cart !== undefined && dice.below(4) === 0;
    return {
      ...plain,
      start: this.start,
      vars: { flag: false, code: 0, time: 0 },
      kinds: { toy: {}, zone: { description: "{one of: Flat.|Wet.} {in turn: Hm.|Ho.}" } },
      ...(this.verbs && { verbs: this.verbs }),
      rooms: this.rooms,
      objects: this.objects,
      // Few worlds with chance in them can be searched to the end.
      monsters: {
        ...Object.fromEntries(
          Object.entries(monsters).map(([id, { wanders, steals, attacks, ...rest }]) => [
            id,
            dice.below(5) === 0 ? { ...rest, wanders: 0.5 } : rest,
          ]),
        ),
        ...(isHostile && this.people),
      },
      people: isHostile ? {} : this.people,
      ...(isByGoal && { goals: { tow: { bring: "cart", to: this.room(), ends: "win" } } }),
      rules: [
        ...this.rules,
        ...meddling,
        ...(isByGoal ? [] : [{ ...way, if: asked, do: "win" }]),
        ...(dice.below(3) === 0 ? deadline : []),
      ],
      ...trimmings,
    };
  }

  private seat(): void {
    const { dice } = this;
    const shape = dice.pick([
      { surface: true },
      { surface: true },
      {},
      { state: "closed" },
      { state: "locked" },
    ] as const);
    const place = dice.pick([this.room(), this.room(), ...this.holders()]);
    this.objects.stool = {
      name: "stool",
      in: place,
      enterable: true,
      ...shape,
      fixed: dice.below(2) === 0,
    };
    if (place === "hall" && dice.below(3) === 0) this.start = "stool";
    if (dice.below(3) === 0) this.objects.pip = { name: "pip", in: "stool" };
    this.facts.push(
      "player in stool",
      "player in stool",
      `seen ${this.room()}`,
      this.objects.pip ? "carrying pip" : "near stool",
    );
    this.effects.push(
      "move player to stool",
      "move player to here",
      `move stool to ${this.room()}`,
    );
    this.gate("player in stool");
    const blocked = dice.pick(["enter stool", "exit stool", "sit on stool"]);
    this.rules.push(...this.some(0.3, [{ command: blocked, if: "not flag" }]));
    const followed = dice.pick([
      "enter stool",
      "exit stool",
      "sit on stool",
      "climb stool",
      "go out",
    ]);
    if (dice.below(3) === 0) this.setFlag({ after: followed });
  }

  private vehicle(): void {
    const { dice } = this;
    const shape = dice.pick([
      {},
      {},
      { surface: true },
      { state: "closed" },
      { fixed: false },
    ] as const);
    this.objects.cart = { name: "cart", in: this.room(), vehicle: true, ...shape };
    if (dice.below(3) === 0)
      this.objects.pip = { name: "pip", in: "cart", fixed: true, light: "on" };
    this.facts.push(`cart in ${this.room()}`, "near cart", "player in cart", `seen ${this.room()}`);
    this.effects.push(`go ${this.room()}`, "move cart to nowhere", "move player to cart");
    this.gate("player in cart");
    if (dice.below(4) === 0) this.setFlag({ after: "row north" });
  }

  private part(): void {
    const { dice, plain } = this;
    const owner = dice.pick(Object.keys({ ...this.objects, ...plain.doors, ...plain.monsters }));
    const shape = dice.pick([
      {},
      {},
      { container: true },
      { state: "closed" },
      { light: "on" },
    ] as const);
    this.objects.knob = {
      name: "knob",
      "part-of": owner,
      ...shape,
      ...(dice.below(6) === 0 && { in: "nowhere" }),
    };
    if ("container" in shape || "state" in shape) this.objects.nut = { name: "nut", in: "knob" };
    this.facts.push(
      "near knob",
      "carrying knob",
      `knob in ${owner}`,
      this.objects.nut ? "carrying nut" : "near knob",
    );
    this.effects.push("move knob to here", `move knob to ${owner}`);
    if (dice.below(3) === 0) this.setFlag({ command: "rub knob" });
    const needs = dice.pick([this.objects.nut ? "nut" : "knob", this.object()]);
    if (dice.below(3) === 0) this.amendRoom({ exits: { north: { to: this.room(), needs } } });
  }

  private follower(): void {
    const follows = this.dice.pick([
      true,
      true,
      "flag",
      `carrying ${this.object()}`,
      `not at ${this.room()}`,
    ]);
    this.person({ follows, ...(this.dice.below(4) === 0 && { roams: this.room() }) });
  }

  private route(): void {
    const { dice } = this;
    const rooms = Array.from({ length: 2 + dice.below(2) }, () => this.room());
    const pause = dice.pick([{}, {}, { if: "not flag" }, { if: `at ${this.room()}` }, { stop: 2 }]);
    this.person({ route: { rooms, every: 1 + dice.below(2), ...pause } });
  }

  private person(habit: Partial<Section<"people">[string]>): void {
    const { dice } = this;
    const guard = dice.below(3) === 0 && { guards: "north" };
    this.people.pal = { name: "pal", in: this.room(), ...this.people.pal, ...habit, ...guard };
    if (dice.below(4) === 0) this.objects.wisp = { name: "wisp", in: "pal", light: "on" };
    this.facts.push("near pal", `pal in ${this.room()}`, `seen ${this.room()}`);
    this.effects.push(`move pal to ${this.room()}`, `go ${this.room()}`);
  }

  private menu(): void {
    const { dice } = this;
    const choice = (depth: number): NonNullable<WrittenRule["menu"]>[number] => ({
      text: "Well?",
      ...dice.pick([{}, {}, { if: "flag" }, { if: "not flag" }, { if: `at ${this.room()}` }]),
      ...dice.pick([
        {},
        {},
        { once: true },
        { once: true, spent: dice.below(3) === 0, say: "So." },
      ]),
      ...dice.pick([
        { do: "set flag" },
        { do: dice.pick(this.effects) },
        { do: "lose", ending: "Rude" },
        depth === 0 ? { menu: [choice(1), choice(1)] } : {},
      ]),
    });
    const opener = dice.pick<WrittenRule>([
      { command: this.people.pal ? "talk to pal" : "wave" },
      { command: "wave", free: true },
      { command: "wave", once: true },
      { after: `take ${this.object()}` },
      { if: `at ${this.room()}`, once: true },
    ]);
    this.rules.push({ ...opener, menu: [choice(0), choice(0)] });
    this.facts.push("flag", "flag");
  }

  private number(): void {
    const { dice } = this;
    const test = (): string =>
      `${dice.pick(["", "not "])}code ${dice.pick(["=", "=", "<", ">"])} ${dice.below(3)}`;
    const trigger = (): WrittenRule =>
      dice.pick([{ command: "dial {code}" }, { command: "dial {code}" }, { after: "wait {code}" }]);
    const hider = dice.pick<WrittenRule>([
      { command: "dial 0" },
      { ...trigger(), if: test(), do: "lose" },
    ]);
    this.rules.push(...this.some(0.4, [hider]));
    this.setFlag({ ...trigger(), if: test() });
    this.rules.push(...this.some(0.5, [trigger()]));
    this.facts.push(test());
    this.effects.push("subtract 1 from code");
  }

  private kind(): void {
    const { dice } = this;
    for (const id of dice.shuffle(Object.keys(this.objects)).slice(0, 1 + dice.below(2))) {
      this.objects[id] = { name: id, ...this.objects[id], kind: "toy" };
    }
    // The judge types their ids, which is how the player tells them apart.
    for (const id of dice.below(2) === 0 ? ["bead", "second bead"] : []) {
      this.objects[id] = { name: "bead", kind: "toy", in: dice.pick(["hall", this.room()]) };
      if (dice.below(4) === 0) this.facts.push(`carrying ${id}`, `${id} in nowhere`);
    }
    for (let count = 0; count < 2; count++) this.amendRoom({ kind: "zone" });
    const facts = [
      "carrying toy",
      "near toy",
      "toy in here",
      "toy in nowhere",
      "toy in zone",
      "at zone",
    ];
    this.facts.push(...facts);
    this.rules.push({
      ...dice.pick([{ command: "rub toy" }, { command: "take toy" }, { after: "drop toy" }]),
      ...(dice.below(2) === 0 && { if: dice.pick(["", "not "]) + dice.pick(facts) }),
      do: [
        dice.pick(["move toy to nowhere", "move toy to player", `move toy to ${this.room()}`]),
        ...this.some(0.3, ["set flag"]),
      ],
      once: dice.below(4) === 0,
    });
  }

  /** The judge types "ring" and "wipe", which then do what they don't elsewhere. */
  private synonym(): void {
    const { dice } = this;
    const [verb = "", other = ""] = dice.shuffle(["take", "rub", "ring", "wipe", "discard"]);
    const thing = this.object();
    this.verbs = { [verb]: other };
    this.setFlag({ [dice.pick(["command", "after"])]: `${dice.pick([verb, other])} ${thing}` });
    this.facts.push(`carrying ${thing}`);
  }

  /** What only changes the words, or the start. None of it may change a verdict. */
  private trimmings(): Partial<WrittenWorld> {
    if (this.dice.below(4) > 0) return {};
    const manner = { pronoun: "she", listed: false } as const;
    const talk = { topics: { moss: "Moss." }, mentioned: "moss", appearance: "Here." };
    const dress = <Entry>(section: Record<string, Entry> = {}, more = {}): Record<string, Entry> =>
      Object.fromEntries(Object.entries(section).map(([id, entry]) => [id, { ...entry, ...more }]));
    this.amendRoom({ name: "{if flag: Up }Stairs", picture: "room.png" });
    Object.assign(this.people, dress(this.people, { ...manner, ...talk, kind: "folk" }));
    const menu = this.rules.findIndex((rule) => rule.menu) + 1;
    return {
      cover: "cover.png",
      messages: { taken: "{one of: Got|Have} {the thing}.", exits: "" },
      objects: dress(this.objects, manner),

      ...(this.plain.doors && {
        doors: dress(this.plain.doors, { kind: "folk", pronoun: "they" }),
      }),
      kinds: { toy: {}, zone: {}, folk: { kind: "being" }, being: {} },
      progress: {
        ticks: 1,
        shown: { "messages.taken 1": 1 },
        caught: {},
        ...(menu > 0 && { menu: String(menu) }),
      },
    };
  }

  private setFlag(rule: WrittenRule): void {
    this.rules.push({ ...rule, do: "set flag" });
    this.facts.push("flag", "flag");
  }

  /** Sometimes makes a way north depend on it. */
  private gate(fact: string): void {
    const condition = this.dice.pick([fact, fact, `not ${fact}`]);
    if (this.dice.below(2) === 0)
      this.amendRoom({ exits: { north: { to: this.room(), if: condition } } });
  }

  private amendRoom({ exits, ...fields }: Partial<Section<"rooms">[string]>): void {
    const id = this.room();
    const room = this.rooms[id] ?? { name: id };
    this.rooms[id] = { ...room, ...fields, exits: { ...room.exits, ...exits } };
  }

  private fact(): string {
    const fact = this.dice.pick(this.facts);
    return this.dice.below(4) === 0 && !fact.startsWith("not ") ? `not ${fact}` : fact;
  }

  private room(): string {
    return this.dice.pick(this.roomIds);
  }

  private object(): string {
    return this.dice.pick(Object.keys(this.plain.objects ?? {}));
  }

  private holders(): string[] {
    const holds = ([, object]: [string, Section<"objects">[string]]): unknown =>
      object.container ?? object.surface ?? object.state ?? object.vehicle;
    return Object.entries(this.objects)
      .filter(holds)
      .map(([id]) => id);
  }

  private some<Item>(odds: number, items: readonly Item[]): Item[] {
    return this.dice.fraction() < odds ? [this.dice.pick(items)] : [];
  }
}

/** The same world, with each room and thing inheriting all its fields from a kind of its own. */
export function withFieldsInKinds(world: WrittenWorld): WrittenWorld {
  const kinds = { ...world.kinds };
  const sections = (["rooms", "doors", "objects", "monsters", "people"] as const).map((name) => {
    const heirs = Object.entries(world[name] ?? {}).map(([id, fields]) => {
      kinds[`like-${id}`] = fields;
      return [id, { kind: `like-${id}` }];
    });
    return [name, Object.fromEntries(heirs)];
  });
  return { ...world, ...Object.fromEntries(sections), kinds };
}
