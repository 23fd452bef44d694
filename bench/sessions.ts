import {
  type Game,
  headerLine,
  type Input,
  newHeader,
  openSession,
  type Settings,
  type Step,
  takeTurn,
  turnLine,
} from "../packages/core/src/index.ts";

export const PLAIN: Settings = { seed: 1, options: {} };

/** For an adventure of thousands of turns, which the default world's deadline would end early. */
export const NO_DEADLINE = { ...PLAIN, file: { builtIn: "worlds/skerry@1" } } satisfies Settings;

export function cycle(inputs: readonly string[], length: number): string[] {
  return Array.from({ length }, (_, index) => inputs[index % inputs.length] ?? "");
}

export function take(session: Step["session"], input: Input): Step {
  const step = takeTurn(session, input);
  if (step.isErr()) throw new Error(step.error);
  if (step.value.crash) throw step.value.crash;
  return step.value;
}

export function started(game: Game, settings = PLAIN): Step {
  const session = openSession(game, settings);
  if (session.isErr()) throw new Error(JSON.stringify(session.error));
  return take(session.value, { type: "start" });
}

/** The log that playing these lines would write. */
export function logOf(game: Game, lines: readonly string[], settings = PLAIN): string {
  let step = started(game, settings);
  const now = Date.now();
  const log = [headerLine(newHeader(game, settings)), turnLine(step, now)];
  for (const line of lines) {
    step = take(step.session, line);
    log.push(turnLine(step, now));
  }
  return log.join("");
}
