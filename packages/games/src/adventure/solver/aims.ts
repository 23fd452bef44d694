import { CHANGING_WORDS } from "../actions/all-verbs.ts";
import { rulesAhead } from "../language/overlaps.ts";
import { ALWAYS, type Condition, type Fact, isWithin, requirementsOf } from "../model/condition.ts";
import { type Effect, pointsIn, subjectsOf, wins } from "../model/effect.ts";
import { loadLimitOf, needsOf } from "../model/exits.ts";
import { HERE, type Id, isA, NOWHERE, PLAYER } from "../model/ids.ts";
import { type Pattern, type Rule, thingsIn, wordsIn } from "../model/rule.ts";
import { placeOf, type Situation } from "../model/state.ts";
import { isLink } from "../model/words.ts";
import { choicesOf, fileUnder, thingOf } from "../model/world.ts";
import { featsIn } from "./influence.ts";
import { openersAmong } from "./rules-to-try.ts";

export interface Asked {
  readonly fact: Fact;
  /** Whether it is wanted to hold, or to fail. */
  readonly truth: boolean;
}

/**
 * What seems worth doing, worked out backwards from the wins and the exits. It only steers the
 * search, so it may leave out something that a win needs.
 */
export class Aims {
  /** The rules that bring about something that is asked for. */
  readonly rules = new Set<Rule>();
  readonly asked: Asked[] = [];
  /** The things that those facts and rules are about, with their keys and holders. */
  readonly things = new Set<Id>();
  /** Each thing worth carrying, with the rules that it is for. `undefined` is for an exit or a lock. */
  readonly toFetch = new Map<Id, (Rule | undefined)[]>();
  /** Things that something asks the player to be without. */
  readonly toShed = new Set<Id>();
  /** Those that only an exit's `needs` does, so that they can be kept until it is near. */
  readonly diverting = new Set<Id>();
  /** Things that something asks to be shut, locked, put out or taken off. */
  readonly toUndo = new Set<Id>();
  /** Things that something asks the player to be in or on. */
  readonly toEnter = new Set<Id>();
  readonly destinations = new Map<Id, Id[]>();
  private readonly now: Situation;
  private readonly askedOfKinds = new Map<Condition, Set<string>>();
  /** The rules that change each variable and thing, until it is asked about. */
  private readonly changers = new Map<string, Rule[]>();
  /** The rule whose needs are being worked out. */
  private purpose: Rule | undefined;
  private readonly openers: ReadonlyMap<Rule, readonly Rule[]>;

  constructor(now: Situation, rules: readonly Rule[]) {
    this.now = now;
    this.openers = openersAmong(rules);
    for (const rule of rules) {
      for (const subject of rule.effects.flatMap(subjectsOf))
        fileUnder(this.changers, subject, rule);
    }
    this.askWhatTheWorldAsks();
    for (const rule of rules) {
      if (this.isEnough(rule.effects) || rule.effects.some((effect) => this.transports(effect)))
        this.rules.add(rule);
    }
    const obstacles = new Set<Rule>(
      rules.filter((rule) => !this.rules.has(rule) && isObstacle(rule)),
    );
    const used = new Set<Rule>();
    // What gets past an obstacle may need more rules, and those may meet more obstacles.
    do {
      for (const rule of this.rules) if (!used.has(rule) && used.add(rule)) this.use(rule);
      for (const rule of [...obstacles].filter((each) => this.isInTheWay(each))) {
        obstacles.delete(rule);
        this.purpose = rule;
        this.ask(rule.condition, false, roomFor(rule));
      }
    } while (used.size < this.rules.size);
  }

  /** Whether they are worth having for their own sake. */
  private isEnough(effects: readonly Effect[]): boolean {
    return wins(effects) || (Boolean(this.now.world.scoreToWin) && pointsIn(effects) > 0);
  }

  private transports(effect: Effect): boolean {
    if (effect.type !== "move") return effect.type === "go";
    const isLift = isA("room", effect.place) && thingOf(this.now.world, effect.thing).isEnterable;
    if (isLift) this.ask(isWithin(effect.thing), true);
    return isLift;
  }

  private isInTheWay({ trigger, patterns }: Rule): boolean {
    const isWanted = (pattern: Pattern): boolean =>
      thingsIn(pattern.terms).every((id) => this.things.has(id));
    return trigger === "move" || patterns.some(isWanted);
  }

  private askWhatTheWorldAsks(): void {
    const { rooms, goals, monsters, things } = this.now.world;
    let hasDark = false;
    let needsBallast = false;
    for (const room of rooms.values()) {
      hasDark ||= room.dark !== undefined;
      if (room.dark !== undefined) this.ask(room.dark, false);
      for (const { choice, diverts } of choicesOf(room)) {
        this.ask(choice.exists, true);
        this.ask(choice.passable, true);
        if (!diverts) continue;
        this.ask(choice.exists, false);
        if (choice.door) this.toUndo.add(choice.door);
        for (const id of needsOf(choice)) this.diverting.add(id);
        needsBallast ||= loadLimitOf(choice) !== undefined;
      }
    }
    for (const goal of goals.values())
      if (this.isEnough(goal.effects)) this.ask(goal.condition, true);
    for (const id of this.now.world.scoreToWin ? featsIn(this.now.world) : []) {
      if (isA("object", id)) this.fetch(id);
      if (isA("monster", id)) this.involve(id);
    }
    for (const { id, guards, attacks, steals } of monsters.values()) {
      if (guards.length + attacks + steals > 0) this.involve(id);
    }
    for (const { id, light, damage, portable } of things.values()) {
      if (needsBallast && portable) this.fetch(id);
      if (hasDark && light !== undefined) this.fetch(id);
      if (monsters.size > 0 && damage !== undefined) this.fetch(id);
    }
  }

  private use(rule: Rule): void {
    const room = roomFor(rule);
    this.purpose = rule;
    this.ask(rule.condition, true, room);
    // The player can't choose whether such a rule fires, and it may do harm as well as good.
    if (rule.trigger === "after" || rule.trigger === "move") this.ask(rule.condition, false, room);
    for (const opener of this.openers.get(rule) ?? []) this.rules.add(opener);
    for (const pattern of rule.patterns) {
      for (const thing of thingsIn(pattern.terms)) this.fetch(thing);
      const catchers = rule.trigger === "command" ? rulesAhead(this.now.world, pattern, rule) : [];
      for (const { condition } of catchers) this.ask(condition, false, room);
    }
  }

  /** `room` is where it will be asked, if that is known. */
  private ask(condition: Condition, truth: boolean, room = HERE): void {
    // Thousands of rules may share one on a kind.
    if ("ofKind" in condition && !this.isNew(condition, `${truth} ${room}`)) return;
    if (condition.type === "not") this.ask(condition.condition, !truth, room);
    else if ("conditions" in condition) {
      for (const part of condition.conditions) this.ask(part, truth, room);
    } else {
      this.asked.push({ fact: condition, truth });
      if ("name" in condition) this.change(condition.name);
      if ("thing" in condition) this.askOfThing(condition, truth, room);
    }
  }

  private isNew(condition: Condition, how: string): boolean {
    const ways = this.askedOfKinds.get(condition) ?? new Set();
    const isNew = !ways.has(how);
    this.askedOfKinds.set(condition, ways.add(how));
    return isNew;
  }

  private askOfThing(fact: Extract<Fact, { thing: Id }>, truth: boolean, room: Id): void {
    const { type, thing } = fact;
    this.involve(thing);
    if (type === "within") {
      if (truth) this.toEnter.add(thing);
      if (truth) this.fetch(thing);
    } else if (type === "in")
      this.askOfPlace(thing, fact.place === HERE ? room : fact.place, truth);
    else if (type === "open" || type === "lit" || type === "locked") {
      if (truth === (type === "locked")) this.toUndo.add(thing);
    } else if (truth) this.fetch(thing);
    else (type === "wearing" ? this.toUndo : this.toShed).add(thing);
  }

  private askOfPlace(thing: Id, place: Id, truth: boolean): void {
    if (truth) fileUnder(this.destinations, thing, place);
    if (truth && this.now.world.things.has(place)) this.involve(place);
    if (!truth && place === PLAYER) this.toShed.add(thing);
    else if (place !== NOWHERE && (truth || place !== HERE)) this.fetch(thing);
  }

  private fetch(thing: Id): void {
    fileUnder(this.toFetch, thing, this.purpose);
    this.involve(thing);
  }

  private involve(thing: Id): void {
    if (this.things.has(thing)) return;
    const { world } = this.now;
    this.things.add(thing);
    this.change(thing);
    const tool = thingOf(world, thing).key ?? world.monsters.get(thing)?.wants;
    if (tool !== undefined) {
      fileUnder(this.toFetch, tool, undefined);
      this.involve(tool);
    }
    const { follows, round } = world.monsters.get(thing) ?? {};
    for (const condition of [follows ?? ALWAYS, round?.condition ?? ALWAYS]) {
      for (const truth of [true, false]) this.ask(condition, truth);
    }
    if (thingOf(world, thing).isVehicle) this.toEnter.add(thing);
    const place = placeOf(this.now, thing);
    if (world.things.has(place)) this.involve(place);
  }

  private change(subject: string): void {
    for (const rule of this.changers.get(subject) ?? []) this.rules.add(rule);
    this.changers.delete(subject);
  }
}

/** The room that the rule is for, or `HERE` if it may be any. */
const roomFor = ({ condition }: Rule): Id =>
  requirementsOf(condition).find((part) => part.type === "at")?.room ?? HERE;

/** Whether it loses the game unasked, or stands in the way of a built-in action and gives nothing. */
function isObstacle({ trigger, patterns, effects }: Rule): boolean {
  const loses = effects.some(({ type }) => type === "end");
  if (trigger !== "command") return loses;
  return (loses || effects.length === 0) && patterns.some(catchesActions);
}

/** Whether a `command` is likely to catch a built-in action that a win may need. */
const catchesActions = ({ terms: [first, ...rest] }: Pattern): boolean =>
  (first?.type !== "word" || first.word === "go" || CHANGING_WORDS.has(first.word)) &&
  wordsIn(rest).every(isLink);
