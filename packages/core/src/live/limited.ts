/** Runs the game's code under the turn limit, so that a hang becomes a crash in the log. */
import * as Effect from "effect/Effect";
import { ok, Result } from "neverthrow";
import { questionIn } from "../engine/awaited.ts";
import { type Input, isInput, type LoggedInput, PRIVATE_ANSWER } from "../engine/input.ts";
import { phaseOf, type Session } from "../engine/session.ts";
import { asLogged, crashedStep, type Step, takeAwaited } from "../engine/turn.ts";
import { TurnStopped } from "../engine/watchdog.ts";
import { Journal, type ShellFailure, Time, TurnLimit } from "./services.ts";

type Limited<Value> = Effect.Effect<Value, ShellFailure, TurnLimit | Journal | Time>;

export interface Batch {
  readonly steps: readonly Step[];
  /** The inputs that are still to be taken. */
  readonly rest: readonly Input[];
}

/** Takes inputs for a moment, or until the shell has more to do than to log and show them. */
export function takeBatch(from: Session, inputs: readonly Input[]): Limited<Batch> {
  return Effect.flatMap(TurnLimit, (limit) => {
    const steps: Step[] = [];
    let skipped = 0;
    const taken = (): number => steps.length + skipped;
    limit.briefly(() => {
      const session = steps.at(-1)?.session ?? from;
      const input = inputs[taken()];
      if (input === undefined) return false;
      if (isInput("tick", input) && isClockStopped(session)) {
        skipped++;
        return true;
      }
      const step = takeAwaited(session, input);
      steps.push(step);
      return step.crash === undefined && step.session.awaited.type === "line";
    });
    const [slow, ...rest] = inputs.slice(taken());
    // The turns before a slow one are shown first. It then leads the next batch.
    if (slow === undefined || taken() > 0)
      return Effect.succeed({ steps, rest: inputs.slice(taken()) });
    return Effect.map(takeSlowTurn(from, slow), (step) => ({ steps: [step], rest }));
  });
}

function takeSlowTurn(session: Session, input: Input): Limited<Step> {
  return Effect.gen(function* () {
    // Asking the game whether the line is private may be the very thing that hangs.
    let logged = typeof input === "string" ? PRIVATE_ANSWER : input;
    (yield* TurnLimit).briefly(() => {
      logged = Result.fromThrowable(asLogged)(session, input).unwrapOr(logged);
      return false;
    });
    const step = yield* patiently(session, logged, () => takeAwaited(session, input));
    return step.isOk() ? step.value : crashedStep(session, logged, step.error);
  });
}

/** Runs other code of the game's than a turn. If it never returns, `input` stands for it. */
export function limited<Value>(
  session: Session,
  input: LoggedInput,
  work: () => Value,
): Limited<Result<Value, TurnStopped>> {
  return Effect.flatMap(TurnLimit, (limit) => {
    let done: Result<Value, TurnStopped> | undefined;
    limit.briefly(() => {
      done = ok(work());
      return false;
    });
    return done ? Effect.succeed(done) : patiently(session, input, work);
  });
}

/** While the work runs, nothing else does, so the log is told beforehand what a death would mean. */
function patiently<Value>(
  session: Session,
  input: LoggedInput,
  work: () => Value,
): Limited<Result<Value, TurnStopped>> {
  return Effect.gen(function* () {
    const killed = new TurnStopped("the process ended during this turn");
    yield* (yield* Journal).ifKilled(crashedStep(session, input, killed), yield* (yield* Time).now);
    return yield* (yield* TurnLimit).patiently(work);
  }).pipe(Effect.scoped);
}

const isClockStopped = (session: Session): boolean =>
  questionIn(session.awaited)?.askedBy === "engine" || phaseOf(session) === "ended";
