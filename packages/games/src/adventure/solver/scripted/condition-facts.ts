import { holds } from "../../rules/conditions.ts";
import { type Condition, compare, type Fact } from "../../script/condition.ts";
import type { Pattern, Rule } from "../../script/rule.ts";
import { type Situation, variableOf } from "../../state.ts";
import { HERE } from "../../world/ids.ts";
import { ALWAYS, type Inference } from "../inference.ts";
import { catchersOf } from "./patterns.ts";

const NEVER = "never";
/** To overlook the rest is only more hopeful, and keeps the work in step with the rules' number. */
const MOST_CATCHERS = 8;

/** Turns conditions into facts of what could ever be, which `ScriptFacts` proves. */
export class ConditionFacts {
  private readonly now: Situation;
  private readonly facts: Inference;
  private count = 0;

  constructor(now: Situation, facts: Inference) {
    this.now = now;
    this.facts = facts;
  }

  /** The fact that the condition could ever hold, or ever fail if `truth` is false. */
  could(condition: Condition, truth = true): string {
    if (condition.type === "not") return this.could(condition.condition, !truth);
    if (holds(this.now, condition) === truth) return ALWAYS;
    if (!("conditions" in condition)) {
      return truth ? this.couldComeAbout(condition) : this.couldCease(condition);
    }
    const parts = condition.conditions.map((part) => this.could(part, truth));
    if ((condition.type === "all") !== truth) return this.anyOf(parts);
    const fact = `condition ${this.count++}`;
    this.facts.rule(fact, ...parts);
    return fact;
  }

  /** The facts that each rule in the way of this command could ever let it by. */
  getsPast(pattern: Pattern, rule?: Rule): string[] {
    return catchersOf(this.now.world, pattern, rule)
      .filter(({ once, chance }) => !once && chance === 1)
      .slice(0, MOST_CATCHERS)
      .map(({ condition }) => this.could(condition, false));
  }

  private anyOf(parts: readonly string[]): string {
    const fact = `condition ${this.count++}`;
    for (const part of parts) this.facts.rule(fact, part);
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
      case "lit":
        return `touches ${fact.thing}`;
      case "in":
        return `${fact.place === HERE ? "touches" : "shifts"} ${fact.thing}`;
      case "open":
      case "locked":
        return `${fact.type} ${fact.thing}`;
      case "flag":
        return `rises ${fact.name}`;
      case "counter":
        return this.couldCount(fact, true);
      case "load":
        return ALWAYS;
    }
  }

  private couldCease(fact: Fact): string {
    switch (fact.type) {
      case "seen":
        return NEVER;
      case "in":
        return fact.place === HERE ? ALWAYS : `shifts ${fact.thing}`;
      case "open":
        return this.anyOf([`shut ${fact.thing}`, `touches ${fact.thing}`]);
      case "locked":
        return `unlocked ${fact.thing}`;
      case "lit":
        return `touches ${fact.thing}`;
      case "flag":
        return `falls ${fact.name}`;
      case "counter":
        return this.couldCount(fact, false);
      case "at":
      case "carrying":
      case "wearing":
      case "near":
      case "load":
        return ALWAYS;
    }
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
