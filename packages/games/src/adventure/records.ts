import {
  counted,
  defineRecords,
  type Line,
  type Records,
  type RecordsRequest,
} from "@ludolog/core";
import * as Schema from "effect/Schema";
import type { AdventureEvent } from "./model/events.ts";
import type { AdventureOptions } from "./model/options.ts";
import type { AdventureState } from "./model/state.ts";
import { Ending } from "./model/values.ts";
import { fileUnder, type World } from "./model/world.ts";
import { withMessagesChosen } from "./turn/own-messages.ts";

/** Where a session stood when it ended or was left. A world is known by its title. */
const Score = Schema.Struct({
  session: Schema.String,
  world: Schema.String,
  score: Schema.Int,
  most: Schema.Int,
  moves: Schema.Int,
  ending: Schema.NullOr(Ending),
  cheated: Schema.Boolean,
});
type Score = typeof Score.Type;

const EarlierBest = Schema.Struct({ best: Schema.NullOr(Schema.Int) });
type EarlierBest = typeof EarlierBest.Type;

/** More points, then a win, then fewer moves. */
function bestOf(scores: readonly Score[]): Score | undefined {
  const won = ({ ending }: Score): number => Number(ending === "win");
  return scores.toSorted((a, b) => b.score - a.score || won(b) - won(a) || a.moves - b.moves)[0];
}

function record(state: AdventureState, world: World): RecordsRequest<Score, EarlierBest> {
  return ({ entries, sessionId: session }) => {
    const { score, moves, ending = null, cheated } = state;
    const earlier = entries.filter(
      (entry) => entry.world === world.title && entry.session !== session && !entry.cheated,
    );
    return {
      outcome: { best: world.mostPoints > 0 ? (bestOf(earlier)?.score ?? null) : null },
      append: [
        { session, world: world.title, score, most: world.mostPoints, moves, ending, cheated },
      ],
    };
  };
}

function describe({ score, most, moves, ending }: Score): string {
  const how = ending === null ? "unfinished after" : ending === "win" ? "won in" : "lost after";
  const points = most > 0 ? `best score ${score} of ${counted(most, "point")}, ` : "";
  return `${points}${how} ${counted(moves, "move")}`;
}

/** Each world's best score without hints, and its best with them where that is better. */
function bestScores(entries: readonly Score[]): Score[] {
  const worlds = new Map<string, Score[]>();
  for (const entry of entries) fileUnder(worlds, entry.world, entry);
  return [...worlds.values()].flatMap((scores) => {
    const best = bestOf(scores);
    const unaided = bestOf(scores.filter(({ cheated }) => !cheated));
    return [...(unaided ? [unaided] : []), ...(best?.cheated ? [best] : [])];
  });
}

function stats(entries: readonly Score[]): Line[] {
  return bestScores(entries).map(
    (best) => `${best.world}${best.cheated ? ", with hints" : ""}: ${describe(best)}`,
  );
}

function statsData(entries: readonly Score[]): object[] {
  return bestScores(entries).map(({ session: _, ...facts }) => facts);
}

export const records: Records<AdventureState, AdventureEvent, World, AdventureOptions> =
  defineRecords({
    entry: Score,
    outcome: EarlierBest,
    request: (state, { content }) =>
      state.ending !== undefined && !state.recorded ? record(state, content) : undefined,
    onLeaving: (state, { content }) =>
      state.ending === undefined && state.moves > (content.progress?.moves ?? 0)
        ? record(state, content)
        : undefined,
    decide: ({ best }, state, context): readonly AdventureEvent[] =>
      state.ending === undefined
        ? []
        : withMessagesChosen([{ type: "ScoreRecorded", best }], state, context),
    // Scores belong to the home, not to a named player.
    stats: (entries, player) => (player === undefined ? stats(entries) : []),
    statsData: (entries, player) => (player === undefined ? statsData(entries) : []),
  });
