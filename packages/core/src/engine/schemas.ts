import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import type { Game, GameEvent } from "../contract/game.ts";
import { describeMisfit } from "../problem.ts";
import { SessionEvent } from "./events.ts";
import { quickCheck } from "./quick-check.ts";

/** Says why a value doesn't fit, or nothing if it does. */
export type Check = (value: unknown) => string | undefined;

// Building a check costs far more than running it.
const checks = new WeakMap<Schema.Schema.AnyNoContext, Check>();

export function checkOf(schema: Schema.Schema.AnyNoContext): Check {
  let check = checks.get(schema);
  if (check === undefined) {
    const surelyFits = quickCheck(schema.ast);
    check = (value) => {
      if (surelyFits(value)) return undefined;
      const decoded = Schema.decodeUnknownEither(schema)(value);
      return Either.isLeft(decoded) ? describeMisfit(decoded.left) : undefined;
    };
    checks.set(schema, check);
  }
  return check;
}

/** Says why something is neither the engine's event nor the game's, or nothing if it is. */
export function eventMisfit(game: Game, candidate: unknown): string | undefined {
  // Only a hint for choosing the schema, which then checks the whole value.
  const type: unknown = (candidate as Partial<GameEvent> | null | undefined)?.type;
  if (typeof type !== "string") return "an event has no type";
  const misfit = checkOf(type.startsWith("session.") ? SessionEvent : game.events)(candidate);
  return misfit && `the event ${type} does not fit its schema (${misfit})`;
}
