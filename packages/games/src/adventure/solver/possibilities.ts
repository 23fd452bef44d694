import * as HashSet from "effect/HashSet";
import { changesTo } from "../actions/all-verbs.ts";
import type { Token } from "../actions/verb.ts";
import { rulesAhead } from "../language/overlaps.ts";
import { mainNamesOf, wordOf } from "../language/phrasings.ts";
import type { Condition } from "../model/condition.ts";
import { type Effect, wins } from "../model/effect.ts";
import { HERE, type Id, isA, NOWHERE, PLAYER } from "../model/ids.ts";
import { asWord, countersIn, instanceKey, type Rule, type Term, thingsIn } from "../model/rule.ts";
import { contentsOf, isLit, placeOf, type Situation, variableOf } from "../model/state.ts";
import { doorsOf, holdersOf, isShut, seatsOf, weightOf } from "../model/whereabouts.ts";
import {
  type Choice,
  type Goal,
  isCertain,
  type Room,
  type Thing,
  thingOf,
} from "../model/world.ts";
import { choicesOnOffer } from "../rules/menus.ts";
import { comingsIn, hasSideChannel } from "./comings.ts";
import { ConditionFacts } from "./condition-facts.ts";
import { GIVEN, Inference } from "./inference.ts";
import { Meter, STEPS } from "./meter.ts";
import { MonsterFacts } from "./monster-facts.ts";
import { ObjectRoutes } from "./object-routes.ts";
import { scoreCeiling } from "./score-ceiling.ts";

/** How many pairs of a room and an object, or of a room and a monster, are worth following. */
const MOST_PAIRS = 100_000;
/** Under a limit, about half of the steps can be spared for them. */
const STEPS_A_PAIR = 16 * STEPS.rule;

interface Effort {
  readonly meter?: Meter;
  /** With fewer, the reasoning is quicker and rules less out. */
  readonly pairs?: number;
  /** A room that the player may be in as well. */
  readonly alsoAt?: Id;
}

/**
 * Works out what could ever happen if nothing gained were ever lost, the player could be in every
 * room at once, and all luck were good. That is more than can really happen, so whatever is
 * impossible here is certainly impossible. Facts are plain phrases:
 *
 * - `at ROOM`, and `stays ROOM` if it doesn't always move the player on;
 * - `near X` for in reach, and `inside PLACE` for what is there being so;
 * - `free X` for out of any monster's hands, and `has X` for carried;
 * - `strays X` for used up, driven off or moved by a rule, and `sent X` for the last of those.
 */
export class Possibilities {
  private readonly now: Situation;
  private readonly facts: Inference;
  private readonly monsters: MonsterFacts;
  private readonly routes: ObjectRoutes;
  private readonly conditions: ConditionFacts;
  private readonly hasSeats: boolean;

  constructor(now: Situation, { meter = new Meter(), pairs, alsoAt }: Effort = {}) {
    const { world, state } = now;
    const rules = [...world.instances.values()].filter(({ id }) => !HashSet.has(state.spent, id));
    const comings = [...comingsIn(world)];
    const rulesMove =
      comings.length > 0 ||
      hasSideChannel(world) ||
      rules.some(({ effects }) =>
        effects.some(({ type }) => type === "move" || type === "swap" || type === "go"),
      );
    const mostPairs = pairs ?? Math.min(MOST_PAIRS, meter.left / STEPS_A_PAIR);
    this.now = now;
    this.facts = new Inference(meter);
    this.hasSeats = [...world.things.values()].some(({ isEnterable }) => isEnterable);
    this.monsters = new MonsterFacts(now, this.facts, mostPairs, rulesMove);
    this.routes = new ObjectRoutes(now, this.facts, this.monsters, mostPairs, rulesMove);
    this.conditions = new ConditionFacts(now, this.facts, this.monsters, this.routes);

    for (const room of [state.room, alsoAt ?? state.room]) this.facts.rule(`at ${room}`);
    for (const fact of ["inside", "free"]) {
      for (const place of [PLAYER, HERE]) this.facts.rule(`${fact} ${place}`);
    }
    this.facts.rule(`has ${PLAYER}`);
    for (const room of world.rooms.values()) this.addRoom(room);
    for (const thing of world.things.values()) this.addThing(thing);
    this.monsters.addRules();
    for (const goal of world.goals.values()) this.addGoal(goal);
    for (const rule of rules) this.addRule(rule);
    for (const { condition, effect } of comings)
      this.addEffect(effect, this.conditions.could(condition));
    for (const choice of choicesOnOffer(now)) this.facts.rule(`listed ${instanceKey(choice)}`);
    for (const seat of seatsOf(now))
      for (const fact of ["near", "inside"]) this.facts.rule(`${fact} ${seat}`);
  }

  get canWin(): boolean {
    const { scoreToWin } = this.now.world;
    return this.facts.holds("win") && !(scoreToWin && scoreCeiling(this.now, this) < scoreToWin);
  }

  reaches(room: Id): boolean {
    return this.facts.holds(`at ${room}`);
  }

  isNear(thing: Id): boolean {
    return this.facts.holds(`near ${thing}`);
  }

  /** Whether the player could get to it while no monster holds it. */
  touches(thing: Id): boolean {
    return this.isNear(thing) && this.facts.holds(`free ${thing}`);
  }

  /** Whether the player could see the room, reach the goal, take the object or be rid of the monster. */
  canEarn(feat: Id): boolean {
    const verbs = { room: "at", goal: "meets", object: "near", monster: "strays" };
    return Object.entries(verbs).some(
      ([section, verb]) => feat.startsWith(section) && this.facts.holds(`${verb} ${feat}`),
    );
  }

  fires(rule: Rule): boolean {
    return this.facts.holds(`fires ${instanceKey(rule)}`);
  }

  private addRoom(room: Room): void {
    const { now, facts, routes, conditions } = this;
    const { id, ends, onward, dark, exits } = room;
    const here = `at ${id}`;
    const stays = `stays ${id}`;
    routes.pickUp(id);
    if (ends === "win") facts.rule("win", here);
    if (ends !== undefined && id !== now.state.room) return;
    if (id === now.state.room || !onward.some(isCertain)) facts.rule(stays, here);
    facts.rule(`free ${id}`, stays);
    facts.rule(`inside ${id}`, here, dark ? conditions.could(dark, false) : GIVEN);
    if (dark) facts.rule(`inside ${id}`, here, "light");
    for (const door of doorsOf(room)) {
      facts.rule(`near ${door}`, here);
      this.addChanges(thingOf(now.world, door), id);
    }
    const asks = ({ exists }: Choice): string => conditions.could(exists);
    routes.travel(id, onward, [here], asks);
    const residents = contentsOf(now, id).flatMap((thing) => now.world.monsters.get(thing) ?? []);
    for (const { way, choices } of exits) {
      const sentries = residents
        .filter(({ guards, wanders }) => wanders === 0 && guards.includes(way))
        .map((sentry) => `strays ${sentry.id}`);
      const allowed = conditions.getsPast(["go", ...way.split(" ")].map(asWord));
      routes.travel(id, choices, [stays, ...sentries, ...allowed], asks);
    }
  }

  private addThing(thing: Thing): void {
    const { now, facts, monsters } = this;
    const { id, portable, light, holds, opening } = thing;
    const place = placeOf(now, id);
    if (opening && !isShut(now, id)) facts.rule(`open ${id}`);
    if (isA("door", id)) return;
    this.addArrival(id, place, GIVEN);
    this.addChanges(thing);
    if (holds) facts.rule(`inside ${id}`, `near ${id}`, opening ? `open ${id}` : GIVEN);
    if (holds || now.world.owners.has(id)) {
      for (const fact of this.hasSeats ? ["near", "inside"] : [])
        facts.rule(`${fact} ${id}`, "seated anywhere");
    }
    if (portable && monsters.hasThief) {
      // A thief may bring it anywhere that it and the player can both go.
      const stolen = [monsters.robbed(place), monsters.thiefMet];
      for (const fact of ["near", "free"]) facts.rule(`${fact} ${id}`, ...stolen);
    }
    if (light === undefined) return;
    facts.rule("light", `near ${id}`);
    if (!isLit(now, id)) return;
    // A light that is lit shows itself, even in a dark room.
    for (const holder of [id, ...holdersOf(now, id)]) {
      const ways = [
        `at ${holder}`,
        `sent ${holder}`,
        monsters.robbed(holder),
        monsters.met(holder),
      ];
      for (const way of ways) facts.rule("light", way);
    }
  }

  private addArrival(thing: Id, place: Id, when: string): void {
    const { facts } = this;
    const isPart = thingOf(this.now.world, thing).owner === place;
    facts.rule(`near ${thing}`, when, `${isPart ? "near" : "inside"} ${place}`);
    if (!isA("object", thing)) return;
    facts.rule(`free ${thing}`, when, isPart && !isA("object", place) ? GIVEN : `free ${place}`);
    if (!isA("room", place)) facts.rule(`has ${thing}`, when, `has ${place}`);
  }

  /** What the verbs' records say can be done to it. A door's key must be brought to its room. */
  private addChanges(thing: Thing, room?: Id): void {
    const { now, facts, conditions } = this;
    const isTooHeavy = weightOf(now, [thing.id]) > (now.world.carry ?? Number.POSITIVE_INFINITY);
    for (const { action, needs, aim } of changesTo(now.world, thing)) {
      const fact = factFor(aim);
      if (fact === undefined || (fact.startsWith("has") && isTooHeavy)) continue;
      facts.rule(
        fact,
        room ? `stays ${room}` : `near ${action.thing}`,
        action.other ? `near ${action.other}` : GIVEN,
        aim.type === "in" && isA("object", aim.thing) ? `free ${aim.thing}` : GIVEN,
        conditions.could(needs, true, room),
        ...mainNamesOf(action).flatMap((name) => conditions.getsPast(name.map(termFor))),
      );
    }
  }

  /** A goal is looked at only when the player or a rule puts one of its things there. */
  private addGoal({ id, bring, to, condition, effects }: Goal): void {
    const isMet = this.conditions.could(condition);
    const byPlayer = `${isA("room", to) ? "stays" : "inside"} ${to}`;
    for (const way of [byPlayer, ...bring.map((thing) => `sent ${thing}`)]) {
      this.facts.rule(`meets ${id}`, isMet, way);
    }
    if (wins(effects)) this.facts.rule("win", `meets ${id}`);
  }

  private addRule(rule: Rule): void {
    const { facts, conditions } = this;
    const fires = `fires ${instanceKey(rule)}`;
    const due = conditions.could(rule.condition);
    if (rule.trigger === "move") facts.rule(fires, due);
    if (rule.trigger === "choice") facts.rule(fires, due, `listed ${instanceKey(rule)}`);
    for (const choice of rule.menu) facts.rule(`listed ${instanceKey(choice)}`, fires);
    for (const pattern of rule.patterns) {
      const near = thingsIn(pattern.terms).map((thing) => `near ${thing}`);
      // Its `if` sees any number that is typed.
      for (const name of countersIn(pattern.terms))
        for (const way of ["rises", "falls"]) facts.rule(`${way} ${name}`);
      const ahead = rule.trigger === "command" ? rulesAhead(this.now.world, pattern, rule) : [];
      facts.rule(fires, due, ...near, ...conditions.letBy(ahead));
    }
    // Once the game is over, nothing reads a variable. Only a room on the way there could.
    const isLast =
      rule.effects.some(({ type }) => type === "end") &&
      rule.effects.every(({ type }) => /^(set|add|score|end)$/.test(type));
    for (const effect of rule.effects)
      if (!(isLast && effect.type === "set")) this.addEffect(effect, fires);
  }

  private addEffect(effect: Effect, when: string): void {
    for (const fact of this.factsFrom(effect, when)) this.facts.rule(fact, when);
  }

  private factsFrom(effect: Effect, fires: string): string[] {
    switch (effect.type) {
      case "set": {
        // A flag rises when it is set, and falls when it is cleared.
        const change = Number(effect.value) - Number(variableOf(this.now, effect.name));
        return change === 0 ? [] : [`${change > 0 ? "rises" : "falls"} ${effect.name}`];
      }
      case "add":
        return [`${effect.amount > 0 ? "rises" : "falls"} ${effect.name}`];
      case "move":
        this.addArrival(effect.thing, effect.place, fires);
        if (this.couldCarryPlayer(effect))
          this.facts.rule(`at ${effect.place}`, fires, `near ${effect.thing}`);
        return [`sent ${effect.thing}`, `strays ${effect.thing}`];
      case "swap":
        return [
          ...this.factsFromSwap(effect.thing, effect.other, fires),
          ...this.factsFromSwap(effect.other, effect.thing, fires),
        ];
      case "seat":
        return effect.place === HERE ? [] : this.factsFromSeat(effect.place, fires);
      case "go":
        return [`at ${effect.room}`];
      case "open":
        return [`open ${effect.thing}`, `not locked ${effect.thing}`];
      case "unlock":
        return [`not locked ${effect.thing}`];
      case "close":
        return [`not open ${effect.thing}`];
      case "lock":
        return [`not open ${effect.thing}`, `locked ${effect.thing}`];
      case "end":
        return effect.ending === "win" ? ["win"] : [];
      case "score":
        return [];
    }
  }

  private couldCarryPlayer({ thing, place }: Extract<Effect, { type: "move" }>): boolean {
    const { world } = this.now;
    const couldSeat = thingOf(world, thing).holds !== undefined || world.owners.has(thing);
    return this.hasSeats && couldSeat && isA("room", place);
  }

  /** The player is then inside whatever holds the seat, too. */
  private factsFromSeat(seat: Id, fires: string): string[] {
    const isOnFloor =
      !thingOf(this.now.world, seat).portable && isA("room", placeOf(this.now, seat));
    this.facts.rule("seated anywhere", fires, isOnFloor ? `sent ${seat}` : GIVEN);
    return [`near ${seat}`, `inside ${seat}`];
  }

  private factsFromSwap(thing: Id, other: Id, fires: string): string[] {
    const { facts } = this;
    // A monster appears outside any box that the other was shut in.
    facts.rule(`near ${thing}`, fires, isA("monster", thing) ? GIVEN : `near ${other}`);
    facts.rule(`has ${thing}`, fires, `has ${other}`);
    return [`sent ${thing}`, `strays ${thing}`, `free ${thing}`];
  }
}

/** Nothing for what follows from `has`: whatever is carried can be worn, or put anywhere. */
function factFor(aim: Condition): string | undefined {
  if (aim.type === "in") {
    if (aim.place === NOWHERE) return `strays ${aim.thing}`;
    return aim.place === PLAYER ? `has ${aim.thing}` : undefined;
  }
  const fact = aim.type === "not" ? aim.condition : aim;
  const isSetting = fact.type === "open" || fact.type === "locked" || fact.type === "lit";
  return isSetting ? `${aim === fact ? "" : "not "}${fact.type} ${fact.thing}` : undefined;
}

const termFor = (token: Token): Term =>
  typeof token === "object" && "thing" in token
    ? { type: "thing", thing: token.thing }
    : asWord(wordOf(token));
