import * as List from "effect/List";
import { type Dump, erase } from "./dump.ts";
import type { FalloutEvent } from "./events.ts";

export interface Denial {
  readonly word: string;
  readonly likeness: number;
}

/** What a player can see of a board. It leaves the password out, so that a hint can't use it. */
export interface Clues {
  readonly dump: Dump;
  readonly denials: readonly Denial[];
  readonly attemptsLeft: number;
}

export interface Board extends Clues {
  /** From 1. */
  readonly number: number;
  readonly password: string;
  readonly wasRestored: boolean;
}

export interface EndedBoard extends Pick<Board, "number" | "password" | "denials"> {
  readonly result: "won" | "lost";
}

export interface FalloutState {
  readonly board: Board;
  /** The latest first. */
  readonly ended: List.List<EndedBoard>;
  readonly won: number;
  readonly lost: number;
}

export const initial = (): FalloutState => ({
  board: { number: 0, dump: [], password: "", attemptsLeft: 0, denials: [], wasRestored: false },
  ended: List.empty(),
  won: 0,
  lost: 0,
});

export function evolve(state: FalloutState, event: FalloutEvent): FalloutState {
  const { board } = state;
  const amend = (change: Partial<Board>): FalloutState => ({
    ...state,
    board: { ...board, ...change },
  });
  switch (event.type) {
    case "BoardDealt": {
      const { number, dump, password, attemptsLeft } = event;
      return amend({ number, dump, password, attemptsLeft, denials: [], wasRestored: false });
    }
    case "WordDenied": {
      const { word, likeness, attemptsLeft } = event;
      return amend({ denials: [...board.denials, { word, likeness }], attemptsLeft });
    }
    case "AccessGranted":
      return withBoardEnded(state, "won");
    case "LockedOut":
      return withBoardEnded(state, "lost");
    case "DudRemoved":
      return amend({ dump: erase(erase(board.dump, event.run), event.word) });
    case "AttemptsRestored":
      return amend({
        dump: erase(board.dump, event.run),
        attemptsLeft: event.attemptsLeft,
        wasRestored: true,
      });
    case "WordRepeated":
    case "EntryRefused":
    case "DumpShown":
    case "PasswordPeeked":
    case "WordHinted":
      return state;
  }
}

function withBoardEnded(state: FalloutState, result: EndedBoard["result"]): FalloutState {
  const { number, password, denials } = state.board;
  const ended = List.cons({ number, password, denials, result }, state.ended);
  return { ...state, ended, [result]: state[result] + 1 };
}
