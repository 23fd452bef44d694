import type { Survey } from "@ludolog/core";
import type { AdventureEvent, Misunderstood } from "../model/events.ts";
import type { AdventureOptions } from "../model/options.ts";
import type { AdventureState } from "../model/state.ts";
import type { World } from "../model/world.ts";
import { HINT_BUDGET } from "../solver/hint.ts";
import { type SolverContext, solve } from "../solver/solve.ts";
import { deedIn } from "./deeds.ts";
import { gistOf } from "./gist.ts";
import { lackIn } from "./lacks.ts";
import { graphOf } from "./map.ts";
import { partsMetIn, partsOf, roomName } from "./parts.ts";
import { isStockReply } from "./stock-replies.ts";

/** The words made sense, but not just then, so there is nothing for an author to add. */
const ILL_TIMED: ReadonlySet<Misunderstood["reason"]> = new Set([
  "empty",
  "tooDark",
  "nothingToRepeat",
  "nothingToCorrect",
  "none",
  "onlyOne",
  "tooFew",
  "noSuchChoice",
  "noMenu",
  "absent",
]);

const ENDINGS = { win: "won", lose: "lost" } as const;

function canWin(
  state: AdventureState,
  context: SolverContext,
  effort: number,
): boolean | undefined {
  const { reasoning, search, finishing } = HINT_BUDGET;
  // Any win will do, so little goes on shortening it.
  const budget = { reasoning, search: search * effort, finishing: finishing / 4 };
  return solve(state, context, budget).match(
    () => true,
    // A session keeps its seed, so a proof for that seed is enough.
    (reason) => (reason === "unwinnable" || reason === "unwinnableWithSeed" ? false : undefined),
  );
}

export const survey: Survey<AdventureState, AdventureEvent, World, AdventureOptions> = {
  isMisunderstanding: (event) => event.type === "Misunderstood" && !ILL_TIMED.has(event.reason),
  isStockReply: (event, { content }) => isStockReply(event, content),
  isIllTimed: (event) =>
    (event.type === "Misunderstood" && ILL_TIMED.has(event.reason)) ||
    (event.type === "Refused" && ["tooDark", "gameOver"].includes(event.reason)),
  lack: (events, state, { content }) => lackIn(events, { world: content, state }),
  deed: (events, { content }) => deedIn(events, content),
  isRestart: ({ type }) => type === "Restarted",
  gist: gistOf,
  place: ({ room }) => room,
  title: ({ content }) => content.title,
  placeName: (room, { content }) => roomName(content, room),
  ending: ({ ending }) => ending && ENDINGS[ending],
  endingName: (event) => (event.type === "Ended" ? event.name : undefined),
  parts: ({ content }) => partsOf(content),
  met: (event, { content }) => partsMetIn(event, content),
  map: ({ content }) => graphOf(content),
  canWin,
};
