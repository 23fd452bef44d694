import { err, ok, type Result } from "neverthrow";
import type { GameEvent } from "../contract/game.ts";
import { asError } from "../errors.ts";
import { checkLines, type Line } from "../text/line.ts";
import { printable } from "../text/printable.ts";
import { inputMisfit, outOfTurn } from "./admit.ts";
import { type Request, requestIn } from "./awaited.ts";
import { isQuit } from "./commands.ts";
import type { ShellDesk } from "./consultation.ts";
import { decide } from "./decide.ts";
import { crashEvents, type SessionEvent } from "./events.ts";
import { evolve } from "./evolve.ts";
import { type Input, type LoggedInput, PRIVATE_ANSWER, type Unanswered } from "./input.ts";
import { noteIn } from "./notes.ts";
import { takesAnyLine } from "./save-dialogue.ts";
import { PROGRESS, phaseOf, type Session } from "./session.ts";
import { checkEvents, tryShellCalls } from "./soundness.ts";
import { view } from "./view.ts";

/** What the log keeps of a turn, but for its time. */
export interface Turn {
  readonly turn: number;
  readonly input: LoggedInput;
  readonly events: readonly GameEvent[];
  /** Of the state after it and the text that it showed, on some turns. */
  readonly digest?: string | undefined;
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
  const refusal = outOfTurn(before, given) ?? inputMisfit(before, given);
  if (refusal !== undefined) return err(refusal);

  let input = typeof given === "string" ? printable(given) : given;
  try {
    const privateLine = privateLineIn(before, input);
    if (privateLine !== undefined) input = PRIVATE_ANSWER;
    const decided = decide(before, input);
    checkEvents(before, decided);
    const session = evolve(before, input, decided, { privateLine });
    const events = session.awaited.type === "nothing" ? [...decided, FINISHED] : decided;
    const output = view(events, session);
    checkLines(output);
    tryShellCalls(before, input, events, session);
    const request = requestIn(session.awaited);
    return ok({ turn: before.turns, input, events, session, output, request, crash: undefined });
  } catch (thrown) {
    return ok(crashedStep(before, input, asError(thrown)));
  }
}

/** `takeTurn` for a shell, which gives only the input that the session waits for. */
export function takeAwaited(before: Session, input: Input): Step {
  const step = takeTurn(before, input);
  if (step.isErr()) throw new Error(`An input came out of turn: ${step.error}`);
  return step.value;
}

/** The turn that stands for one which threw or was stopped. */
export function crashedStep(before: Session, input: LoggedInput, crash: Error): Step {
  const events = crashEvents(crash);
  const session = evolve(before, input, events);
  const output = view(events, session);
  return { turn: before.turns, input, events, session, output, request: undefined, crash };
}

/** The input of a turn in which the game's own request failed at this desk. */
export function unansweredAt({ today, entries }: ShellDesk): Unanswered {
  return { type: "unanswered", today, records: entries.length };
}

/** An input as the log may hold it. It asks the game, which may throw. */
export function asLogged(session: Session, given: Input): Input {
  const input = typeof given === "string" ? printable(given) : given;
  return privateLineIn(session, input) === undefined ? input : PRIVATE_ANSWER;
}

function privateLineIn(session: Session, input: Input): string | undefined {
  if (typeof input !== "string" || takesAnyLine(session[PROGRESS].save)) return undefined;
  const line = input.trim();
  const isAnswer = phaseOf(session) === "askingPrivately" && noteIn(line) === undefined;
  const isPrivate = isAnswer || session.game.isPrivate?.(line, session.state);
  return isPrivate && !isQuit(line) ? line : undefined;
}

/** The input that picks a session up again, under the rules that this build has. */
export function resumeInput({ game }: Session, marks: readonly unknown[] = []): Input {
  return { type: "resume", rules: game.about.rules, ...(marks.length > 0 && { marks }) };
}

/** How a piped session and its replay show what was typed. */
export function echo(input: LoggedInput): readonly Line[] {
  return typeof input === "string" ? [`> ${printable(input)}`] : [];
}
