import { asWritten, type Id } from "./ids.ts";
import type { Bindings } from "./values.ts";

export type Comparison = "=" | "<" | ">" | "<=" | ">=";

/** Something that is so or not in a position. `holds` says which. */
export type Condition = Fact | Compound;

/** A condition that has no others in it. */
export type Fact =
  | { readonly type: "at"; readonly room: Id }
  | { readonly type: "seen"; readonly room: Id }
  | { readonly type: "carrying" | "wearing" | "open" | "locked" | "lit"; readonly thing: Id }
  /** `player in X`. */
  | { readonly type: "within"; readonly thing: Id }
  /** `ignoresDark` is for a room's `dark`, which would otherwise depend on itself. */
  | { readonly type: "near"; readonly thing: Id; readonly ignoresDark: boolean }
  /** The place may be `HERE`. */
  | { readonly type: "in"; readonly thing: Id; readonly place: Id }
  | { readonly type: "flag"; readonly name: string }
  | {
      readonly type: "counter";
      readonly name: string;
      readonly comparison: Comparison;
      readonly value: number;
    }
  /** An exit's `carry`. */
  | { readonly type: "load"; readonly most: number };

type Compound =
  | { readonly type: "not"; readonly condition: Condition }
  | { readonly type: "all"; readonly conditions: readonly Condition[] }
  | { readonly type: "any"; readonly conditions: readonly Condition[]; readonly ofKind?: OfKind };

/** A condition on a kind is an `any` of that condition on each thing or room of the kind. */
export interface OfKind {
  readonly kind: string;
  /** As the author wrote it. */
  readonly text: string;
  readonly byMember: ReadonlyMap<Id, Condition>;
}

export const ALWAYS: Condition = { type: "all", conditions: [] };

export const NEVER_SO: Condition = { type: "any", conditions: [] };

export const not = (condition: Condition): Condition => ({ type: "not", condition });

export const carrying = (thing: Id): Condition => ({ type: "carrying", thing });

export const isIn = (thing: Id, place: Id): Condition => ({ type: "in", thing, place });

export const isWithin = (thing: Id): Condition => ({ type: "within", thing });

export const allOf = (conditions: readonly Condition[]): Condition =>
  conditions.length === 0 ? ALWAYS : { type: "all", conditions };

/** The conditions that must each hold for this one to. */
export const requirementsOf = (condition: Condition): readonly Condition[] =>
  condition.type === "all" ? condition.conditions.flatMap(requirementsOf) : [condition];

/** Every fact that the condition asks about, whichever answer it wants. */
export function factsIn(condition: Condition): Fact[] {
  if ("conditions" in condition) return condition.conditions.flatMap(factsIn);
  return condition.type === "not" ? factsIn(condition.condition) : [condition];
}

/** The condition with some of its parts replaced. It is the same object if none is. */
export function rewritten(
  condition: Condition,
  replace: (part: Condition) => Condition | undefined,
): Condition {
  const replacement = replace(condition);
  if (replacement !== undefined) return replacement;
  if (condition.type === "not") {
    const inner = rewritten(condition.condition, replace);
    return inner === condition.condition ? condition : not(inner);
  }
  if (!("conditions" in condition)) return condition;
  const conditions = condition.conditions.map((part) => rewritten(part, replace));
  const isSame = conditions.every((part, at) => part === condition.conditions[at]);
  return isSame ? condition : { type: condition.type, conditions };
}

/** With each kind that a command has caught standing for the thing that was caught. */
export function narrowed(condition: Condition, caught: Bindings): Condition {
  if (caught.length === 0) return condition;
  return rewritten(condition, (part) => {
    if (part.type !== "any" || part.ofKind === undefined) return undefined;
    const { kind, byMember } = part.ofKind;
    const thing = thingCaught(caught, kind);
    if (thing !== undefined) return narrowed(byMember.get(thing) ?? NEVER_SO, caught);
    // Only in "KIND in KIND" is there another kind inside.
    return part.conditions[0]?.type === "any" ? undefined : part;
  });
}

/** With each condition on a kind taken out, which leaves the things that are named by their ids. */
export const withoutKinds = (condition: Condition): Condition =>
  rewritten(condition, (part) => ("ofKind" in part ? NEVER_SO : undefined));

export const thingCaught = (caught: Bindings, kind: string): Id | undefined =>
  caught.find((binding) => binding.kind === kind)?.thing;

export function compare(left: number, comparison: Comparison, right: number): boolean {
  switch (comparison) {
    case "=":
      return left === right;
    case "<":
      return left < right;
    case ">":
      return left > right;
    case "<=":
      return left <= right;
    case ">=":
      return left >= right;
  }
}

/** As an author would write it. */
export function conditionText(condition: Condition): string {
  switch (condition.type) {
    case "at":
    case "seen":
      return `${condition.type} ${asWritten(condition.room)}`;
    case "carrying":
    case "wearing":
    case "near":
    case "open":
    case "locked":
    case "lit":
      return `${condition.type} ${asWritten(condition.thing)}`;
    case "in":
      return `${asWritten(condition.thing)} in ${asWritten(condition.place)}`;
    case "within":
      return `player in ${asWritten(condition.thing)}`;
    case "flag":
      return condition.name;
    case "counter":
      return `${condition.name} ${condition.comparison} ${condition.value}`;
    case "load":
      return `carry ${condition.most}`;
    case "not":
      return `not ${conditionText(condition.condition)}`;
    case "all":
      return condition.conditions.map(conditionText).join(", ");
    case "any":
      return condition.ofKind?.text ?? condition.conditions.map(conditionText).join(" or ");
  }
}
