/** Finds each ending, and the full score, that is proved out of reach. */

import { capital, counted } from "@ludolog/core";
import { nounFor } from "../messages/names.ts";
import type { Draft } from "../model/draft.ts";
import { pointsIn } from "../model/effect.ts";
import type { Id } from "../model/ids.ts";
import { isA } from "../model/ids.ts";
import type { Situation } from "../model/state.ts";
import type { World } from "../model/world.ts";
import { fileUnder } from "../model/world.ts";
import { Possibilities } from "../solver/possibilities.ts";
import type { EndingCause } from "../solver/variants.ts";
import { aimedAt, endingCausesIn } from "../solver/variants.ts";
import { endingId, endingsMetIn } from "../survey/endings.ts";
import { roomName, ruleName } from "../survey/parts.ts";
import type { Finding, Trial } from "./finding.ts";
import { solvedIn } from "./finding.ts";

const SEARCH_STEPS = 7_000_000;

interface Aim {
  readonly name: string;
  readonly subject: Id | undefined;
  world(): World;
  /** Findings that say more, if there are any. */
  causes?(): Finding[];
}

/** `reached` is the last turn of a walkthrough that wins, if there is one. To have no win at all is one finding, made elsewhere. */
export function findUnreachable(
  trial: Trial,
  reached: Draft | undefined,
  isWinless: boolean,
): { findings: Finding[]; unsettled: string[] } {
  const { context, meter, start } = trial;
  const aims = aimsIn({ world: context.content, state: start }, reached, isWinless);
  const findings: Finding[] = [];
  const unsettled: string[] = [];
  for (const [done, { name, subject, world, causes }] of aims.entries()) {
    const steps = Math.min(meter.left / (aims.length - done), SEARCH_STEPS);
    const answer = solvedIn(world(), trial, start, steps * 0.8, steps * 0.2);
    if (answer.isOk()) continue;
    const told = causes?.() ?? [];
    if (told.length > 0) findings.push(...told);
    else if (answer.error !== "unwinnable") unsettled.push(name);
    else
      findings.push({
        kind: "unreachable",
        message: `${capital(name)} can't be reached.`,
        commands: [],
        subject,
      });
  }
  return { findings, unsettled };
}

function aimsIn(now: Situation, reached: Draft | undefined, isWinless: boolean): Aim[] {
  const { world } = now;
  const met = new Set(reached?.events.flatMap((event) => endingsMetIn(event, world)));
  // An ending with a name is one, however many ways there are to it.
  const endings = new Map<string, EndingCause[]>();
  for (const cause of endingCausesIn(world)) fileUnder(endings, cause.name ?? cause.id, cause);
  const aims = [...endings.values()]
    .filter((causes) => !causes.some(({ id }) => met.has(endingId(id))))
    .filter((causes) => !isWinless || causes.every(({ ending }) => ending === "lose"))
    .map(
      (causes): Aim => ({
        name: nameOf(world, causes),
        subject: causes[0]?.id,
        world: () => aimedAt(world, new Set(causes.map(({ id }) => id))),
      }),
    );
  const { mostPoints } = world;
  if (isWinless || mostPoints <= (reached?.state.score ?? 0)) return aims;
  const name = `a win with the full score of ${counted(mostPoints, "point")}`;
  return [
    ...aims,
    {
      name,
      subject: undefined,
      world: () => ({ ...world, scoreToWin: mostPoints }),
      causes: () => pointsOutOfReach(now),
    },
  ];
}

function nameOf(world: World, [cause]: readonly EndingCause[]): string {
  if (cause?.name !== undefined) return `the ending "${cause.name}"`;
  const { id = "", ending } = cause ?? {};
  const how = isA("room", id) ? `in ${roomName(world, id)}` : `by ${id.replace(":", " ")}`;
  return `the ${ending === "win" ? "win" : "loss"} ${how}`;
}

function pointsOutOfReach(now: Situation): Finding[] {
  const { world } = now;
  const possible = new Possibilities(now);
  const firing = new Set(
    [...world.instances.values()].flatMap((rule) => (possible.fires(rule) ? rule.id : [])),
  );
  const feats = [
    ...[...world.rooms.values()].map(({ id, points }) => ({
      id,
      points,
      name: roomName(world, id),
    })),
    ...[...world.things.values()].map((thing) => ({ ...thing, name: nounFor(thing).the })),
    ...[...world.goals.values()].map(({ id, effects }) => ({
      id,
      points: pointsIn(effects),
      name: id.replace(":", " "),
    })),
  ].filter(({ id, points }) => points > 0 && !possible.canEarn(id));
  const rules = [...world.rules.values()]
    .map((rule) => ({ id: rule.id, points: pointsIn(rule.effects), name: ruleName(rule) }))
    .filter(({ id, points }) => points > 0 && !firing.has(id));
  return [...feats, ...rules].map(({ id, points, name }) => ({
    kind: "unreachable",
    message: `The ${counted(points, "point")} of ${name} can't be earned.`,
    commands: [],
    subject: id,
  }));
}
