import {
  awaited,
  dim,
  ENDLESS_REQUESTS,
  type Game,
  type Header,
  type Input,
  MOST_REQUESTS_IN_A_ROW,
  type Session,
  type Step,
  takeTurn,
} from "@ludolog/core";
import * as Effect from "effect/Effect";
import type * as Scope from "effect/Scope";
import { join } from "shlex";
import { ExitStatus, type Unusable } from "../exit.ts";
import type { Journal } from "../logs/journal.ts";
import type { Shell } from "../shell.ts";
import { isInteractive, type Output, remark } from "../terminal/output.ts";
import { onStopSignal } from "../terminal/signals.ts";
import { pipedPlayer } from "./piped-player.ts";
import { LEAVE, type Player } from "./player.ts";
import { performerFor } from "./requests.ts";

export interface Sitting {
  readonly header: Header;
  readonly session: Session;
  readonly journal: Journal;
  /** The start, or a resume. */
  readonly first: Input;
}

/** Plays live until the player leaves, or the game finishes or throws. Gives the last step. */
export function conduct(sitting: Sitting): Effect.Effect<Step, Unusable, Shell> {
  return Effect.gen(function* () {
    const { header, journal, session } = sitting;
    const perform = yield* performerFor(session.game, header);
    const player = yield* playerFor(session.game);
    yield* onStopSignal(player.interject(LEAVE));
    yield* keepTime(session, player);

    let [current, input, requests] = [session, sitting.first, 0];
    for (;;) {
      const taken = takeTurn(current, input);
      // Players wait their turn, so only a game's own faulty outcome can be refused.
      if (taken.isErr()) return yield* Effect.dieMessage(taken.error);
      const step = taken.value;
      yield* journal.append(step);
      yield* player.show(step);
      current = step.session;

      requests = step.request === undefined ? 0 : requests + 1;
      if (requests > MOST_REQUESTS_IN_A_ROW) return yield* Effect.dieMessage(ENDLESS_REQUESTS);
      if (step.request) input = { type: "outcome", outcome: yield* perform(step.request) };
      else if (step.crash || awaited(current) !== "line") return step;
      else input = yield* player.next(current);
    }
  }).pipe(
    Effect.scoped,
    // A game can also throw outside a turn, in drawing its screen or at the records.
    Effect.tapDefect(() => remark(`The log is ${sitting.journal.path}.`)),
  );
}

export function playsFullScreen(game: Game): boolean {
  return game.screen !== undefined && isInteractive() && process.env.TERM !== "dumb";
}

/** The terminal's front ends are loaded only for a terminal. */
function playerFor(game: Game): Effect.Effect<Player, never, Output | Scope.Scope> {
  if (!isInteractive()) return pipedPlayer;
  return !playsFullScreen(game)
    ? Effect.flatMap(
        Effect.promise(() => import("./line-player.ts")),
        ({ linePlayer }) => linePlayer,
      )
    : Effect.flatMap(
        Effect.promise(() => import("./screen-player.ts")),
        ({ screenPlayer }) => screenPlayer,
      );
}

function keepTime(
  { game, context }: Session,
  player: Player,
): Effect.Effect<unknown, never, Scope.Scope> {
  const seconds = game.clock?.seconds(context.options) ?? null;
  if (seconds === null) return Effect.void;
  return player
    .interject({ type: "tick" })
    .pipe(Effect.delay(seconds * 1000), Effect.forever, Effect.forkScoped);
}

/** Tells the player where the log is and what it is good for. */
export function signOff(
  { crash, session }: Step,
  path: string,
): Effect.Effect<ExitStatus, never, Output> {
  const log = join([path]);
  if (crash !== undefined) {
    return remark(
      `The log is ${path}. Attach it to a bug report; this shows the fault:`,
      `  ludolog verify ${log}`,
    ).pipe(Effect.as(ExitStatus.failed));
  }
  const advice =
    awaited(session) === "nothing"
      ? `To see it again: ludolog replay ${log}`
      : `To go on: ludolog resume ${log}`;
  return Effect.as(remark(dim(advice)), ExitStatus.done);
}
