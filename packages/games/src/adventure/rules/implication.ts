/** What can be told of conditions without a position. In doubt, each answer is no. */
import { sameJson } from "@ludolog/core";
import { type Condition, compare, factsIn, requirementsOf } from "../model/condition.ts";
import { HERE, PLAYER } from "../model/ids.ts";
import { MOST } from "../model/values.ts";

/** Whether the first condition's holding makes the second hold. */
export function implies(given: Condition, wanted: Condition): boolean {
  if (given === wanted || (isFact(given) && sameJson(given, wanted))) return true;
  if (wanted.type === "all") return wanted.conditions.every((part) => implies(given, part));
  if (given.type === "any") return given.conditions.every((part) => implies(part, wanted));
  if (given.type === "all") return given.conditions.some((part) => implies(part, wanted));
  if (wanted.type === "any") return wanted.conditions.some((part) => implies(given, part));
  if (wanted.type === "not") return excludes(given, wanted.condition);
  if (given.type === "counter" && wanted.type === "counter" && given.name === wanted.name) {
    return !canCountSoThat(given, { type: "not", condition: wanted });
  }
  const isInHand = given.type === "wearing" || (given.type === "in" && given.place === PLAYER);
  return (
    isInHand &&
    (wanted.type === "carrying" || wanted.type === "near") &&
    wanted.thing === given.thing
  );
}

const isFact = (condition: Condition): boolean =>
  !("conditions" in condition || "condition" in condition);

function excludes(one: Condition, other: Condition): boolean {
  if (one.type === "not") return other.type !== "not" && implies(other, one.condition);
  if (other.type === "not") return implies(one, other.condition);
  if (one.type === "at" && other.type === "at") return one.room !== other.room;
  if (one.type === "in" && other.type === "in" && one.thing === other.thing) {
    return one.place !== other.place && one.place !== HERE && other.place !== HERE;
  }
  if (one.type === "counter" && other.type === "counter" && one.name === other.name) {
    return !canCountSoThat(one, other);
  }
  const openings = [one, other].flatMap((part) =>
    part.type === "open" || part.type === "locked" ? part : [],
  );
  const [first, second] = openings;
  return second !== undefined && first?.thing === second.thing && first.type !== second.type;
}

/** For conditions on one counter. If any value suits them all, so does one beside those they name. */
function canCountSoThat(...conditions: readonly Condition[]): boolean {
  const suits = (count: number, condition: Condition): boolean => {
    if (condition.type === "not") return !suits(count, condition.condition);
    return condition.type !== "counter" || compare(count, condition.comparison, condition.value);
  };
  return conditions
    .flatMap(factsIn)
    .flatMap((fact) =>
      fact.type === "counter" ? [fact.value - 1, fact.value, fact.value + 1] : [],
    )
    .some((count) => count >= 0 && count <= MOST && conditions.every((part) => suits(count, part)));
}

export function isContradiction(condition: Condition): boolean {
  const parts = requirementsOf(condition);
  return parts.some((one, at) => parts.slice(at).some((other) => excludes(one, other)));
}
