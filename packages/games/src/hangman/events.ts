import { event } from "@ludolog/core";
import * as Schema from "effect/Schema";
import { Letter, LetterHinted, LetterRevealed, Word, WordPeeked } from "../letters/events.ts";

export const HangmanEvent = Schema.Union(
  event("WordChosen", { number: Schema.Int, word: Word, missesLeft: Schema.Int }),
  LetterRevealed,
  /** Under the usual rule, a letter that has hit is no longer available. */
  event("LetterUsedUp", { letter: Letter }),
  event("LetterMissed", { letter: Letter, missesLeft: Schema.Int, foundBefore: Schema.Boolean }),
  event("WordWon", { word: Word }),
  event("WordLost", { word: Word }),
  event("GuessRefused", {
    guess: Schema.String,
    reason: Schema.Literal("empty", "notALetter", "unavailable"),
  }),
  WordPeeked,
  LetterHinted,
);
export type HangmanEvent = typeof HangmanEvent.Type;
