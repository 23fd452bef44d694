/** Beginning a game, and beginning it again. */
import { clauseIn } from "../parser/grammar.ts";
import { isMark } from "../parser/words.ts";
import type { Draft } from "./draft.ts";
import { arrive, lookAround } from "./travel.ts";

export function begin(draft: Draft): true {
  draft.tell({ type: "Began" });
  // A saved game has already arrived, and mustn't be moved on by the room's `then`.
  return draft.world.progress === undefined ? arrive(draft) : lookAround(draft, false);
}

export function restart(draft: Draft): true {
  draft.tell({ type: "Restarted" });
  return begin(draft);
}

/** The world's rules and exits have no say once the game is over. */
export function obeyAfterEnding(draft: Draft, tokens: readonly string[]): Draft {
  const { score, moves, health } = draft.state;
  const verb = clauseIn(tokens.filter((token) => !isMark(token)))?.verb;
  if (verb === "restart") restart(draft);
  else if (verb === "score") draft.tell({ type: "ScoreTold", score, moves, health });
  else if (verb === "about") draft.tell({ type: "AboutTold" });
  else draft.refuse("gameOver");
  return draft;
}
