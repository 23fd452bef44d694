import {
  addToMoves,
  type Comparison,
  compareDigest,
  type FoldedTurn,
  type Game,
  type GameEvent,
  type LogFault,
  type LoggedInput,
  type LoggedMove,
  LogReader,
  type Move,
  marksFrom,
  phaseOf,
  plainLines,
  type Session,
  type Step,
  type StoredTurns,
  view,
} from "@ludolog/core";
import { err, ok, type Result } from "neverthrow";

/** An input of a log that is being carried over, with what came of it then. */
export interface OldMove extends Move {
  readonly turn: number;
  readonly at: number;
  /** Nothing, where the game can no longer fold the log's events. */
  readonly reply: readonly string[] | undefined;
  /** As the game has them, or as they are stored where it can no longer fold them. */
  readonly events: readonly GameEvent[];
  /** The session after it, as far as that can be told. */
  readonly session: Session | undefined;
  /** How each of its turns, as the game now tells it, compares with the digest that was logged. */
  digests(): Comparison[];
  /** Whether the game had ended before it, as far as that can be told. */
  readonly hadEnded: boolean;
}

interface OldTurn
  extends Pick<OldMove, "turn" | "at" | "reply" | "events" | "session" | "digests" | "hadEnded"> {
  readonly input: LoggedInput;
}

export interface OldMoves {
  readonly moves: readonly OldMove[];
  readonly lastTurn: number;
  /** For the cheats after `until`. */
  readonly marks: readonly unknown[];
}

export function replyOf(steps: readonly Pick<Step, "output">[]): string[] {
  return steps.flatMap(({ output }) => plainLines(output));
}

/** Only the inputs must be sound. An author's game may have moved on from its events, with no upgrade. */
export function oldMovesOf(
  old: StoredTurns,
  game: Game,
  until = Number.POSITIVE_INFINITY,
): Result<OldMoves, LogFault> {
  const moves: LoggedMove<OldTurn>[] = [];
  let reader = LogReader.over(old, [game]).unwrapOr(undefined);
  let lastTurn = -1;
  while (lastTurn < until) {
    const read = old.next();
    if (read.isErr()) return err(read.error);
    if (read.value === undefined) break;
    const hadEnded = reader !== undefined && phaseOf(reader.session) === "ended";
    let told: Pick<OldTurn, "reply" | "events" | "session" | "digests"> = {
      digests: () => [],
      reply: undefined,
      events: read.value.events.filter(hasType),
      session: undefined,
    };
    const tell = ({ events, session, digest, rules }: FoldedTurn): void => {
      const step = { events, session, output: view(events, session) };
      // Under other rules, the state and the text are both free to differ.
      const digests = (): Comparison[] =>
        digest && rules === game.about.rules ? [compareDigest(digest, step)] : [];
      told = { reply: replyOf([step]), events, session, digests };
    };
    if (reader?.fold(read.value, tell) !== undefined) reader = undefined;
    const { turn, at, input } = read.value;
    addToMoves(moves, { turn, at, input, ...told, hadEnded });
    lastTurn++;
  }
  return ok({ moves: moves.map(withWholeReply), lastTurn, marks: reader ? marksFrom(reader) : [] });
}

const hasType = (fact: unknown): fact is GameEvent => typeof Object(fact).type === "string";

function withWholeReply({ input, outcomes, turns }: LoggedMove<OldTurn>): OldMove {
  const [{ turn, at, hadEnded }] = turns;
  const isTold = turns.every(({ reply }) => reply !== undefined);
  const reply = isTold ? turns.flatMap((each) => each.reply ?? []) : undefined;
  const events = turns.flatMap((each) => each.events);
  return {
    turn,
    at,
    input,
    outcomes,
    reply,
    events,
    session: turns.at(-1)?.session,
    digests: () => turns.flatMap((each) => each.digests()),
    hadEnded,
  };
}
