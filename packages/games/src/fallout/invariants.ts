import type { Invariants } from "@ludolog/core";
import { wordsIn } from "./dump.ts";
import type { FalloutState } from "./state.ts";

export const invariants: Invariants<FalloutState, unknown, unknown> = {
  "the password is in the dump": ({ board }) => wordsIn(board.dump).includes(board.password),
  "every likeness is true of the password": ({ board: { denials, password } }) =>
    denials.every(
      ({ word, likeness }) =>
        [...word].filter((letter, place) => letter === password[place]).length === likeness,
    ),
  "an attempt is left": ({ board }) => board.attemptsLeft > 0,
  "every earlier board was won or lost": ({ board, won, lost }) => won + lost === board.number - 1,
};
