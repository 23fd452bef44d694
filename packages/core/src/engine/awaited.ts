import type { Game, Setup } from "../contract/game.ts";
import { type Consultation, consultation } from "./consultation.ts";
import { awaitedInSave, type FileRequest } from "./save-dialogue.ts";
import type { Progress } from "./session.ts";

/** A side effect that the session waits on. The shell performs it; the outcome is the next input. */
export type Request =
  FileRequest | { readonly type: "consultRecords"; readonly consult: Consultation };

/** A line that is wanted as an answer, and not as a move. */
export interface Question {
  /** The clock stands still for the engine's questions. */
  readonly askedBy: "game" | "engine";
  /** The answer that backs out, if there is one. */
  readonly cancel?: string;
}

/** What the session waits for. Nothing follows `nothing`: the game has finished. */
export type Awaited =
  | { readonly type: "start" | "resume" | "nothing" }
  | { readonly type: "line"; readonly question?: Question }
  | { readonly type: "outcome"; readonly request: Request };

const MOVE: Awaited = { type: "line" };
const ANSWER: Awaited = { type: "line", question: { askedBy: "game" } };

export function awaitedAt(game: Game, setup: Setup<unknown>, progress: Progress): Awaited {
  const { state, presence, save, privateAnswer } = progress;
  if (presence === "unstarted") return { type: "start" };
  const phase = game.phase?.(state) ?? "playing";
  const afterLeaving: Awaited = { type: phase === "ended" ? "nothing" : "resume" };
  if (presence === "away") return afterLeaving;

  const { records } = game;
  const lacksAnswer = phase === "askingPrivately" && privateAnswer === undefined;
  const request =
    presence === "leaving"
      ? records?.onLeaving?.(state, setup)
      : !lacksAnswer && records?.request(state, setup);
  if (records && request) {
    const consult = consultation(records, request, privateAnswer);
    return { type: "outcome", request: { type: "consultRecords", consult } };
  }
  if (presence === "leaving") return afterLeaving;

  const saving = save && awaitedInSave(save, game, state, setup);
  if (phase === "finished" && saving?.type !== "outcome") return { type: "nothing" };
  return saving ?? (phase === "playing" || phase === "ended" ? MOVE : ANSWER);
}

export function requestIn(awaited: Awaited): Request | undefined {
  return awaited.type === "outcome" ? awaited.request : undefined;
}

export function questionIn(awaited: Awaited): Question | undefined {
  return awaited.type === "line" ? awaited.question : undefined;
}
