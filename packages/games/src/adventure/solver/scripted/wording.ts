import { referentsOf } from "../../parser/scope.ts";
import { shortcutFor } from "../../parser/shortcuts.ts";
import { commandsOf } from "../../script/commands.ts";
import type { Pattern, Rule, Term } from "../../script/rule.ts";
import type { AdventureState, Situation } from "../../state.ts";
import { Fingerprints } from "../fingerprints.ts";
import { namesOf, wordingsOf } from "../phrase.ts";
import type { Simulator } from "../simulator.ts";
import { isInReach, make, type Try } from "../tries.ts";
import type { Influence } from "./influence.ts";

/** A rule may catch any of them. */
const IDLE_LINES = ["wait", "look", "inventory", "listen", "smell", "jump", "think"];

/** Finds lines for a search's moves. A rule may catch any words, so each line is tried out. */
export class Wording {
  private readonly simulator: Simulator;
  private readonly fingerprints: Fingerprints;

  constructor(simulator: Simulator, influence: Influence) {
    this.simulator = simulator;
    this.fingerprints = new Fingerprints(simulator.world, (place) => place, influence);
  }

  /** A line that comes to the same as the move, and the state that typing it leaves. */
  of(state: AdventureState, move: Try): { line: string; state: AdventureState } | undefined {
    const after = (attempt: Try): AdventureState => {
      const draft = this.simulator.draft(state);
      make(draft, attempt, this.simulator.meter);
      return draft.state;
    };
    const gist = (next: AdventureState): string =>
      next.ending ?? `${next.moves} ${this.fingerprints.whole(next)}`;
    const meant = gist(after(move));
    for (const line of new Set(linesFor(this.simulator.at(state), move))) {
      if (shortcutFor(line)) continue;
      const next = after({ verb: "type", line });
      if (gist(next) === meant) return { line, state: next };
    }
    return undefined;
  }

  /** Nothing, unless every move has its line and the lines win. */
  ofWin(start: AdventureState, moves: readonly Try[]): string[] | undefined {
    const lines: string[] = [];
    let state = start;
    for (const move of moves) {
      const typed = state.ending === undefined ? this.of(state, move) : undefined;
      if (typed === undefined) break;
      lines.push(typed.line);
      state = typed.state;
    }
    return state.ending === "win" ? lines : undefined;
  }
}

function linesFor(now: Situation, move: Try): string[] {
  switch (move.verb) {
    case "type":
      return [move.line];
    case "rule":
      return linesForRule(now, move.rule);
    case "provoke":
      return [
        ...move.rules.flatMap((rule) => linesForRule(now, rule)),
        ...(move.deed ? linesFor(now, move.deed) : IDLE_LINES),
      ];
    default:
      return wordingsOf(now, referentsOf(now), move);
  }
}

/** Its commands, and then the same with other names for its things and other words for its `*`. */
function linesForRule(now: Situation, rule: Rule): string[] {
  const scope = referentsOf(now);
  const patterns = rule.patterns.filter((pattern) => isInReach(now, pattern));
  const reworded = (wordFor: (term: Term) => string | undefined): Pattern[] =>
    patterns.map((pattern) =>
      pattern.map((term) => {
        const word = wordFor(term);
        return word === undefined ? term : { type: "word", word };
      }),
    );
  const renamed = [1, 2].flatMap((choice) =>
    reworded((term) =>
      term.type === "thing" ? namesOf(now, scope, term.thing)[choice] : undefined,
    ),
  );
  // An `after` follows only a line that the built-in grammar can read.
  const fillers =
    rule.trigger === "after"
      ? ["examine", ...scope.flatMap(({ id }) => namesOf(now, scope, id))]
      : [];
  const filled = [...new Set(fillers)].flatMap((filler) =>
    reworded((term) => (term.type === "anything" ? filler : undefined)),
  );
  return commandsOf(now.world, { ...rule, patterns: [...patterns, ...renamed, ...filled] });
}
