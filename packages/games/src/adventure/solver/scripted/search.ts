import * as HashSet from "effect/HashSet";
import * as List from "effect/List";
import { commandsOf } from "../../script/commands.ts";
import type { Rule } from "../../script/rule.ts";
import type { AdventureState } from "../../state.ts";
import { Fingerprints } from "../fingerprints.ts";
import { Frontier } from "../frontier.ts";
import { STEPS } from "../meter.ts";
import { type Simulator, stepsToAsk } from "../simulator.ts";
import { isInReach, make, type Try } from "../tries.ts";
import type { Aims } from "./aims.ts";
import { canBeCalledOn, deedsAt, provocations } from "./choices.ts";
import { DeadEnds, HOPEFUL, type Outlook } from "./dead-ends.ts";
import type { Influence } from "./influence.ts";
import { followsDeeds } from "./patterns.ts";
import { Prospects } from "./prospects.ts";
import { Traits } from "./traits.ts";

interface Position {
  readonly state: AdventureState;
  /** The latest first. */
  readonly moves: List.List<Try>;
  /** All that has been brought about on the way here, even if it was undone again. */
  readonly feats: HashSet.HashSet<string>;
  /** How many of those moves were made while a clock was running. */
  readonly time: number;
  readonly outlook: Outlook;
  /** `doubted` if it was put off for seeming lost; `explored` once its promising moves are made. */
  readonly stage: "new" | "doubted" | "explored";
}

export interface Terms {
  readonly influence: Influence;
  readonly aims: Aims;
  readonly monstersMove: boolean;
  /** Whether the move may be made. A search that has refused one is no proof. */
  allows(state: AdventureState, move: Try): boolean;
}

/** A second look waits its turn with the positions that have been seen this many times before. */
const SECOND_LOOK = 2;
/** And a position that seems lost, with those seen this many. */
const DOUBTED = 8;

/** Explores a world with rules, the promising moves first, and in the end every move there is. */
export class ScriptedSearch {
  private readonly simulator: Simulator;
  private readonly terms: Terms;
  private readonly prospects: Prospects;
  private readonly start: AdventureState;
  private readonly deadEnds: DeadEnds;
  private readonly traits: Traits;
  private readonly fingerprints: Fingerprints;
  /** One for each number of missed things. They take turns, since any may be a vast dead end. */
  private readonly frontiers = new Map<number, Frontier<Position>>();
  private readonly seen = new Set<string>();

  constructor(simulator: Simulator, start: AdventureState, terms: Terms) {
    const { world } = simulator;
    this.simulator = simulator;
    this.terms = terms;
    this.start = start;
    this.deadEnds = new DeadEnds(simulator, start, terms.aims);
    this.prospects = new Prospects(terms.aims);
    this.traits = new Traits(world, terms.aims);
    this.fingerprints = new Fingerprints(world, (place) => place, terms.influence);
  }

  /** The moves that win, if there are any. */
  run(): readonly Try[] | "exhausted" {
    const { simulator, start, terms } = this;
    this.seen.add(this.keyOf(start));
    this.reach({
      state: start,
      moves: List.empty(),
      feats: HashSet.empty(),
      time: 0,
      outlook: HOPEFUL,
    });
    for (const [here, frontier] of this.positions()) {
      if (here.stage === "doubted" && this.deadEnds.isLost(here.state)) continue;
      if (here.stage !== "explored") {
        frontier.defer({ ...here, stage: "explored" }, SECOND_LOOK, HashSet.size(here.feats));
      }
      for (const move of this.movesFrom(here)) {
        const draft = simulator.draft(here.state);
        if (!make(draft, move, simulator.meter, terms.monstersMove)) continue;
        const next = draft.state;
        if (next.ending === "lose") continue;
        const key = this.keyOf(next);
        if (this.seen.has(key) || !terms.allows(here.state, move)) continue;
        const moves = List.cons(move, here.moves);
        if (next.ending === "win") return List.toArray(moves).reverse();
        this.seen.add(key);
        const time = here.time + Number(this.traits.ticks(simulator.at(here.state), draft));
        this.reach({ state: next, moves, feats: here.feats, time, outlook: here.outlook });
      }
    }
    return "exhausted";
  }

  private *positions(): Iterable<[Position, Frontier<Position>]> {
    for (let isAnyLeft = true; isAnyLeft; ) {
      isAnyLeft = false;
      for (const frontier of this.frontiers.values()) {
        const position = frontier.take();
        isAnyLeft ||= position !== undefined;
        if (position !== undefined) yield [position, frontier];
      }
    }
  }

  private *movesFrom(here: Position): Iterable<Try> {
    const { influence, aims } = this.terms;
    const now = this.simulator.draft(here.state);
    const deeds = [...deedsAt(now, influence)];
    const promising = new Set(this.prospects.among(now, deeds, here.outlook.served));
    const isSecondLook = here.stage === "explored";
    const afterRules: Rule[] = [];
    for (const rule of influence.rules) {
      this.simulator.meter.spend(stepsToAsk(rule));
      if (rule.trigger === "after") afterRules.push(rule);
      const isItsTurn = rule.trigger === "command" && aims.rules.has(rule) !== isSecondLook;
      if (isItsTurn && canBeCalledOn(now, rule)) yield { verb: "rule", rule };
    }
    if (isSecondLook) {
      yield* deeds.filter((deed) => !promising.has(deed));
      return yield* provocations(now, deeds, afterRules);
    }
    yield* promising;
    for (const rule of afterRules.filter((each) => aims.rules.has(each))) {
      const patterns = rule.patterns.filter(
        (pattern) => !followsDeeds(now.world, pattern) && isInReach(now, pattern),
      );
      for (const line of commandsOf(now.world, { ...rule, patterns })) yield { verb: "type", line };
    }
  }

  private keyOf(state: AdventureState): string {
    const { influence, monstersMove } = this.terms;
    // Chance is rolled by the number of the move.
    const moment = monstersMove || influence.rulesRoll ? state.moves : "";
    const key = state.ending ?? `${moment} ${this.fingerprints.whole(state)}`;
    this.simulator.meter.spend(key.length / 2);
    return key;
  }

  private reach({
    state,
    moves,
    feats: earlier,
    time,
    outlook: before,
  }: Omit<Position, "stage">): void {
    const now = this.simulator.at(state);
    const { changes, load, times, surroundings } = this.traits.of(now);
    const story = [...changes, ...times].join();
    const outlook = this.deadEnds.outlook(state, story, before);
    const { seemsLost, missed, served } = outlook;
    const useful = load.filter((id) => !served.has(id));
    const traits = [...changes, ...useful, ...times, ...surroundings];
    const feats = [...changes, ...useful].reduce((all, feat) => HashSet.add(all, feat), earlier);
    this.simulator.meter.spend(STEPS.position + STEPS.trait * traits.length);
    const frontier = this.frontiers.get(missed) ?? new Frontier<Position>();
    this.frontiers.set(missed, frontier);
    if (seemsLost) {
      frontier.defer({ state, moves, feats, time, outlook, stage: "doubted" }, DOUBTED, 0);
      return;
    }
    frontier.add(
      { state, moves, feats, time, outlook, stage: "new" },
      {
        spot: `${state.room} ${HashSet.size(feats)}`,
        carried: traits,
        progress: HashSet.size(feats),
        moves: time,
      },
    );
  }
}
