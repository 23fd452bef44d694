import {
  DEFAULT_TURN_LIMIT,
  type Game,
  printable,
  type Settings,
  type Source,
} from "@ludolog/core";
import { longFlag } from "./flags.ts";

/** The words after `ludolog play` that start the same session. */
export function argumentsFor(
  game: Game,
  { seed, options, file }: Settings,
  turnLimit = DEFAULT_TURN_LIMIT,
): string[] {
  const args = [game.about.name, `-s${seed}`];
  for (const [key, spec] of Object.entries(game.options ?? {})) {
    const value = options[key] ?? spec.default;
    if (value === spec.default) continue;
    args.push(spec.value === undefined ? longFlag(key) : `${longFlag(key)}=${value}`);
  }
  // A built-in file is named even if it is the default, because the default may move on.
  if (file !== undefined) args.push("-f", sourceName(file));
  const hasOwnLimit = Object.hasOwn(game.options ?? {}, "turnLimit");
  if (turnLimit !== DEFAULT_TURN_LIMIT && !hasOwnLimit) args.push(`--turn-limit=${turnLimit}`);
  return args.map(printable);
}

function sourceName(source: Source): string {
  if ("builtIn" in source) return source.builtIn;
  return "folder" in source ? source.folder : source.name;
}
