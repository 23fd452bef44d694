import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import { err, ok, type Result } from "neverthrow";

/** Null stands for an option that has no default and wasn't given. */
export type OptionValue = string | number | boolean | null;
export type OptionValues = Readonly<Record<string, OptionValue>>;

/** How to read an option's value from the command line. */
export interface ValueSpec<Value> {
  /** As shown in help, such as `N`. */
  readonly placeholder: string;
  /** Completes "must be …". */
  readonly expected: string;
  /** From the text as typed. `String(value)` must decode to the same value. */
  readonly schema: Schema.Schema.AnyNoContext & { readonly Type: Value; readonly Encoded: string };
  /** Values for `fuzz` to try, as they would be typed. */
  readonly samples?: readonly string[];
}

export interface OptionSpec<Value = OptionValue> {
  readonly about: string;
  /** One-letter forms. The long form is the option's key in kebab case. */
  readonly short?: readonly string[];
  readonly default: Value;
  /** Absent for an option that is just on or off. */
  readonly value?: ValueSpec<Value>;
}

export type OptionSpecs<Options = OptionValues> = {
  readonly [Key in keyof Options]: OptionSpec<Options[Key]>;
};

/** Digits only, so that nothing is rounded or read as hexadecimal. */
export function wholeNumber(least: number, most: number): ValueSpec<number> {
  return {
    placeholder: "N",
    expected: `a whole number from ${least} to ${most}`,
    schema: Schema.String.pipe(
      Schema.pattern(/^\d+$/),
      Schema.compose(Schema.NumberFromString),
      Schema.between(least, most),
    ),
    // Not the top of a vast range, which may be a size that takes minutes to play.
    samples: [0, 1, 5, 100].map((above) => String(Math.min(least + above, most))),
  };
}

export function oneOf<const Choice extends string>(
  ...choices: readonly [Choice, ...Choice[]]
): ValueSpec<Choice> {
  return {
    placeholder: "NAME",
    expected: `one of ${choices.join(", ")}`,
    schema: Schema.Literal(...choices),
    samples: choices,
  };
}

export const seedValue: ValueSpec<number> = wholeNumber(0, Number.MAX_SAFE_INTEGER);

export function readValue<Value>(spec: ValueSpec<Value>, text: string): Result<Value, string> {
  const decoded: Either.Either<Value, unknown> = Schema.decodeUnknownEither(spec.schema)(text);
  return Either.isRight(decoded)
    ? ok(decoded.right)
    : err(`must be ${spec.expected}, not "${text}"`);
}

/** Checks options, and gives any that are missing their defaults. */
export function completeOptions(
  specs: OptionSpecs,
  given: OptionValues,
): Result<OptionValues, string> {
  const unknown = Object.keys(given).find((key) => !Object.hasOwn(specs, key));
  if (unknown !== undefined) return err(`the game has no option "${unknown}"`);
  const options: Record<string, OptionValue> = {};
  for (const [key, spec] of Object.entries(specs)) {
    const value = checkOption(spec, given[key] ?? spec.default);
    if (value.isErr()) return err(`the option "${key}" ${value.error}`);
    options[key] = value.value;
  }
  return ok(options);
}

function checkOption(spec: OptionSpec, value: OptionValue): Result<OptionValue, string> {
  if (value === spec.default) return ok(value);
  if (spec.value !== undefined) return readValue(spec.value, String(value));
  return typeof value === "boolean" ? ok(value) : err("must be true or false");
}
