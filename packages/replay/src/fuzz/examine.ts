import {
  eventMisfit,
  type Game,
  MemoryShell,
  openSession,
  plainText,
  type Session,
  type Settings,
  type Step,
  sameJson,
  takeTurn,
} from "@ludolog/core";
import { stateJson } from "../formats/json.ts";
import { type Move, type Position, playMove } from "../shrink/move.ts";
import { crashSignature } from "../shrink/same-crash.ts";
import { ELSEWHERE, HERE, type Surroundings, within } from "./surroundings.ts";

export interface Fault {
  readonly message: string;
  /** The same for every route to the same fault. */
  readonly signature: string;
  readonly crash?: Error;
}

const fault = (message: string): Fault => ({ message, signature: message });
const UNREPEATABLE =
  "the same seed and inputs gave another result: does the game use Math.random, the clock or a variable outside its state?";

/** One session under watch. It starts afresh, since a game that mutates spoils what it has seen. */
export class Examination {
  readonly steps: Step[] = [];
  private position: Position;
  private readonly content: string;
  private readonly opensAlike: boolean;

  constructor(game: Game, settings: Settings) {
    const open = (surroundings: Surroundings): Session => {
      const opened = within(surroundings, () => openSession(game, settings));
      if (opened.isErr()) throw new Error("The game's files no longer load");
      return opened.value;
    };
    const session = open(HERE);
    this.position = { session, shell: new MemoryShell() };
    this.content = stateJson(session.context.content);
    this.opensAlike = stateJson(session.state) === stateJson(open(ELSEWHERE).state);
  }

  get session(): Session {
    return this.position.session;
  }

  play(move: Move): Fault | undefined {
    if (!this.opensAlike) return fault(UNREPEATABLE);
    const before = this.session;
    const snapshot = stateJson(before.state);
    const played = within(HERE, () => playMove(this.position, move));
    this.position = played;
    this.steps.push(...played.steps);

    const crash = played.steps.at(-1)?.crash;
    if (crash) return crashFault(crash);
    if (stateJson(before.state) !== snapshot) {
      return fault("the game changed its state in place; it must return a new one");
    }
    return played.steps
      .map((step, index) => stepFault(played.steps[index - 1]?.session ?? before, step))
      .find((found) => found !== undefined);
  }

  /** Content can be large, so it is compared only once, at the end. */
  finish(): Fault | undefined {
    return stateJson(this.session.context.content) === this.content
      ? undefined
      : fault("the game changed its content, which is read-only");
  }
}

function crashFault(crash: Error): Fault {
  return { message: `the game threw ${crash}`, signature: crashSignature(crash), crash };
}

function stepFault(before: Session, step: Step): Fault | undefined {
  for (const fact of step.events) {
    const misfit = eventMisfit(before.game, JSON.parse(JSON.stringify(fact)));
    if (misfit !== undefined) return fault(`once it is stored as JSON, ${misfit}`);
  }
  const again = within(ELSEWHERE, () => takeTurn(before, step.input)).unwrapOr(undefined);
  const isAlike =
    again !== undefined &&
    sameJson(again.events, step.events) &&
    plainText(again.output) === plainText(step.output) &&
    stateJson(again.session.state) === stateJson(step.session.state);
  return isAlike ? undefined : fault(UNREPEATABLE);
}
