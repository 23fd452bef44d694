import { commandsFor, linesForAction, namesOf } from "../language/lines.ts";
import { shortcutFor } from "../language/shortcuts.ts";
import type { Id } from "../model/ids.ts";
import type { Pattern } from "../model/rule.ts";
import { formsOf } from "../model/rule-index.ts";
import type { AdventureState, Situation } from "../model/state.ts";
import type { Words } from "../model/words.ts";
import { thingOf } from "../model/world.ts";
import { referentsOf } from "../nouns/referents.ts";
import { choicesOnOffer } from "../rules/menus.ts";
import { Fingerprints } from "./fingerprints.ts";
import type { Influence } from "./influence.ts";
import { goingsAt, isInReach, type Move, make } from "./moves.ts";
import type { Simulator } from "./simulator.ts";

/** A rule may catch any of them. */
const IDLE_LINES = ["wait", "look", "inventory", "listen", "smell", "jump", "think"];

/** Finds lines for a search's moves. A rule may catch any words, so each line is tried out. */
export class LineFinder {
  private readonly simulator: Simulator;
  private readonly fingerprints: Fingerprints;

  constructor(simulator: Simulator, influence: Influence) {
    this.simulator = simulator;
    this.fingerprints = new Fingerprints(simulator.world, influence);
  }

  /** A line that comes to the same as the move, and the state that typing it leaves. */
  lineFor(state: AdventureState, move: Move): { line: string; state: AdventureState } | undefined {
    const after = (attempt: Move): AdventureState => {
      const draft = this.simulator.draft(state);
      make(draft, attempt, this.simulator.meter);
      return draft.state;
    };
    const gist = (next: AdventureState): string =>
      next.ending ?? `${next.moves} ${this.fingerprints.whole(next)}`;
    const meant = gist(after(move));
    const tried = new Set<string>();
    for (const line of linesFor(this.simulator.at(state), move)) {
      if (tried.has(line) || shortcutFor(line)) continue;
      tried.add(line);
      const next = after({ type: "line", line });
      if (gist(next) === meant) return { line, state: next };
    }
    return undefined;
  }

  /** Nothing, unless every move has its line and the lines win. */
  linesOfWin(start: AdventureState, moves: readonly Move[]): string[] | undefined {
    const lines: string[] = [];
    let state = start;
    for (const move of moves) {
      const typed = state.ending === undefined ? this.lineFor(state, move) : undefined;
      if (typed === undefined) break;
      lines.push(typed.line);
      state = typed.state;
    }
    return state.ending === "win" ? lines : undefined;
  }
}

function* linesFor(now: Situation, move: Move): Iterable<string> {
  if (move.type === "line") return yield move.line;
  if (move.type === "rule" && move.rule.trigger === "choice")
    return yield String(choicesOnOffer(now).indexOf(move.rule) + 1);
  if (move.type === "rule") return yield* linesFitting(now, move.rule.patterns, []);
  const patterns = (move.extras ?? []).map(({ pattern }) => pattern);
  if (patterns.length > 0) {
    // An `after` follows only a line that the lexicon can read.
    const scope = referentsOf(now);
    const nouns = [
      ...scope.flatMap(({ id }) => namesOf(now, scope, id)),
      ...goingsAt(now).map(({ words = "" }) => words),
    ];
    yield* linesFitting(now, patterns, ["examine", "look", ...nouns]);
  }
  yield* move.type === "idle" ? IDLE_LINES : linesForAction(now, move.action, referentsOf(now));
}

/** The commands, and then the same with other names for their things and other words for a `*`. */
function* linesFitting(
  now: Situation,
  patterns: readonly Pattern[],
  fillers: Words,
): Iterable<string> {
  const inReach = patterns.filter((pattern) => isInReach(now, pattern));
  for (const { terms } of inReach) yield* commandsFor(now.world, terms);
  const scope = referentsOf(now);
  for (const terms of inReach.flatMap(formsOf)) {
    for (const choice of [0, 1, 2]) {
      const nameOf = (thing: Id): string =>
        namesOf(now, scope, thing).at(-choice) ?? thingOf(now.world, thing).name;
      yield* commandsFor(now.world, terms, ["", ...fillers], nameOf);
    }
  }
}
