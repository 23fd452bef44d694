/** Which actions an `after` rule can follow, as far as its command alone can tell. */

import { sameJson } from "@ludolog/core";
import { changesTo, isActionVerb } from "../actions/all-verbs.ts";
import { type Action, CHANGES_NOTHING, type Verb } from "../actions/verb.ts";
import { getIn, getOut } from "../actions/verbs/entering.ts";
import { go, goInto } from "../actions/verbs/travel.ts";
import { exitNamed } from "../model/exits.ts";
import { hasWildcard, type Pattern, thingsIn } from "../model/rule.ts";
import type { Situation } from "../model/state.ts";
import { vehicleOf } from "../model/whereabouts.ts";
import { DIRECTIONS, isCompassPoint } from "../model/words.ts";
import { inMainWords, thingOf } from "../model/world.ts";
import { verbsLike } from "./lexicon.ts";
import { mainNamesOf, wordOf } from "./phrasings.ts";

/**
 * - `named`: the command is an action's main name, and follows that action in any words, and no other.
 * - `going`, `idle`: it follows only some wordings, of going or of a verb that changes nothing.
 * - `anything`: it follows some wordings, of who knows what.
 */
export type Follows = "named" | "going" | "idle" | "anything";

const KNOWN = new WeakMap<Pattern, Follows>();

export function whatFollows(now: Situation, pattern: Pattern): Follows {
  const follows = KNOWN.get(pattern) ?? classify(now, pattern);
  KNOWN.set(pattern, follows);
  return follows;
}

function classify(now: Situation, { terms }: Pattern): Follows {
  if (hasWildcard(terms) || terms[0]?.type !== "word") return "anything";
  const words = terms.map((term) =>
    term.type === "word" ? term.word : "thing" in term ? term.thing : "",
  );
  if (inMainWords(now.world, words)) return "anything";
  if (words.length === 2 && words[0] === "go" && isCompassPoint(words[1] ?? "")) return "named";
  const things = thingsIn(terms).map((id) => thingOf(now.world, id));
  const isNamed = things
    .flatMap((thing) => changesTo(now.world, thing, things))
    .flatMap(({ action }) => mainNamesOf(action))
    .some((name) => sameJson(name.map(wordOf), words));
  if (isNamed) return "named";
  const verbs = [...verbsLike(words)];
  if (verbs.every((verb) => verb === go || verb === goInto)) return "going";
  return verbs.every((verb) => verb !== undefined && isIdleVerb(verb)) ? "idle" : "anything";
}

export const isIdleVerb = (verb: Verb): boolean =>
  verb !== go && isActionVerb(verb) && verb.changes === CHANGES_NOTHING;

/** Whether some wording of the action might fit the command, though its main name doesn't. */
export function mayFollowWording(now: Situation, pattern: Pattern, action: Action): boolean {
  const follows = whatFollows(now, pattern);
  if (follows === "named" || follows === "anything") return follows === "anything";
  // One may climb onto a thing, or sit on it, and one may row a boat as well as go in it.
  const isBoating = action.verb === go && vehicleOf(now) !== undefined;
  if (action.verb === getIn || action.verb === getOut || isBoating) return true;
  if (action.verb !== go) return follows === "idle" && isIdleVerb(action.verb);
  // An exit may be called anything, such as "pull chain".
  const exit = exitNamed(now, action.words ?? "");
  const names = exit ? [exit.way, ...exit.aliases] : [];
  return follows === "going" || names.some((way) => !DIRECTIONS.has(way));
}
