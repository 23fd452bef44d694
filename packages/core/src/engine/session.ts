import { chanceFrom } from "../chance.ts";
import type { Context, Game, Phase, Setup } from "../contract/game.ts";
import type { RecordsRequest } from "../contract/records.ts";
import { PRIVATE_ANSWER } from "./input.ts";
import type { Save } from "./save.ts";
import { emptyTimeline, type Timeline } from "./timeline.ts";

/** One run of a game, as an immutable value: the fold of its turns so far. */
export interface Session {
  readonly game: Game;
  readonly seed: number;
  readonly context: Context<unknown>;
  /** How many turns there have been, which is also the next turn's number. */
  readonly turns: number;
  readonly state: unknown;
  readonly timeline: Timeline<unknown>;
  readonly presence: "unstarted" | "present" | "leaving" | "away";
  readonly save: Save | undefined;
  /** Held from a private answer until its outcome. A fold of the log has only the stand-in. */
  readonly privateAnswer: string | undefined;
  readonly outcomesInARow: number;
}

export function newSession(game: Game, seed: number, setup: Setup<unknown>): Session {
  return {
    game,
    seed,
    context: { ...setup, chance: chanceFrom(seed) },
    turns: 0,
    state: game.initial(setup),
    timeline: emptyTimeline,
    presence: "unstarted",
    save: undefined,
    privateAnswer: undefined,
    outcomesInARow: 0,
  };
}

export function phaseOf({ game, state }: Pick<Session, "game" | "state">): Phase {
  return game.phase?.(state) ?? "playing";
}

/** What the session waits for. Nothing follows `nothing`: the game has finished. */
export type Awaited = "start" | "line" | "outcome" | "resume" | "nothing";

export function awaited(session: Session): Awaited {
  const { presence, save } = session;
  if (presence === "unstarted") return "start";
  if (recordsRequest(session) !== undefined) return "outcome";
  if (presence !== "present") return "resume";
  if (save?.stage === "checking" || save?.stage === "writing") return "outcome";
  return phaseOf(session) === "finished" ? "nothing" : "line";
}

export function recordsRequest(session: Session): RecordsRequest<unknown, unknown> | undefined {
  const { game, state, context, presence, privateAnswer } = session;
  if (game.records === undefined) return undefined;
  if (presence === "leaving") return game.records.onLeaving?.(state, context);
  if (presence !== "present") return undefined;
  if (phaseOf(session) === "askingPrivately" && privateAnswer === undefined) return undefined;
  return game.records.request(state, context);
}

export function withPrivateAnswer(session: Session, answer = PRIVATE_ANSWER): Session {
  return { ...session, privateAnswer: answer };
}
