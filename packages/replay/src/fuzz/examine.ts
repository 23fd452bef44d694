import {
  eventMisfit,
  evolve,
  excerpt,
  type Game,
  MemoryShell,
  openSession,
  plainLines,
  type Session,
  type Settings,
  type Step,
  takeTurn,
} from "@ludolog/core";
import { stateJson } from "../formats/json.ts";
import { type Move, type Position, playMove } from "../shrink/move.ts";
import { crashSignature } from "../shrink/same-crash.ts";
import { changesBetween } from "../viewer/changes.ts";
import { ELSEWHERE, HERE, type Surroundings, within } from "./surroundings.ts";

export interface Fault {
  readonly message: string;
  /** The same for every route to the same fault. */
  readonly signature: string;
  readonly crash?: Error;
  /** Whether `verify` sees it too, so that a transcript of it is a test. */
  readonly failsVerify: boolean;
}

const UNREPEATABLE =
  "the same seed and inputs gave another result, as with Math.random, the clock or a variable outside the state";

/** One session under watch. It starts afresh, since a game that mutates spoils what it has seen. */
export class Examination {
  readonly steps: Step[] = [];
  private position: Position;
  private readonly setup: string;
  private readonly openingFault: Fault | undefined;

  constructor(game: Game, settings: Settings) {
    const open = (surroundings: Surroundings): Session => {
      const opened = within(surroundings, () => openSession(game, settings));
      if (opened.isErr()) throw new Error("The game's files no longer load");
      return opened.value;
    };
    const session = open(HERE);
    this.position = { session, shell: new MemoryShell() };
    this.setup = setupJson(session);
    this.openingFault = differs(
      UNREPEATABLE,
      stateJson(session.state),
      stateJson(open(ELSEWHERE).state),
    );
  }

  get session(): Session {
    return this.position.session;
  }

  play(move: Move): Fault | undefined {
    if (this.openingFault) return this.openingFault;
    const before = this.session;
    const snapshot = stateJson(before.state);
    const played = within(HERE, () => playMove(this.position, move));
    this.position = played;
    this.steps.push(...played.steps);

    const crash = played.steps.at(-1)?.crash;
    if (crash) return crashFault(crash, true);
    const fault =
      differs("the game changed its state in place", snapshot, stateJson(before.state)) ??
      played.steps
        .map((step, index) => stepFault(played.steps[index - 1]?.session ?? before, step))
        .find((found) => found !== undefined);
    // A changed setup makes turns unrepeatable too, and is the better explanation.
    return fault && (this.finish() ?? fault);
  }

  /** Content can be large, so it is compared only at the end. */
  finish(): Fault | undefined {
    const what = "the game changed its options or content, which are read-only";
    return differs(what, this.setup, setupJson(this.session));
  }

  /** Runs what `ludolog stats` would on the records that this session left. */
  showStatistics(): void {
    const { game } = this.session;
    plainLines(game.records?.stats(this.position.shell.entriesOf(game), undefined) ?? []);
  }
}

function setupJson({ context: { options, content } }: Session): string {
  return stateJson({ options, content });
}

export function crashFault(crash: Error, failsVerify: boolean): Fault {
  return {
    message: `the game threw ${crash}`,
    signature: crashSignature(crash),
    crash,
    failsVerify,
  };
}

/** The fault, with the first difference, if two JSON texts hold different values. */
function differs(what: string, expected: string, actual: string): Fault | undefined {
  if (expected === actual) return undefined;
  const [change] = changesBetween(JSON.parse(expected), JSON.parse(actual));
  if (change === undefined) return undefined;
  const [from, to] = [change.from, change.to].map((value) => excerpt(value ?? "nothing"));
  return {
    message: `${what} (${change.path}: ${from}, then ${to})`,
    signature: what,
    failsVerify: false,
  };
}

function stepFault(before: Session, step: Step): Fault | undefined {
  const stored: Step["events"] = JSON.parse(JSON.stringify(step.events));
  for (const fact of stored) {
    const misfit = eventMisfit(before.game, fact);
    if (misfit === undefined) continue;
    const message = `once it is stored as JSON, ${misfit}`;
    return { message, signature: message, failsVerify: false };
  }
  const again = within(ELSEWHERE, () => takeTurn(before, step.input)).unwrapOr(step);
  const result = ({ events, output, session }: Step): string =>
    stateJson({ events, output: plainLines(output), state: session.state });
  return (
    differs(UNREPEATABLE, result(step), result(again)) ??
    differs(
      "the logged events fold to another state, as when the game changes an event",
      stateJson(step.session.state),
      stateJson(within(HERE, () => evolve(before, step.input, stored)).state),
    )
  );
}
