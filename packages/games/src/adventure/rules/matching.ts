import { addressIn } from "../parser/address.ts";
import type { Reading } from "../parser/commands.ts";
import { clauseIn } from "../parser/grammar.ts";
import { Matcher, type Typed } from "../parser/matcher.ts";
import { isDeed } from "../parser/orders.ts";
import type { Referent } from "../parser/scope.ts";
import { partWording, typedWordings, type Wording } from "../parser/wordings.ts";
import { wayOf, wordsOf } from "../parser/words.ts";
import type { Id } from "../world/ids.ts";
import type { Draft } from "./draft.ts";
import { type Caught, ruleInPlaceOf } from "./firing.ts";
import { exitNamed } from "./travel.ts";

/** What a world's rules make of one command. */
export interface RuleMatch {
  /** The rule that takes the place of the whole command. */
  readonly caught: Caught | undefined;
  /** The command as it bears on each of the built-in reading's series of orders. */
  typedFor(series: number): Typed;
}

/** Gives nothing in a world that has no rule about commands. */
export function matchRules(
  draft: Draft,
  scope: readonly Referent[],
  tokens: readonly string[],
  answers: readonly (readonly Id[])[],
  reading: Reading,
): RuleMatch | undefined {
  if (draft.world.commandRules.isEmpty && draft.world.afterRules.isEmpty) return undefined;
  const { orders = [], things = [] } = reading.unwrapOr(undefined) ?? {};
  const last = orders.at(-1)?.at(-1);
  const meant = last && "other" in last && last.other ? [...things, last.other] : things;
  // An exit called "take off" is no way of asking to take something.
  const clause = exitNamed(draft, wayOf(tokens.join(" ")))
    ? undefined
    : (addressIn(draft, scope, tokens) ?? clauseIn(tokens));
  const whole: Typed = {
    scope,
    answers,
    meant,
    wordings: typedWordings(tokens, clause).map(spelt),
  };

  if (orders.length <= 1) {
    const matcher = new Matcher(draft, last && isDeed(last) ? last : undefined, whole);
    return { caught: ruleInPlaceOf(draft, matcher), typedFor: () => whole };
  }
  // "Empty box" names one thing, though it has a series for each that is inside.
  if (things.length === 1) {
    return {
      caught: ruleInPlaceOf(draft, new Matcher(draft, undefined, whole)),
      typedFor: (series) => (series === orders.length - 1 ? whole : { ...whole, wordings: [] }),
    };
  }
  // `take *` gets each part of "take all" in turn, so that `take honey` can have its own.
  const matcher = new Matcher(draft, undefined, whole);
  return {
    caught: ruleInPlaceOf(draft, matcher, (pattern) =>
      pattern.every(({ type }) => type !== "anything"),
    ),
    typedFor: (series) => ({
      ...whole,
      wordings: partWording(tokens, clause, things[series] ?? "").map(spelt),
    }),
  };
}

/** Parts the words of a name that was made one token, and drops commas. */
const spelt = (wording: Wording): Wording =>
  wording.flatMap(
    (token): Wording =>
      typeof token === "string" && /[ ,]/.test(token) ? wordsOf(token) : [token],
  );
