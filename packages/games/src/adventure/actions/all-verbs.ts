/** Whatever a file in `verbs` exports is a verb, and a test sees that no file is left out. */

import type { Thing, World } from "../model/world.ts";
import { type ActionVerb, CHANGES_NOTHING, type Change, type Verb } from "./verb.ts";
import * as body from "./verbs/body.ts";
import * as entering from "./verbs/entering.ts";
import * as game from "./verbs/game.ts";
import * as gestures from "./verbs/gestures.ts";
import * as handling from "./verbs/handling.ts";
import * as lights from "./verbs/lights.ts";
import * as locks from "./verbs/locks.ts";
import * as looking from "./verbs/looking.ts";
import * as monsters from "./verbs/monsters.ts";
import * as postures from "./verbs/postures.ts";
import * as putting from "./verbs/putting.ts";
import * as remarks from "./verbs/remarks.ts";
import * as stock from "./verbs/stock.ts";
import * as talking from "./verbs/talking.ts";
import * as travel from "./verbs/travel.ts";
import * as using from "./verbs/using.ts";

const FILES: readonly Readonly<Record<string, Verb | ActionVerb>>[] = [
  body,
  entering,
  game,
  gestures,
  handling,
  lights,
  locks,
  looking,
  monsters,
  postures,
  putting,
  remarks,
  stock,
  talking,
  travel,
  using,
];

/** By name, since bundlers don't agree on the order of a file's exports. */
export const VERBS: readonly (Verb | ActionVerb)[] = FILES.flatMap((file) => Object.entries(file))
  .sort(([a], [b]) => (a < b ? -1 : 1))
  .map(([, verb]) => verb);

export const isActionVerb = (verb: Verb): verb is ActionVerb => "perform" in verb;

const CHANGERS = VERBS.filter(isActionVerb).filter(({ changes }) => changes !== CHANGES_NOTHING);

/** All that any verb could do to the thing. */
export function changesTo(world: World, thing: Thing, around: readonly Thing[] = []): Change[] {
  const all: Change[] = [];
  for (const verb of CHANGERS)
    for (const change of verb.changes(world, thing, around)) all.push(change);
  return all;
}

/** The first word of the main name of each verb that changes things, such as `take`. */
export const CHANGING_WORDS: ReadonlySet<string> = new Set(
  CHANGERS.flatMap(({ mainName }) => mainName?.split(" ", 1) ?? []),
);
