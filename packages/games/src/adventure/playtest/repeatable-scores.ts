/** Finds points that can be earned without end, by earning them until a position comes round again. */

import { counted } from "@ludolog/core";
import * as HashSet from "effect/HashSet";
import { factsIn } from "../model/condition.ts";
import { pointsIn } from "../model/effect.ts";
import type { Id } from "../model/ids.ts";
import { isA } from "../model/ids.ts";
import type { Rule } from "../model/rule.ts";
import type { AdventureState } from "../model/state.ts";
import { openingOf, placeOf, variableOf } from "../model/state.ts";
import type { World } from "../model/world.ts";
import { ruleOf } from "../model/world.ts";
import { influenceIn } from "../solver/influence.ts";
import { STEPS } from "../solver/meter.ts";
import { Possibilities } from "../solver/possibilities.ts";
import { rulesToTry } from "../solver/rules-to-try.ts";
import { Supplies } from "../solver/score-ceiling.ts";
import { aimedAt, clocksIn } from "../solver/variants.ts";
import { ruleName } from "../survey/parts.ts";
import type { Finding, Trial } from "./finding.ts";
import { afterLines, solvedIn } from "./finding.ts";
import { shortened } from "./shorten.ts";

const MOST_ROUNDS = 6;
const SEARCH_STEPS = 3_000_000;

/** `world` is the trial's without its deadlines. The rules of which it can't tell are `unsettled`. */
export function findRepeatableScores(
  trial: Trial,
  world: World,
): { findings: Finding[]; unsettled: Id[] } {
  const now = { world, state: trial.start };
  const supplies = new Supplies(now, new Possibilities(now));
  const endless = supplies.rules.filter(
    (rule) => pointsIn(rule.effects) > 0 && supplies.of(rule).times === Number.POSITIVE_INFINITY,
  );
  const ids = [...new Set(endless.map(({ id }) => id))];
  const findings: Finding[] = [];
  const unsettled: Id[] = [];
  for (const [done, id] of ids.entries()) {
    const { meter } = trial;
    const commands = meter.within(meter.left / (ids.length - done), () =>
      roundsOf(trial, world, id),
    );
    if (commands === undefined) unsettled.push(id);
    if (!commands) continue;
    const { effects } = ruleOf(world, id);
    const message = `The ${counted(pointsIn(effects), "point")} of ${ruleName(ruleOf(world, id))} can be earned again and again. Give it "once: true", or a flag.`;
    findings.push({ kind: "repeatable-score", message, commands, subject: id });
  }
  return { findings, unsettled };
}

/** False if it is proved that the rule stops firing, and nothing if neither is. */
function roundsOf(trial: Trial, world: World, rule: Id): readonly string[] | false | undefined {
  const timeless = { ...trial, context: { ...trial.context, content: world } };
  const aimed = aimedAt(world, new Set([rule]));
  const keyOf = positionKeys(trial.start, aimed, ruleOf(world, rule));
  const seen = new Set<string>();
  const commands: string[] = [];
  let state = trial.start;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const way = solvedIn(aimed, trial, state, SEARCH_STEPS);
    if (way.isErr()) return way.error === "unwinnable" ? false : undefined;
    commands.push(...way.value);
    state = afterLines({ ...timeless, start: state }, way.value).state;
    if (state.ending !== undefined) return undefined;
    const key = keyOf(state);
    if (seen.has(key))
      return afterLines(trial, commands).isOver
        ? undefined
        : fewest(trial, commands, rule, round + 1);
    seen.add(key);
  }
  return undefined;
}

/** That time has passed, or others have walked on, makes no new position, unless the rule asks the time. */
function positionKeys(
  start: AdventureState,
  world: World,
  { condition }: Rule,
): (state: AdventureState) => string {
  const { ceilings } = influenceIn({ world, state: start }, rulesToTry(world).rules);
  const asked = factsIn(condition).map((fact) => ("name" in fact ? fact.name : ""));
  const clocks = clocksIn(world);
  const variables = [...ceilings].filter(([name]) => !clocks.has(name) || asked.includes(name));
  const things = [...world.things.keys()].filter((id) => !isA("monster", id));
  return (state) => {
    const now = { world, state };
    return JSON.stringify([
      [state.room, state.within, state.health, HashSet.size(state.spent)],
      variables.map(([name, ceiling]) => Math.min(Number(variableOf(now, name)), ceiling)),
      things.map((id) => [placeOf(now, id), openingOf(now, id)]),
    ]);
  };
}

/** Of the commands, as few as still fire the rule that many times. */
function fewest(
  { context, meter, start }: Trial,
  commands: readonly string[],
  rule: Id,
  times: number,
): readonly string[] {
  return shortened(
    meter,
    commands,
    { state: start, fired: 0 },
    ({ state, fired }, line, isLast) => {
      meter.spend(STEPS.state * 4);
      const draft = afterLines({ context, start: state }, [line]);
      const fires = draft.events.some((event) => event.type === "RuleFired" && event.rule === rule);
      const isShown = !isLast || (fires && fired + 1 >= times);
      return isShown && !draft.isOver
        ? { state: draft.state, fired: fired + Number(fires) }
        : undefined;
    },
  );
}
