import { event } from "@ludolog/core";
import * as Schema from "effect/Schema";

const Word = Schema.String.pipe(Schema.pattern(/^[A-Z]+$/));

// These bounds keep the hint's search short, whatever a log claims.
const Attempts = Schema.Int.pipe(Schema.between(0, 4));
const Block = Schema.String.pipe(Schema.length(30), Schema.pattern(/^[^A-Z]*[A-Z]*[^A-Z]*$/));
const Dump = Schema.Array(Block).pipe(Schema.itemsCount(40));

export const WordHinted = event("WordHinted", {
  word: Word,
  /** How many words could be the password, going by what the player has seen. */
  suspects: Schema.Int,
  /** How many of those would be found in time by playing on from this word. */
  found: Schema.Int,
  /** Set for a word that can't be the password, but best tells apart those that can. */
  isProbe: Schema.Boolean,
  /** A bracket run to use first, when words alone may not be enough. */
  run: Schema.optionalWith(Schema.String, { exact: true }),
});
export type WordHinted = typeof WordHinted.Type;

export const FalloutEvent = Schema.Union(
  event("BoardDealt", { number: Schema.Int, dump: Dump, password: Word, attemptsLeft: Attempts }),
  event("WordDenied", { word: Word, likeness: Schema.Int, attemptsLeft: Attempts }),
  event("AccessGranted", { password: Word }),
  event("LockedOut", { password: Word }),
  event("DudRemoved", { run: Schema.String, word: Word }),
  event("AttemptsRestored", { run: Schema.String, attemptsLeft: Attempts }),
  event("WordRepeated", { word: Word, likeness: Schema.Int }),
  event("EntryRefused", { reason: Schema.Literal("noSuchWord", "noSuchRun") }),
  event("DumpShown", {}),
  event("PasswordPeeked", { password: Word }),
  WordHinted,
);
export type FalloutEvent = typeof FalloutEvent.Type;
