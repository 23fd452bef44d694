import { holds } from "../rules/conditions.ts";
import { doorsOf } from "../rules/whereabouts.ts";
import type { Condition, Fact } from "../script/condition.ts";
import type { Effect } from "../script/effect.ts";
import { thingsIn } from "../script/rule.ts";
import { openingOf, placeOf, type Situation } from "../state.ts";
import { HERE, type Id, isKind, PLAYER } from "../world/ids.ts";
import { choiceListsOf, type Room, type Thing } from "../world/world.ts";
import { ALWAYS, type Inference } from "./inference.ts";

/**
 * The rules of inference for a scripted world. They are coarse, so that they are plainly too
 * hopeful: darkness, guards, weight and the order of rules never stand in the way.
 */
export class ScriptFacts {
  private readonly now: Situation;
  private readonly facts: Inference;
  private conditions = 0;

  constructor(now: Situation, facts: Inference) {
    this.now = now;
    this.facts = facts;
  }

  addRules(): void {
    const { facts } = this;
    const { world, state } = this.now;
    for (const fact of [`at ${state.room}`, `inside ${PLAYER}`, `inside ${HERE}`, `has ${PLAYER}`])
      facts.rule(fact);
    for (const room of world.rooms.values()) this.room(room);
    for (const thing of world.things.values()) this.thing(thing);
    for (const { id, wanders, steals } of world.monsters.values()) {
      if (wanders > 0) facts.rule(`touches ${id}`);
      if (steals > 0) facts.rule("thief");
    }
    for (const { id, condition, effects } of world.goals.values()) {
      facts.rule(`fires ${id}`, this.could(condition));
      for (const effect of effects) this.effect(effect, `fires ${id}`);
    }
    for (const { id, trigger, patterns, condition, effects } of world.rules.values()) {
      const due = this.could(condition);
      for (const things of trigger === "move" ? [[]] : patterns.map(thingsIn)) {
        facts.rule(`fires ${id}`, due, ...things.map((thing) => `touches ${thing}`));
      }
      for (const effect of effects) this.effect(effect, `fires ${id}`);
    }
  }

  private room(room: Room): void {
    const { facts } = this;
    const here = `at ${room.id}`;
    if (room.ends === "win") facts.rule("win", here);
    if (room.ends !== undefined && room.id !== this.now.state.room) return;
    facts.rule(`inside ${room.id}`, here);
    for (const door of doorsOf(room)) facts.rule(`touches ${door}`, here);
    for (const { to, exists, passable } of choiceListsOf(room).flat()) {
      facts.rule(`at ${to}`, here, this.could(exists), this.could(passable));
    }
  }

  /** A thing "shifts" if it could ever be in another place than it is now. */
  private thing({ id, portable, key }: Thing): void {
    const { facts, now } = this;
    const [place, opening] = [placeOf(now, id), openingOf(now, id) ?? "open"];
    const touches = `touches ${id}`;
    this.arrives(id, place, ALWAYS);
    facts.rule(`inside ${id}`, touches, `open ${id}`);
    if (opening === "open") facts.rule(`open ${id}`);
    if (opening === "closed") facts.rule(`unlocked ${id}`);
    if (key !== undefined) facts.rule(`unlocked ${id}`, `has ${key}`);
    facts.rule(`open ${id}`, `unlocked ${id}`, touches);
    if (portable) {
      facts.rule(touches, "thief");
      facts.rule(`has ${id}`, touches);
    }
    // A monster that leaves drops even what is fixed.
    if (portable || isKind("monster", id) || isKind("monster", place))
      facts.rule(`shifts ${id}`, touches);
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
      case "set":
        return then(
          typeof effect.value === "number"
            ? `counts ${effect.name}`
            : `${effect.value} ${effect.name}`,
        );
      case "add":
        return then(`counts ${effect.name}`);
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
        return then(`open ${effect.thing}`);
      case "unlock":
        return then(`unlocked ${effect.thing}`);
      case "end":
        return effect.ending === "lose" || then("win");
      case "close":
      case "lock":
      case "score":
        return true;
    }
  }

  /** The fact that the condition could ever hold. */
  private could(condition: Condition): string {
    if (holds(this.now, condition)) return ALWAYS;
    if (condition.type === "not") return this.couldFail(condition.condition);
    if (!("conditions" in condition)) return this.couldComeAbout(condition);
    const fact = `condition ${this.conditions++}`;
    const parts = condition.conditions.map((part) => this.could(part));
    if (condition.type === "all") this.facts.rule(fact, ...parts);
    else for (const part of parts) this.facts.rule(fact, part);
    return fact;
  }

  private couldFail(condition: Condition): string {
    if (condition.type === "flag") return `false ${condition.name}`;
    return condition.type === "counter" ? `counts ${condition.name}` : ALWAYS;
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
        return `touches ${fact.thing}`;
      case "in":
        return `${fact.place === HERE ? "touches" : "shifts"} ${fact.thing}`;
      case "open":
        return `open ${fact.thing}`;
      case "flag":
        return `true ${fact.name}`;
      case "counter":
        return `counts ${fact.name}`;
      case "locked":
      case "lit":
      case "load":
        return ALWAYS;
    }
  }
}
