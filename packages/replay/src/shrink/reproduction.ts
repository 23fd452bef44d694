import type { Game, Input, Settings } from "@ludolog/core";
import { ANY_LINES } from "../transcript/syntax.ts";
import { writeTranscript } from "../transcript/write.ts";
import type { Move } from "./move.ts";

/** A transcript that makes these moves and allows any output, so only the fault fails it. */
export function reproduction(
  game: Game,
  settings: Settings,
  moves: readonly Move[],
  preamble: readonly string[],
): string {
  const turns = moves
    .flatMap(({ input, outcomes }): Input[] => [
      input,
      ...outcomes.map((outcome): Input => ({ type: "outcome", outcome })),
    ])
    .map((input) => ({ input, expected: [ANY_LINES], waits: false }));
  return writeTranscript(game, settings, turns, preamble);
}
