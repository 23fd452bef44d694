import { event } from "@ludolog/core";
import * as Schema from "effect/Schema";

export const Letter = Schema.String.pipe(Schema.pattern(/^[a-z]$/));
export const Word = Schema.String.pipe(Schema.pattern(/^[a-z]+$/));

/** The events that all three hangmen have. */
export const LetterRevealed = event("LetterRevealed", {
  letter: Letter,
  /** Counted from 0. */
  places: Schema.Array(Schema.Int),
});

export const LetterHinted = event("LetterHinted", {
  letter: Letter,
  /** How many words of the list fit what the player has seen. */
  fitting: Schema.Int,
  /** How many of those the letter would hit. */
  hits: Schema.Int,
});
export type LetterHinted = typeof LetterHinted.Type;

export const WordPeeked = event("WordPeeked", { word: Word });
