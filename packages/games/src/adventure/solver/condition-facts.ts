import { rulesAhead } from "../language/overlaps.ts";
import { type Condition, compare, type Fact } from "../model/condition.ts";
import { holds } from "../model/holds.ts";
import { HERE, type Id, isA, NOWHERE, PLAYER } from "../model/ids.ts";
import type { Rule, Terms } from "../model/rule.ts";
import { placeOf, type Situation, variableOf } from "../model/state.ts";
import { holdersOf } from "../model/whereabouts.ts";
import { thingOf } from "../model/world.ts";
import { GIVEN, type Inference, NEVER } from "./inference.ts";
import type { MonsterFacts } from "./monster-facts.ts";
import type { ObjectRoutes } from "./object-routes.ts";

/** Turns conditions into facts of what could ever be, which `Possibilities` proves. */
export class ConditionFacts {
  private readonly now: Situation;
  private readonly facts: Inference;
  private readonly monsters: MonsterFacts;
  private readonly routes: ObjectRoutes;
  /** One long condition may be asked about thousands of times. */
  private readonly holding = new Map<Condition, string>();
  private readonly failing = new Map<Condition, string>();
  private count = 0;

  constructor(now: Situation, facts: Inference, monsters: MonsterFacts, routes: ObjectRoutes) {
    this.now = now;
    this.facts = facts;
    this.monsters = monsters;
    this.routes = routes;
  }

  /** The fact that the condition could ever hold, or ever fail. `room` is where it is asked, if known. */
  could(condition: Condition, truth = true, room?: Id): string {
    if (condition.type === "not") return this.could(condition.condition, !truth);
    if (condition.type === "carrying" && truth && room) {
      return this.routes.holding(condition.thing, room);
    }
    const answers = truth ? this.holding : this.failing;
    const known = answers.get(condition);
    if (known !== undefined) return known;
    if (holds(this.now, condition) === truth) return GIVEN;
    if (!("conditions" in condition)) {
      return truth ? this.couldComeAbout(condition) : this.couldCease(condition);
    }
    const parts = condition.conditions.map((part) => this.could(part, truth));
    const fact = (condition.type === "all") === truth ? this.anyOf([parts]) : this.anyOf(parts);
    answers.set(condition, fact);
    return fact;
  }

  /** The facts that each rule in the way of this action could ever let it by. */
  getsPast(terms: Terms): string[] {
    const { world } = this.now;
    if (world.commandRules.isEmpty) return [];
    return this.letBy(rulesAhead(world, { terms, paraphrases: [] }));
  }

  letBy(rules: readonly Rule[]): string[] {
    return rules
      .filter(({ once, chance }) => !once && chance === 1)
      .map(({ condition }) => this.could(condition, false));
  }

  /** Each way is a fact, or a list of facts that must all hold. */
  private anyOf(ways: readonly (string | readonly string[])[]): string {
    const fact = `condition ${this.count++}`;
    for (const way of ways) this.facts.rule(fact, ...[way].flat());
    return fact;
  }

  private couldComeAbout(fact: Fact): string {
    switch (fact.type) {
      case "at":
      case "seen":
        return `at ${fact.room}`;
      case "carrying":
      case "wearing":
        return `has ${fact.thing}`;
      case "near":
        return fact.ignoresDark ? this.couldMeet(fact.thing) : `near ${fact.thing}`;
      case "within":
        return `near ${fact.thing}`;
      case "in":
        return this.couldBeIn(fact.thing, fact.place);
      case "open":
      case "locked":
      case "lit":
        return `${fact.type} ${fact.thing}`;
      case "flag":
        return `rises ${fact.name}`;
      case "counter":
        return this.couldCount(fact, true);
      case "load":
        return GIVEN;
    }
  }

  private couldCease(fact: Fact): string {
    switch (fact.type) {
      case "seen":
        return NEVER;
      case "in":
        return fact.place === HERE ? GIVEN : this.couldShift(fact.thing);
      case "open":
      case "locked":
      case "lit":
        return `not ${fact.type} ${fact.thing}`;
      case "flag":
        return `falls ${fact.name}`;
      case "counter":
        return this.couldCount(fact, false);
      case "at":
      case "carrying":
      case "wearing":
      case "near":
      case "within":
      case "load":
        return GIVEN;
    }
  }

  /** That the thing could be in any other place than it is. */
  private couldShift(thing: Id): string {
    const { now, monsters } = this;
    const place = placeOf(now, thing);
    const { portable } = thingOf(now.world, thing);
    const wanders = (now.world.monsters.get(thing)?.wanders ?? 0) > 0 && place !== NOWHERE;
    if (wanders || (portable && monsters.hasThief)) return GIVEN;
    // A monster that leaves drops even what is fixed.
    const dropped = isA("monster", place) ? `strays ${place}` : NEVER;
    return this.anyOf([`strays ${thing}`, portable ? `has ${thing}` : NEVER, dropped]);
  }

  /** That it could be in the player's room, if only in the dark. */
  private couldMeet(thing: Id): string {
    const holders = holdersOf(this.now, thing);
    const outermost = holders.pop();
    const place = outermost === PLAYER ? GIVEN : `at ${outermost}`;
    const shifts = [thing, ...holders].map((id) => this.couldShift(id));
    return this.anyOf([place, `near ${thing}`, ...shifts]);
  }

  private couldBeIn(thing: Id, place: Id): string {
    const { now, monsters, routes } = this;
    if (place === HERE) return this.couldMeet(thing);
    if (place === PLAYER) return `has ${thing}`;
    const isRoom = isA("room", place);
    const isPlaced = isA("object", thing) && (isRoom || isA("object", place));
    if (!isPlaced) return this.couldShift(thing);
    const site = isRoom || thingOf(now.world, place).portable ? place : placeOf(now, place);
    const brought = isA("room", site) ? routes.holding(thing, site) : `has ${thing}`;
    if (!isRoom) return this.anyOf([`sent ${thing}`, [brought, `inside ${place}`]]);
    // What is too heavy to lift may yet be left there by a monster, or be brought by a thief.
    const holder = placeOf(now, thing);
    const robbed = thingOf(now.world, thing).portable ? monsters.robbed(place) : NEVER;
    return this.anyOf([
      `sent ${thing}`,
      [brought, `stays ${place}`],
      isA("monster", holder) ? [`strays ${holder}`, monsters.at(holder, place)] : NEVER,
      [robbed, monsters.robbed(holder)],
      [robbed, `near ${thing}`],
    ]);
  }

  /** If any value suits, so does one beside the value that is named. */
  private couldCount(
    { name, comparison, value }: Extract<Fact, { type: "counter" }>,
    truth: boolean,
  ): string {
    const present = Number(variableOf(this.now, name));
    const suiting = [value - 1, value, value + 1].filter(
      (count) => compare(count, comparison, value) === truth,
    );
    return this.anyOf(suiting.map((count) => `${count > present ? "rises" : "falls"} ${name}`));
  }
}
