import {
  type FoldedTurn,
  type Game,
  type Input,
  isInput,
  type LogFault,
  LogReader,
  marksFrom,
  plainLines,
  type Step,
  type StoredTurn,
  type StoredTurns,
  view,
} from "@ludolog/core";
import { err, ok, type Result } from "neverthrow";

/** An input of a log that is being carried over, with what came of it then. */
export interface OldMove {
  readonly turn: number;
  readonly at: number;
  readonly input: Input;
  readonly outcomes: readonly unknown[];
  /** Nothing, where the game can no longer fold the log's events. */
  readonly reply: readonly string[] | undefined;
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
  const moves: OldMove[] = [];
  let reader = LogReader.over(old, [game]).unwrapOr(undefined);
  let lastTurn = -1;
  while (lastTurn < until) {
    const read = old.next();
    if (read.isErr()) return err(read.error);
    if (read.value === undefined) break;
    let reply: string[] | undefined;
    const tell = ({ events, session }: FoldedTurn): void => {
      reply = replyOf([{ output: view(events, session) }]);
    };
    if (reader?.fold(read.value, tell) !== undefined) reader = undefined;
    add(moves, read.value, reply);
    lastTurn++;
  }
  return ok({ moves, lastTurn, marks: reader ? marksFrom(reader) : [] });
}

function add(
  moves: OldMove[],
  { turn, at, input }: StoredTurn,
  reply: readonly string[] | undefined,
): void {
  if (!isInput("outcome", input) && !isInput("unanswered", input)) {
    moves.push({ turn, at, input, outcomes: [], reply });
    return;
  }
  const last = moves.pop();
  if (last === undefined) return;
  const outcomes = isInput("outcome", input) ? [...last.outcomes, input.outcome] : last.outcomes;
  moves.push({ ...last, outcomes, reply: reply && last.reply?.concat(reply) });
}
