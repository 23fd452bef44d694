import * as List from "effect/List";
import type { Change } from "../actions/verb.ts";
import { whatFollows } from "../language/follows.ts";
import { commandsFor } from "../language/lines.ts";
import type { Draft } from "../model/draft.ts";
import type { Pattern } from "../model/rule.ts";
import type { AdventureState, Situation } from "../model/state.ts";
import type { Movers } from "../turn/monsters.ts";
import { Agenda, type Position } from "./agenda.ts";
import type { Aims } from "./aims.ts";
import { Fingerprints } from "./fingerprints.ts";
import type { Influence } from "./influence.ts";
import { STEPS } from "./meter.ts";
import { doing, isInReach, type Move, make, WAIT, wordedMoves } from "./moves.ts";
import { Promising } from "./promising.ts";
import type { Pruning } from "./pruning.ts";
import { Repertoire } from "./repertoire.ts";
import type { Simulator } from "./simulator.ts";

export interface SearchTerms {
  readonly influence: Influence;
  readonly aims: Aims;
  readonly monstersMove: boolean;
  /** No longer win is looked for. A search with such a limit is no proof. */
  readonly mostMoves?: number;
  /** Whether the move may be made. A search that has refused one is no proof. */
  allows?(state: AdventureState, move: Move): boolean;
}

/** The most moves that are waited in a row before anything else is tried. */
const LONGEST_WAIT = 1000;

/** Explores a world by its own rules: the promising moves first, and in the end every move there is. */
export class Search {
  private readonly simulator: Simulator;
  private readonly terms: SearchTerms;
  private readonly pruning: Pruning | undefined;
  private readonly movers: Movers | undefined;
  private readonly promising: Promising;
  private readonly agenda: Agenda;
  private readonly fingerprints: Fingerprints;
  private readonly seen = new Set<string>();
  /** Each room and story in which the clock has been waited for. */
  private readonly waitedIn = new Set<string>();
  private movesWaited = 0;

  constructor(simulator: Simulator, start: AdventureState, terms: SearchTerms) {
    this.simulator = simulator;
    this.terms = terms;
    this.pruning = terms.monstersMove ? undefined : terms.influence.pruning;
    this.movers = terms.monstersMove
      ? undefined
      : { walkers: terms.influence.walkers, roll: false };
    this.agenda = new Agenda(simulator, start, terms.aims);
    this.promising = new Promising(terms.aims);
    this.fingerprints = new Fingerprints(simulator.world, terms.influence, terms.influence.twins);
    this.seen.add(this.keyOf(start));
  }

  /** The moves that win, if there are any. */
  run(): readonly Move[] | "exhausted" {
    for (const here of this.agenda.positions()) {
      for (const next of this.successors(here)) {
        if (next.state.ending === "win") return List.toArray(next.moves).reverse();
        const key = this.keyOf(next.state);
        if (this.seen.has(key) || this.isOutOfMoves(next)) continue;
        this.seen.add(key);
        this.agenda.add(next);
      }
    }
    return "exhausted";
  }

  private *successors(here: Position): Iterable<Position> {
    const { pruning, simulator } = this;
    const now = simulator.draft(here.state);
    const changes: Change[] = [];
    const repertoire = new Repertoire(now, this.terms.influence, simulator.meter);
    for (const change of repertoire.changes()) {
      simulator.meter.spend(STEPS.trait);
      if (pruning?.isPointless(now, change)) continue;
      const next = pruning?.isHarmless(now, change) && this.after(here, doing(change.action));
      if (next) return yield next;
      changes.push(change);
    }
    if (here.stage !== "explored") this.agenda.lookAgainAt(here);
    for (const move of this.movesFrom(here, now, changes, repertoire)) {
      const next = this.after(here, move);
      if (next !== undefined) yield next;
    }
    const later = this.isWorthWaiting(here) ? this.afterWaiting(here) : undefined;
    if (later !== undefined) yield later;
  }

  /** The promising moves at a first look, and all the others at a second. */
  private *movesFrom(
    here: Position,
    now: Draft,
    changes: readonly Change[],
    repertoire: Repertoire,
  ): Iterable<Move> {
    const { aims } = this.terms;
    const isSecondLook = here.stage === "explored";
    const afters = repertoire.afters();
    for (const rule of repertoire.rules()) {
      if (aims.rules.has(rule) !== isSecondLook) yield { type: "rule", rule };
      // A line whose roll fails goes on to other rules.
      if (isSecondLook && rule.chance < 1) yield* this.linesFor(now, rule.patterns);
    }
    const promising = new Set(this.promising.among(now, changes, here.outlook.served));
    const others = repertoire.explorations();
    if (isSecondLook) {
      yield* changes.filter((change) => !promising.has(change)).map(({ action }) => doing(action));
      const actions = [...changes.map(({ action }) => action), ...others];
      if (this.pruning === undefined) yield* wordedMoves(now, actions, afters);
      return;
    }
    if (this.pruning === undefined) yield WAIT;
    yield* [...others, ...[...promising].map(({ action }) => action)].map(doing);
    const awaited = afters.filter(
      ({ pattern, rules }) =>
        whatFollows(now, pattern) !== "named" && rules.some((rule) => aims.rules.has(rule)),
    );
    yield* this.linesFor(
      now,
      awaited.map(({ pattern }) => pattern),
    );
  }

  private linesFor(now: Situation, patterns: readonly Pattern[]): Move[] {
    return patterns
      .filter((pattern) => isInReach(now, pattern))
      .flatMap(({ terms }) => commandsFor(now.world, terms))
      .map((line) => ({ type: "line", line }));
  }

  /** Nothing, if the move is refused or loses. */
  private after(here: Position, move: Move): Position | undefined {
    const { simulator, terms } = this;
    const draft = simulator.draft(here.state);
    if (!make(draft, move, simulator.meter, this.movers)) return undefined;
    if (draft.state.ending === "lose" || terms.allows?.(here.state, move) === false)
      return undefined;
    return this.agenda.after(here, move, draft);
  }

  /** Waiting shows nothing new until the hour comes, so it would be put off for ever. */
  private isWorthWaiting({ state, story }: Position): boolean {
    if (!this.agenda.traits.hasClock) return false;
    const where = `${state.room} ${story}`;
    if (this.waitedIn.has(where) || this.movesWaited > this.seen.size + LONGEST_WAIT) return false;
    this.waitedIn.add(where);
    return this.agenda.traits.awaitsClock(this.simulator.at(state));
  }

  private afterWaiting(start: Position): Position | undefined {
    const timesAt = ({ state }: Position): string =>
      this.agenda.traits.timesAt(this.simulator.at(state)).join();
    const times = timesAt(start);
    let here = start;
    for (let waited = 0; waited < LONGEST_WAIT; waited++, this.movesWaited++) {
      const next = this.after(here, WAIT);
      if (next === undefined || next.time === here.time) return undefined;
      if (next.state.ending === "win" || timesAt(next) !== times) return next;
      if (this.isOutOfMoves(next)) return undefined;
      here = next;
    }
    return undefined;
  }

  private isOutOfMoves({ length }: Position): boolean {
    return length >= (this.terms.mostMoves ?? Number.POSITIVE_INFINITY);
  }

  private keyOf(state: AdventureState): string {
    const { influence, monstersMove } = this.terms;
    // Chance is rolled by the number of the move.
    const moment = monstersMove || influence.rulesRoll ? state.moves : "";
    const key = `${moment} ${this.fingerprints.whole(state)}`;
    this.simulator.meter.spend(key.length / 2);
    return key;
  }
}
