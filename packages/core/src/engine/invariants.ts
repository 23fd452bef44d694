import { asError } from "../errors.ts";
import type { Session } from "./session.ts";

export class InvariantBroken extends Error {
  override readonly name = "InvariantBroken";
}

/** The crash that the first broken invariant amounts to. Only the tools for testing ask. */
export function brokenInvariant({ game, state, context }: Session): Error | undefined {
  if (game.invariants === undefined) return undefined;
  for (const [name, holds] of Object.entries(game.invariants)) {
    try {
      if (holds(state, context)) continue;
    } catch (thrown) {
      return asError(thrown);
    }
    const broken = new InvariantBroken(name);
    // The stack would be the checker's, and tell nothing of the game.
    broken.stack = String(broken);
    return broken;
  }
  return undefined;
}
