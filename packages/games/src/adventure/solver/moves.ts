/** What a search may do. Between them, these are all that any line could do, and perhaps more. */

import { changesTo } from "../actions/all-verbs.ts";
import { type Action, type Change, isWithinReach } from "../actions/verb.ts";
import { score } from "../actions/verbs/game.ts";
import { wait } from "../actions/verbs/gestures.ts";
import { go } from "../actions/verbs/travel.ts";
import { mayFollowWording } from "../language/follows.ts";
import { groupsCovering } from "../language/overlaps.ts";
import { RuleQuery } from "../language/rule-query.ts";
import type { Draft } from "../model/draft.ts";
import { holds, isNear, mayFire } from "../model/holds.ts";
import { type Id, isA, PLAYER } from "../model/ids.ts";
import type { Setting } from "../model/rule.ts";
import {
  countersIn,
  type Pattern,
  type Rule,
  type Terms,
  thingsIn,
  withNumbers,
} from "../model/rule.ts";
import type { RuleGroup, RuleList } from "../model/rule-index.ts";
import { inScope } from "../model/senses.ts";
import type { Situation } from "../model/state.ts";
import { roomHere } from "../model/whereabouts.ts";
import { thingOf } from "../model/world.ts";
import { countingRolls, isDue, isLucky } from "../rules/firing.ts";
import { choicesOnOffer } from "../rules/menus.ts";
import { obey } from "../turn/decide.ts";
import type { Movers } from "../turn/monsters.ts";
import { makeMove, onceEach, planFor } from "../turn/moves.ts";
import { type Meter, STEPS } from "./meter.ts";

export type Move =
  /** `extras` are `after` rules that some wording of it might fit, though there may be none. */
  | { readonly type: "action"; readonly action: Action; readonly extras?: readonly RuleGroup[] }
  /** Any line that does nothing else, and that no rule catches. The action stands for it. */
  | { readonly type: "idle"; readonly action: Action; readonly extras: readonly RuleGroup[] }
  /** A command rule's own command, which fires it unless its `chance` fails, or a pick from a menu. */
  | { readonly type: "rule"; readonly rule: Rule }
  | { readonly type: "line"; readonly line: string };

export const doing = (action: Action): Move => ({ type: "action", action });

export const WAIT = doing({ verb: wait, thing: PLAYER });

export const isInReach = (now: Situation, { terms }: Pattern): boolean =>
  thingsIn(terms).every((id) => isNear(now, id));

/** Says whether it came to anything. Everyone moves after a line that is typed. */
export function make(draft: Draft, move: Move, meter: Meter, movers?: Movers): boolean {
  if (move.type === "line") {
    meter.spend(STEPS.reading * (1 + inScope(draft).length));
    const start = draft.events.length;
    return obey(draft, move.line)
      .events.slice(start)
      .some(({ type }) => type === "TimePassed" || type === "RuleFired" || type === "RuleRolled");
  }
  return countingRolls(draft, () => {
    if (move.type === "rule") {
      const { rule } = move;
      const isAtHand =
        rule.trigger === "choice"
          ? choicesOnOffer(draft).includes(rule)
          : rule.patterns.some((each) => isInReach(draft, each));
      if (!isAtHand || !mayFire(draft, rule)) return false;
      return !isLucky(draft, rule) || makeMove(draft, { rule }, movers);
    }
    const { action, extras = [] } = move;
    if (!isWithinReach(draft, action)) return false;
    const plan =
      move.type === "idle"
        ? { action, reactions: [] }
        : planFor(draft, action, RuleQuery.forAction);
    if ("rule" in plan) return extras.length === 0 && makeMove(draft, plan, movers);
    const reactions = onceEach([...plan.reactions, ...extras.flatMap(({ rules }) => rules)]);
    return makeMove(draft, { ...plan, reactions }, movers);
  });
}

/** Each change that a verb could make here to one of these things. */
export function* changesAt(
  now: Situation,
  isUseful: (id: Id) => boolean,
  meter?: Meter,
): Iterable<Change> {
  const things = inScope(now)
    .filter((id) => !isA("scenery", id) && isUseful(id))
    .map((id) => thingOf(now.world, id));
  for (const thing of things) {
    meter?.spend(STEPS.verbs + things.length / 4);
    for (const change of changesTo(now.world, thing, things)) {
      if (holds(now, change.needs) && !holds(now, change.aim)) yield change;
    }
  }
}

export const goingsAt = (now: Situation): Action[] =>
  roomHere(now).exits.map(({ way }) => ({ verb: go, thing: PLAYER, words: way }));

/** The command rules that a line could reach: those that no earlier rule is sure to hide. */
export function* rulesAt(
  draft: Draft,
  rules: RuleList,
  isTried: (rule: Rule) => boolean,
): Iterable<Rule> {
  const firstNumbers = new Map<Pattern, number>();
  const firstDue = (pattern: Pattern, numbers: readonly Setting[] = []): number => {
    const known = firstNumbers.get(pattern);
    if (known !== undefined) return known;
    const first = groupsCovering(draft.world, pattern.origin ?? pattern)
      .flatMap((group) => {
        const caught = numbers.filter(({ name }) => countersIn(group.pattern.terms).includes(name));
        return (
          group.candidates(draft).find((rule) => isDue(draft, withNumbers(rule, caught))) ?? []
        );
      })
      .reduce((least, { number }) => Math.min(least, number), Number.POSITIVE_INFINITY);
    firstNumbers.set(pattern, first);
    return first;
  };
  for (const rule of rules.candidates(draft).filter(isTried)) {
    const isFree = (pattern: Pattern): boolean =>
      isInReach(draft, pattern) && rule.number <= firstDue(pattern, rule.numbers);
    if (draft.mayFire(rule) && rule.patterns.some(isFree)) yield rule;
  }
}

/** An idle line, and each action with each set of the `after` rules that its wording might add. */
export function* wordedMoves(
  now: Situation,
  actions: readonly Action[],
  groups: readonly RuleGroup[],
): Iterable<Move> {
  const inReach = groups.filter(({ pattern }) => isInReach(now, pattern));
  const idling = [wait, score].map((verb) => ({ verb, thing: PLAYER }));
  for (const action of [...idling, ...actions]) {
    const type = idling.includes(action) ? "idle" : "action";
    const possible = inReach.filter(({ pattern }) => mayFollowWording(now, pattern, action));
    for (const extras of setsOf(possible, [])) {
      if (extras.length > 0 || action === idling[0]) yield { type, action, extras };
    }
  }
}

function* setsOf(
  groups: readonly RuleGroup[],
  chosen: readonly RuleGroup[],
): Iterable<readonly RuleGroup[]> {
  yield chosen;
  for (const [index, group] of groups.entries()) {
    const others = groups
      .slice(index + 1)
      .filter(
        ({ pattern }) => pattern.origin === undefined || pattern.origin !== group.pattern.origin,
      )
      .filter(({ pattern }) => mayShareLine(pattern.terms, group.pattern.terms));
    yield* setsOf(others, [...chosen, group]);
  }
}

/** Whether one line could fit both. It can't if each names a thing that the other has no room for. */
function mayShareLine(one: Terms, other: Terms): boolean {
  const hasRoomFor = (outer: Terms, inner: Terms): boolean =>
    outer[0]?.type !== "word" ||
    outer.slice(1).some(({ type }) => type !== "thing") ||
    thingsIn(inner).every((id) => thingsIn(outer).includes(id));
  return hasRoomFor(one, other) || hasRoomFor(other, one);
}
