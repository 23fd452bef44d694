/** What a world file, the state and events all spell alike. */
import * as Schema from "effect/Schema";

export const Opening = Schema.Literal("open", "closed", "locked");
export type Opening = typeof Opening.Type;

export const Ending = Schema.Literal("win", "lose");
export type Ending = typeof Ending.Type;

export const Pronoun = Schema.Literal("he", "she", "it", "they");
export type Pronoun = typeof Pronoun.Type;

/** For each kind in a rule's command, the thing that was caught. */
export const Bindings = Schema.Array(Schema.Struct({ kind: Schema.String, thing: Schema.String }));
export type Bindings = typeof Bindings.Type;

/** The largest value of a counter, or of any other number in a world. */
export const MOST = 1_000_000_000;
