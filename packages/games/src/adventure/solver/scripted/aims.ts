import { type Condition, type Fact, requirementsOf } from "../../script/condition.ts";
import type { Effect } from "../../script/effect.ts";
import { type Pattern, type Rule, thingsIn } from "../../script/rule.ts";
import { placeOf, type Situation } from "../../state.ts";
import { HERE, type Id, NOWHERE, PLAYER } from "../../world/ids.ts";
import { choiceListsOf, fileUnder, thingOf } from "../../world/world.ts";
import { isWinning } from "../demands.ts";
import { idsIn } from "./influence.ts";
import { catchersOf, catchesDeeds } from "./patterns.ts";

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
  /** Each thing worth carrying, with the rules that it is for. Nothing stands for an exit or the like. */
  readonly toFetch = new Map<Id, (Rule | undefined)[]>();
  /** Things that something asks the player to be without. */
  readonly toShed = new Set<Id>();
  /** Things that something asks to be shut, locked, put out or taken off. */
  readonly toUndo = new Set<Id>();
  readonly destinations = new Map<Id, Id[]>();
  private readonly now: Situation;
  /** The rules that change each variable and thing, until it is asked about. */
  private readonly changers = new Map<string, Rule[]>();
  /** The rule whose needs are being worked out. */
  private purpose: Rule | undefined;

  constructor(now: Situation) {
    this.now = now;
    const rules = [...now.world.rules.values()];
    for (const rule of rules) {
      for (const subject of rule.effects.flatMap(subjectsOf))
        fileUnder(this.changers, subject, rule);
    }
    this.askWhatTheWorldAsks();
    for (const rule of rules) {
      if (isWinning(rule) || rule.effects.some(({ type }) => type === "go")) this.rules.add(rule);
    }
    const obstacles = new Set(rules.filter((rule) => !this.rules.has(rule) && isObstacle(rule)));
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

  private isInTheWay({ trigger, patterns }: Rule): boolean {
    const isWanted = (pattern: Pattern): boolean =>
      thingsIn(pattern).every((id) => this.things.has(id));
    return trigger === "move" || patterns.some(isWanted);
  }

  private askWhatTheWorldAsks(): void {
    const { rooms, goals, monsters, things } = this.now.world;
    let hasDark = false;
    for (const room of rooms.values()) {
      hasDark ||= room.dark !== undefined;
      if (room.dark !== undefined) this.ask(room.dark, false);
      for (const choices of choiceListsOf(room)) {
        for (const [index, { exists, passable }] of choices.entries()) {
          const diverts = index < choices.length - 1 || choices === room.onward;
          for (const truth of diverts ? [true, false] : [true]) {
            for (const condition of [exists, passable]) this.ask(condition, truth);
          }
        }
      }
    }
    for (const goal of goals.values()) if (isWinning(goal)) this.ask(goal.condition, true);
    for (const { id, guards, attacks } of monsters.values()) {
      if (guards.length + attacks > 0) this.mind(id);
    }
    for (const { id, light, damage } of things.values()) {
      if (hasDark && light !== undefined) this.fetch(id);
      if (monsters.size > 0 && damage !== undefined) this.fetch(id);
    }
  }

  private use(rule: Rule): void {
    const room = roomFor(rule);
    this.purpose = rule;
    this.ask(rule.condition, true, room);
    // The player can't choose whether such a rule fires, and it may do harm as well as good.
    if (rule.trigger !== "command") this.ask(rule.condition, false, room);
    for (const pattern of rule.patterns) {
      for (const thing of thingsIn(pattern)) this.fetch(thing);
      const catchers = rule.trigger === "command" ? catchersOf(this.now.world, pattern, rule) : [];
      for (const { condition } of catchers) this.ask(condition, false, room);
    }
  }

  /** `room` is where it will be asked, if that is known. */
  private ask(condition: Condition, truth: boolean, room = HERE): void {
    if (condition.type === "not") this.ask(condition.condition, !truth, room);
    else if ("conditions" in condition) {
      for (const part of condition.conditions) this.ask(part, truth, room);
    } else {
      this.asked.push({ fact: condition, truth });
      if ("name" in condition) this.change(condition.name);
      if ("thing" in condition) this.askOfThing(condition, truth, room);
    }
  }

  private askOfThing(fact: Extract<Fact, { thing: Id }>, truth: boolean, room: Id): void {
    const { type, thing } = fact;
    this.mind(thing);
    if (type === "in") this.askOfPlace(thing, fact.place === HERE ? room : fact.place, truth);
    else if (type === "open" || type === "lit" || type === "locked") {
      if (truth === (type === "locked")) this.toUndo.add(thing);
    } else if (truth) this.fetch(thing);
    else (type === "wearing" ? this.toUndo : this.toShed).add(thing);
  }

  private askOfPlace(thing: Id, place: Id, truth: boolean): void {
    if (truth) fileUnder(this.destinations, thing, place);
    if (truth && this.now.world.things.has(place)) this.mind(place);
    if (!truth && place === PLAYER) this.toShed.add(thing);
    else if (place !== NOWHERE && (truth || place !== HERE)) this.fetch(thing);
  }

  private fetch(thing: Id): void {
    fileUnder(this.toFetch, thing, this.purpose);
    this.mind(thing);
  }

  private mind(thing: Id): void {
    if (this.things.has(thing)) return;
    const { world } = this.now;
    this.things.add(thing);
    this.change(thing);
    const tool = thingOf(world, thing).key ?? world.monsters.get(thing)?.wants;
    if (tool !== undefined) {
      fileUnder(this.toFetch, tool, undefined);
      this.mind(tool);
    }
    const place = placeOf(this.now, thing);
    if (world.things.has(place)) this.mind(place);
  }

  private change(subject: string): void {
    for (const rule of this.changers.get(subject) ?? []) this.rules.add(rule);
    this.changers.delete(subject);
  }
}

const subjectsOf = (effect: Effect): string[] =>
  effect.type === "set" || effect.type === "add" ? [effect.name] : idsIn(effect);

/** The room that the rule is for, or `HERE` if it may be any. */
const roomFor = ({ condition }: Rule): Id =>
  requirementsOf(condition).find((part) => part.type === "at")?.room ?? HERE;

/** Whether it loses the game unasked, or stands in the way of a built-in deed and gives nothing. */
function isObstacle({ trigger, patterns, effects }: Rule): boolean {
  const loses = effects.some(({ type }) => type === "end");
  if (trigger !== "command") return loses;
  return (loses || effects.length === 0) && patterns.some(catchesDeeds);
}
