import {
  addToMoves,
  type FoldedTurn,
  type Game,
  type LogFault,
  type LoggedInput,
  type LoggedMove,
  LogReader,
  type Move,
  marksFrom,
  phaseOf,
  plainLines,
  type Step,
  type StoredTurn,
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
  /** Whether the game had ended before it, as far as that can be told. */
  readonly hadEnded: boolean;
}

interface OldTurn extends Pick<OldMove, "turn" | "at" | "reply" | "hadEnded"> {
  readonly input: LoggedInput;
}

/** Told of each turn of the old log, with what the game makes of it if it still can. */
export type TurnWatcher = (stored: StoredTurn, told: ToldTurn | undefined) => void;

export type ToldTurn = FoldedTurn & Pick<Step, "output">;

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
  watch?: TurnWatcher,
): Result<OldMoves, LogFault> {
  const moves: LoggedMove<OldTurn>[] = [];
  let reader = LogReader.over(old, [game]).unwrapOr(undefined);
  let lastTurn = -1;
  while (lastTurn < until) {
    const read = old.next();
    if (read.isErr()) return err(read.error);
    if (read.value === undefined) break;
    const hadEnded = reader !== undefined && phaseOf(reader.session) === "ended";
    let told: ToldTurn | undefined;
    const tell = (folded: FoldedTurn): void => {
      told = { ...folded, output: view(folded.events, folded.session) };
    };
    if (reader?.fold(read.value, tell) !== undefined) reader = undefined;
    const { turn, at, input } = read.value;
    watch?.(read.value, told);
    addToMoves(moves, { turn, at, input, reply: told && replyOf([told]), hadEnded });
    lastTurn++;
  }
  return ok({ moves: moves.map(withWholeReply), lastTurn, marks: reader ? marksFrom(reader) : [] });
}

function withWholeReply({ input, outcomes, turns }: LoggedMove<OldTurn>): OldMove {
  const [{ turn, at, hadEnded }] = turns;
  const isTold = turns.every(({ reply }) => reply !== undefined);
  const reply = isTold ? turns.flatMap((each) => each.reply ?? []) : undefined;
  return { turn, at, input, outcomes, reply, hadEnded };
}
