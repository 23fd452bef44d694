import { event } from "@ludolog/core";
import * as Schema from "effect/Schema";
import { Letter, LetterHinted, LetterRevealed, Word, WordPeeked } from "../letters/events.ts";

export const ClassicEvent = Schema.Union(
  event("WordChosen", { number: Schema.Int, word: Word, losingPieces: Schema.Int }),
  LetterRevealed,
  /** Adds one piece to the gallows. */
  event("LetterMissed", { letter: Letter }),
  event("LetterRepeated", { letter: Letter }),
  event("WordGuessed", { word: Word }),
  /** Adds one piece too. */
  event("WordMissed", { guess: Word }),
  event("WordRuledOut", {}),
  event("WordWon", { word: Word }),
  event("WordLost", { word: Word, pieces: Schema.Int }),
  event("GuessRefused", {}),
  WordPeeked,
  LetterHinted,
);
export type ClassicEvent = typeof ClassicEvent.Type;
