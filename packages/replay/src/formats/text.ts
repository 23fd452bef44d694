import { echo, type FoldedTurn, type Line, view } from "@ludolog/core";

/** What a piped session printed for this turn, in today's wording. */
export function shownLines({ input, events, session }: FoldedTurn): readonly Line[] {
  return echo(input).concat(view(events, session));
}
