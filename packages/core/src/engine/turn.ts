import { err, ok, type Result } from "neverthrow";
import type { GameEvent } from "../contract/game.ts";
import { asError } from "../errors.ts";
import type { Line } from "../text/line.ts";
import { printable } from "../text/printable.ts";
import { objection } from "./admit.ts";
import { isQuit } from "./commands.ts";
import { decide } from "./decide.ts";
import type { SessionEvent } from "./events.ts";
import { evolve } from "./evolve.ts";
import { type Input, PRIVATE_ANSWER } from "./input.ts";
import { pendingRequest, type Request } from "./request.ts";
import { awaited, phaseOf, type Session, withPrivateAnswer } from "./session.ts";
import { checkEvents, checkLines, rehearse } from "./soundness.ts";
import { view } from "./view.ts";

/** What the log keeps of a turn, but for its time. */
export interface Turn {
  readonly turn: number;
  readonly input: Input;
  readonly events: readonly GameEvent[];
}

export interface Step extends Turn {
  /** The session after the turn. */
  readonly session: Session;
  readonly output: readonly Line[];
  /** What the shell must do before the next line. */
  readonly request: Request | undefined;
  /** What the game threw. The state is then unchanged. */
  readonly crash: Error | undefined;
}

const FINISHED: SessionEvent = { type: "session.Finished" };

/**
 * The one engine behind play, verify, shrink and fuzz. It fails only for an input that can't come
 * next; a game that throws gives a step with a `crash`.
 */
export function takeTurn(before: Session, given: Input): Result<Step, string> {
  const refusal = objection(before, given);
  if (refusal !== undefined) return err(refusal);

  const typed = typeof given === "string" ? printable(given) : given;
  let input = typed;
  try {
    const privateLine = privateLineIn(before, typed);
    if (privateLine !== undefined) input = PRIVATE_ANSWER;
    const decided = decide(before, input);
    checkEvents(before, decided);
    const evolved = evolve(before, input, decided);
    const isAnswer = input === PRIVATE_ANSWER && evolved.privateAnswer !== undefined;
    const session = isAnswer ? withPrivateAnswer(evolved, privateLine) : evolved;
    const events = awaited(session) === "nothing" ? [...decided, FINISHED] : decided;
    const output = view(events, session);
    checkLines(output);
    rehearse(session, input);
    const request = pendingRequest(session);
    return ok({ turn: before.turns, input, events, session, output, request, crash: undefined });
  } catch (thrown) {
    return ok(crashedStep(before, input, asError(thrown)));
  }
}

/** The turn that follows a request: its outcome, or the crash of the game's own part in it. */
export function takeOutcome(before: Session, outcome: Result<unknown, Error>): Step {
  return outcome.isOk()
    ? takeAwaited(before, { type: "outcome", outcome: outcome.value })
    : crashedStep(before, { type: "unanswered" }, outcome.error);
}

/** `takeTurn` for a shell, which gives only the input that the session waits for. */
export function takeAwaited(before: Session, input: Input): Step {
  const step = takeTurn(before, input);
  if (step.isErr()) throw new Error(`An input came out of turn: ${step.error}`);
  return step.value;
}

function crashedStep(before: Session, input: Input, crash: Error): Step {
  const events: SessionEvent[] = [{ type: "session.Crashed", message: String(crash) }];
  const session = evolve(before, input, events);
  const output = view(events, session);
  return { turn: before.turns, input, events, session, output, request: undefined, crash };
}

function privateLineIn(session: Session, input: Input): string | undefined {
  if (typeof input !== "string" || session.save?.stage === "naming") return undefined;
  const line = input.trim();
  const isPrivate =
    phaseOf(session) === "askingPrivately" || session.game.isPrivate?.(line, session.state);
  return isPrivate && !isQuit(line) ? line : undefined;
}

/** The input that picks a session up again, under the rules that this build has. */
export function resumeInput({ game }: Session): Input {
  return { type: "resume", rules: game.about.rules };
}

/** How a piped session and its replay show what was typed. */
export function echo(input: Input): readonly Line[] {
  return typeof input === "string" ? [`> ${printable(input)}`] : [];
}
