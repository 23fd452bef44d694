import * as HashSet from "effect/HashSet";
import { BARE_HANDS } from "../../rules/combat.ts";
import { doorsOf } from "../../rules/whereabouts.ts";
import type { Effect } from "../../script/effect.ts";
import { type Pattern, type Rule, thingsIn } from "../../script/rule.ts";
import { contentsOf, openingOf, placeOf, type Situation, variableOf } from "../../state.ts";
import { HERE, type Id, isKind, PLAYER } from "../../world/ids.ts";
import type { Choice, Monster, Room, Thing } from "../../world/world.ts";
import { ALWAYS, type Inference } from "../inference.ts";
import { ConditionFacts } from "./condition-facts.ts";

const word = (text: string): Pattern[number] => ({ type: "word", word: text });

/**
 * The rules of inference for a scripted world. They are coarse, so that they are plainly too
 * hopeful: darkness, weight and the passing of time never stand in the way.
 */
export class ScriptFacts {
  private readonly now: Situation;
  private readonly facts: Inference;
  private readonly conditions: ConditionFacts;

  constructor(now: Situation, facts: Inference) {
    this.now = now;
    this.facts = facts;
    this.conditions = new ConditionFacts(now, facts);
  }

  addRules(): void {
    const { facts } = this;
    const { world, state } = this.now;
    for (const fact of [`at ${state.room}`, `inside ${PLAYER}`, `inside ${HERE}`, `has ${PLAYER}`])
      facts.rule(fact);
    for (const room of world.rooms.values()) this.room(room);
    for (const thing of world.things.values()) this.thing(thing);
    for (const monster of world.monsters.values()) this.monster(monster);
    for (const { id, condition, effects } of world.goals.values()) {
      facts.rule(`fires ${id}`, this.conditions.could(condition));
      for (const effect of effects) this.effect(effect, `fires ${id}`);
    }
    for (const rule of world.rules.values()) {
      if (!HashSet.has(state.spent, rule.id)) this.rule(rule);
    }
  }

  private rule(rule: Rule): void {
    const { id, trigger, patterns, condition, effects } = rule;
    const due = this.conditions.could(condition);
    for (const pattern of trigger === "move" ? [[]] : patterns) {
      this.facts.rule(
        `fires ${id}`,
        due,
        ...thingsIn(pattern).map((thing) => `touches ${thing}`),
        ...(trigger === "command" ? this.conditions.getsPast(pattern, rule) : []),
      );
    }
    for (const effect of effects) this.effect(effect, `fires ${id}`);
  }

  private room(room: Room): void {
    const { facts } = this;
    const here = `at ${room.id}`;
    if (room.ends === "win") facts.rule("win", here);
    if (room.ends !== undefined && room.id !== this.now.state.room) return;
    facts.rule(`inside ${room.id}`, here);
    for (const door of doorsOf(room)) facts.rule(`touches ${door}`, here);
    const lead = ({ to, exists, passable }: Choice, premises: readonly string[]): void => {
      const asked = [exists, passable].map((condition) => this.conditions.could(condition));
      facts.rule(`at ${to}`, here, ...asked, ...premises);
    };
    for (const choice of room.onward) lead(choice, []);
    const residents = contentsOf(this.now, room.id).flatMap(
      (id) => this.now.world.monsters.get(id) ?? [],
    );
    for (const { way, choices } of room.exits) {
      const sentries = residents.filter(({ guards }) => guards.includes(way));
      const premises = [
        ...sentries.map(({ id }) => `shifts ${id}`),
        ...this.conditions.getsPast(["go", ...way.split(" ")].map(word)),
      ];
      for (const choice of choices) lead(choice, premises);
    }
  }

  /** A thing "shifts" if it could ever be in another place than it is now. */
  private thing({ id, portable, key, damage }: Thing): void {
    const { facts, now } = this;
    const [place, opening] = [placeOf(now, id), openingOf(now, id) ?? "open"];
    const touches = `touches ${id}`;
    const mayDo = (verb: string): string[] =>
      this.conditions.getsPast([word(verb), { type: "thing", thing: id }]);
    this.arrives(id, place, ALWAYS);
    facts.rule(`inside ${id}`, touches, `open ${id}`);
    if (opening === "open") facts.rule(`open ${id}`);
    else facts.rule(`open ${id}`, `unlocked ${id}`, touches, ...mayDo("open"));
    if (opening !== "locked") facts.rule(`unlocked ${id}`);
    if (key !== undefined) {
      for (const way of ["unlocked", "locked"]) facts.rule(`${way} ${id}`, `has ${key}`);
    }
    if (damage !== undefined) facts.rule("armed", `has ${id}`);
    // A monster that leaves drops even what is fixed.
    if (isKind("monster", place)) facts.rule(`shifts ${id}`, `shifts ${place}`);
    if (!portable) return;
    for (const fact of [touches, `shifts ${id}`]) facts.rule(fact, "thief");
    const isFree = isKind("monster", place) ? `shifts ${id}` : ALWAYS;
    facts.rule(`has ${id}`, touches, isFree, ...mayDo("take"));
    facts.rule(`shifts ${id}`, touches, isFree);
  }

  private monster({ id, wanders, steals, wants, peaceful, armour }: Monster): void {
    const { facts } = this;
    const [touches, shifts] = [`touches ${id}`, `shifts ${id}`];
    if (wanders > 0) for (const fact of [touches, shifts]) facts.rule(fact);
    if (steals > 0) facts.rule("thief");
    if (wants !== undefined) facts.rule(shifts, touches, `has ${wants}`);
    if (!peaceful) facts.rule(shifts, touches, armour < BARE_HANDS ? ALWAYS : "armed");
  }

  private arrives(thing: Id, place: Id, when: string): void {
    this.facts.rule(`touches ${thing}`, when, `inside ${place}`);
    this.facts.rule(`has ${thing}`, when, `has ${place}`);
  }

  private effect(effect: Effect, fires: string): true {
    const { facts } = this;
    const then = (conclusion: string, ...premises: readonly string[]): true => {
      facts.rule(conclusion, fires, ...premises);
      return true;
    };
    switch (effect.type) {
      case "set": {
        // A flag rises when it is set, and falls when it is cleared.
        const change = Number(effect.value) - Number(variableOf(this.now, effect.name));
        return change === 0 || then(`${change > 0 ? "rises" : "falls"} ${effect.name}`);
      }
      case "add":
        return then(`${effect.amount > 0 ? "rises" : "falls"} ${effect.name}`);
      case "move":
        this.arrives(effect.thing, effect.place, fires);
        return then(`shifts ${effect.thing}`);
      case "swap":
        for (const [thing, other] of [
          [effect.thing, effect.other],
          [effect.other, effect.thing],
        ] as const) {
          // A monster appears outside any box that the other was shut in.
          then(`touches ${thing}`, isKind("monster", thing) ? ALWAYS : `touches ${other}`);
          then(`has ${thing}`, `has ${other}`);
          then(`shifts ${thing}`);
        }
        return true;
      case "go":
        return then(`at ${effect.room}`);
      case "open":
        return then(`open ${effect.thing}`) && then(`unlocked ${effect.thing}`);
      case "unlock":
        return then(`unlocked ${effect.thing}`);
      case "end":
        return effect.ending === "lose" || then("win");
      case "close":
        return then(`shut ${effect.thing}`);
      case "lock":
        return then(`shut ${effect.thing}`) && then(`locked ${effect.thing}`);
      case "score":
        return true;
    }
  }
}
