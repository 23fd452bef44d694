import type { Game, Settings, Step } from "@ludolog/core";
import { ANY_LINES } from "../transcript/syntax.ts";
import { writeTranscript } from "../transcript/write.ts";

/** A transcript that makes these turns happen and allows any output, so only the fault fails it. */
export function reproduction(
  game: Game,
  settings: Settings,
  steps: readonly Step[],
  preamble: readonly string[],
): string {
  const turns = steps.map(({ input }) => ({ input, expected: [ANY_LINES], waits: false }));
  return writeTranscript(game, settings, turns, preamble);
}
