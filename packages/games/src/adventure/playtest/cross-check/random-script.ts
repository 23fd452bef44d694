import { chanceFrom, type Dice } from "@ludolog/core";
import { randomWorld, type WrittenWorld } from "./random-world.ts";

type WrittenRule = NonNullable<WrittenWorld["rules"]>[number];

/** What the win asks for, and rules that may bring it about in a way that is easy to overlook. */
type Riddle = [string, ...WrittenRule[]];

/** A random world with rules, and with the fields that are there for rules to use. */
export const randomScriptedWorld = (seed: number): WrittenWorld =>
  new ScriptAuthor(chanceFrom(seed)("script"), randomWorld(seed)).world();

/** One that only its rules can win, so that the verdict turns on them. It may have a deadline. */
export const randomPuzzle = (seed: number): WrittenWorld =>
  new ScriptAuthor(chanceFrom(seed)("script"), randomWorld(seed)).puzzle();

/** One whose rules only set flags and work doors, so that the search may still prune its moves. */
export const randomTameWorld = (seed: number): WrittenWorld =>
  new ScriptAuthor(chanceFrom(seed)("script"), randomWorld(seed)).tame();

const amended = <Entry>(
  section: Readonly<Record<string, Entry>> | undefined,
  amend: (entry: Entry) => Entry,
): Record<string, Entry> =>
  Object.fromEntries(Object.entries(section ?? {}).map(([id, entry]) => [id, amend(entry)]));

const garmentsIn = (objects: WrittenWorld["objects"] = {}): string[] =>
  Object.keys(objects).filter((id) => objects[id]?.wearable);

class ScriptAuthor {
  private readonly dice: Dice;
  private readonly plain: WrittenWorld;
  private readonly rooms: readonly string[];
  private readonly objects: readonly string[];
  private readonly lidded: readonly string[];
  private readonly holders: readonly string[];

  constructor(dice: Dice, plain: WrittenWorld) {
    const objects = Object.entries(plain.objects ?? {});
    this.dice = dice;
    this.plain = plain;
    this.rooms = Object.keys(plain.rooms);
    this.objects = objects.map(([id]) => id);
    const lidded = objects.filter(([, { state }]) => state).map(([id]) => id);
    this.lidded = [...lidded, ...Object.keys(plain.doors ?? {})];
    this.holders = [...lidded, ...Object.keys(plain.monsters ?? {})];
  }

  world(): WrittenWorld {
    const { dice, plain } = this;
    const talk = {
      greeting: "Hello.",
      topics: { moss: "Damp." },
      reply: "Eh?",
      beaten: "Ow.",
      bribed: "Ta.",
    };
    const objects = amended(plain.objects, (object) => ({
      ...object,
      ...this.maybe(0.15, object.in ? { in: "nowhere" } : { worn: true }),
      ...this.maybe(0.15, dice.pick([{ edible: true }, { drinkable: true }])),
      ...this.maybe(0.15, { appearance: "It gleams." }),
      ...this.maybe(0.03, { offstage: true }),
      ...this.maybe(object.container || object.surface ? 0.3 : 0, { capacity: dice.below(3) }),
      ...this.maybe(0.2, { wearable: true }),
    }));
    // No rule, exit or goal names it, so only a `*` can make it matter.
    const unnamed = this.maybe(0.3, { pip: { name: "pip", in: dice.pick(this.rooms) } });
    const condition = (): string => this.condition(garmentsIn(objects));
    const monsters = amended(plain.monsters, (monster) => ({
      ...monster,
      ...this.maybe(0.2, talk),
      ...this.maybe(0.15, dice.pick([{ in: "nowhere" }, { offstage: true }])),
    }));
    return {
      ...plain,
      ...this.maybe(0.1, {
        author: "Nobody",
        about: "A test.",
        points: 9,
        hints: [{ if: condition(), steps: [], given: 0 }],
      }),
      vars: { flag: dice.below(4) === 0, count: dice.below(2) },
      rooms: amended(plain.rooms, (room) => ({
        ...room,
        // "Go up" then leads to it from next door, whatever the exit is called.
        ...this.maybe(0.3, { name: `Up ${room.name}` }),
        ...this.maybe(room.ends ? 0.2 : 0, { ending: "The end" }),
        ...this.maybe(0.1, {
          dark: condition(),
          description: { if: condition(), text: "{count}" },
        }),
        exits: amended(room.exits, (exit) =>
          typeof exit === "object" && "to" in exit
            ? { ...exit, ...this.maybe(0.5, { if: condition() }) }
            : exit,
        ),
      })),
      objects: { ...objects, ...unnamed },
      ...dice.pick([{ monsters }, { monsters }, { monsters: {}, people: monsters }]),
      goals: amended(plain.goals, (goal) => ({
        ...goal,
        ...this.maybe(goal.ends ? 0.2 : 0, { ending: "Done" }),
      })),
      ...(plain.progress && { progress: { ...plain.progress, beaten: Object.keys(monsters) } }),
      rules: Array.from({ length: 1 + dice.below(4) }, () => this.rule(condition)),
    };
  }

  puzzle(): WrittenWorld {
    const { dice } = this;
    const { goals, progress, ...world } = this.world();
    const condition = (): string => this.condition(garmentsIn(world.objects));
    const onlyPip = this.objects.map((id) => `not carrying ${id}`);
    const [asked, ...means]: Riddle =
      world.objects?.pip && dice.below(3) === 0
        ? ["flag", { after: "take *", if: onlyPip, do: "set flag" }]
        : this.riddle(condition);
    const trigger = dice.pick([
      { command: "bow" },
      { command: "bow", free: true },
      {},
      this.trigger(),
    ]);
    const deadline: WrittenRule[] = [
      { do: "add 1 to time" },
      { if: `time >= ${2 + dice.below(3)}`, do: "lose" },
    ];
    const rules: WrittenRule[] = [
      ...(world.rules ?? []).slice(0, 2),
      ...means,
      { ...trigger, if: [asked, ...(this.maybe(0.6, [condition()]) ?? [])], do: "win" },
    ];
    return {
      ...world,
      vars: { flag: false, count: 1, time: 0 },
      rooms: { ...world.rooms, home: { name: "Home", ends: "lose" } },
      rules: [...dice.shuffle(rules), ...(this.maybe(0.4, deadline) ?? [])],
    };
  }

  tame(): WrittenWorld {
    const { dice, plain } = this;
    const condition = (): string =>
      dice.pick(["", "not "]) +
      dice.pick([
        ...["flag", `at ${dice.pick(this.rooms)}`, `carrying ${dice.pick(this.objects)}`],
        ...this.lidded.map((id) => `${dice.pick(["open", "locked"])} ${id}`),
      ]);
    const effects = ["set flag", "clear flag", "win", `go ${dice.pick(this.rooms)}`].concat(
      this.lidded.map((id) => `${dice.pick(["open", "close", "lock", "unlock"])} ${id}`),
    );
    const rule = (): WrittenRule => ({
      command: dice.pick(["hum", "bow", "go north", `rub ${dice.pick(this.objects)}`]),
      if: [condition(), condition()].slice(dice.below(2)),
      ...this.maybe(0.8, { do: dice.pick(effects) }),
    });
    return {
      ...plain,
      vars: { flag: false },
      rules: Array.from({ length: 1 + dice.below(3) }, rule),
    };
  }

  private riddle(condition: () => string): Riddle {
    const { dice } = this;
    const doing = (...effects: string[]): WrittenRule => ({ ...this.trigger(), do: effects });
    const thing = dice.pick(this.objects);
    const room = dice.pick(this.rooms);
    const byRoomName = ["go up", "go yard"].map(
      (after): Riddle => ["flag", { after, do: "set flag" }],
    );
    const hindrance = dice.pick([{ once: true }, { if: condition() }, { chance: 0.5 }]);
    return dice.pick<Riddle>([
      ["flag", doing("set flag")],
      ...(this.rooms.includes("yard") ? byRoomName : []),
      ["flag", { command: "bow", ...hindrance }, doing("set flag")],
      ["flag", { if: condition(), chance: 0.3, do: "set flag" }],
      ["count > 2", doing("add 1 to count")],
      ["count = 0", doing("subtract 1 from count")],
      [`seen ${room}`, doing(`go ${room}`, "go hall")],
      [`${thing} in nowhere`],
      [condition(), doing(this.effect())],
      [condition(), doing(this.effect())],
    ]);
  }

  /** The judge types lines that fit each of these, and others that fit several at once. */
  private trigger(): Pick<WrittenRule, "command" | "after" | "free"> {
    const { dice } = this;
    const thing = dice.pick(this.objects);
    const verb = dice.pick(["take", "take", "drop", "grab", "examine", "rub", "open", "wear"]);
    const action = dice.pick([
      ...[`${verb} ${thing}`, `${verb} ${thing}`, `${verb} *`, `* ${thing}`],
      dice.pick(["go north", "go north", "go up", `go ${dice.pick(this.rooms)}`, "go *"]),
      dice.pick(["wait", "look", "score", "take all", "*", "ring *", `wipe ${thing}`]),
      dice.pick([`put ${thing} in *`, `put * in ${thing}`, `put * on ${thing}`, `put ${thing}`]),
      ...this.withTool(thing),
    ]);
    const command = dice.pick(["hum", "hum", "hum *", ["hum", `rub ${thing}`], action, action]);
    return dice.pick([
      { command },
      { command },
      { command, free: true },
      { after: action },
      { after: action },
      {},
    ]);
  }

  /** The tool is one that the player needn't name. */
  private withTool(tool: string): string[] {
    const targets = [
      ...this.lidded.map((id) => `unlock ${id}`),
      ...Object.keys(this.plain.monsters ?? {}).map((id) => `attack ${id}`),
    ];
    return targets.length > 0 ? [`${this.dice.pick(targets)} with ${tool}`] : [];
  }

  private rule(condition: () => string): WrittenRule {
    const { dice } = this;
    const ending = this.maybe(0.15, dice.pick(["win", "lose"]));
    return {
      ...this.trigger(),
      ...this.maybe(0.7, { if: condition() }),
      do: [
        ...Array.from({ length: dice.pick([0, 1, 1, 1, 2, 2]) }, () => this.effect()),
        ...(ending ? [ending] : []),
      ],
      ...this.maybe(ending ? 0.3 : 0, { ending: "Over" }),
      ...this.maybe(0.2, { once: true, ...this.maybe(0.2, { spent: true }) }),
      ...this.maybe(0.06, { chance: 0.5, say: "Luck.", name: "luck" }),
    };
  }

  private condition(garments: readonly string[]): string {
    const { dice } = this;
    const fact = (): string => {
      const thing = dice.pick(this.objects);
      const text = dice.pick([
        ...["flag", "flag", `count ${dice.pick(["=", "<", ">", "<=", ">="])} ${dice.below(3)}`],
        ...["at", "seen"].map((word) => `${word} ${dice.pick(this.rooms)}`),
        ...[`carrying ${thing}`, `near ${thing}`, `${thing} in ${this.placeFor(thing)}`],
        ...Object.keys(this.plain.monsters ?? {}).map((id) => `near ${id}`),
        ...garments.map((id) => `wearing ${id}`),
        ...this.lidded.map((id) => `${dice.pick(["open", "locked"])} ${id}`),
        ...(this.plain.objects?.[thing]?.light ? [`lit ${thing}`] : []),
      ]);
      return dice.below(4) === 0 ? `not ${text}` : text;
    };
    return dice.below(6) === 0 ? `${fact()} or ${fact()}` : fact();
  }

  private effect(): string {
    const { dice } = this;
    const thing = dice.pick(this.objects);
    const movers = [...this.objects, ...Object.keys(this.plain.monsters ?? {})];
    return dice.pick([
      ...["set flag", "set flag", "clear flag", "score 1"],
      dice.pick(["set count to 2", "add 1 to count", "subtract 1 from count"]),
      ...[`move ${thing} to ${this.placeFor(thing)}`, `move ${dice.pick(movers)} to here`],
      ...[`swap ${thing} with ${dice.pick(movers)}`, `go ${dice.pick(this.rooms)}`],
      ...this.lidded.map((id) => `${dice.pick(["open", "close", "lock", "unlock"])} ${id}`),
    ]);
  }

  private placeFor(thing: string): string {
    const places = ["here", "player", "nowhere", this.dice.pick(this.rooms), ...this.holders];
    return this.dice.pick(places.filter((place) => place !== thing));
  }

  private maybe<const Value>(odds: number, value: Value): Value | undefined {
    return this.dice.fraction() < odds ? value : undefined;
  }
}
