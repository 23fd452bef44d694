import * as List from "effect/List";
import type { Deed } from "../../rules/deeds.ts";
import { commandsOf } from "../../script/commands.ts";
import type { Rule } from "../../script/rule.ts";
import type { AdventureState } from "../../state.ts";
import { Fingerprints } from "../fingerprints.ts";
import { STEPS } from "../meter.ts";
import { type Simulator, stepsToAsk } from "../simulator.ts";
import { isInReach, make, type Try } from "../tries.ts";
import { Agenda, type Position } from "./agenda.ts";
import type { Aims } from "./aims.ts";
import { canBeCalledOn, deedsAt, provocations } from "./choices.ts";
import type { Influence } from "./influence.ts";
import { followsDeeds } from "./patterns.ts";
import { Prospects } from "./prospects.ts";

export interface Terms {
  readonly influence: Influence;
  readonly aims: Aims;
  readonly monstersMove: boolean;
  /** No longer win is looked for. A search with such a limit is no proof. */
  readonly mostMoves?: number;
  /** Whether the move may be made. A search that has refused one is no proof. */
  allows(state: AdventureState, move: Try): boolean;
}

const WAIT: Try = { verb: "gesture", gesture: "wait" };
/** The most moves that are waited in a row before anything else is tried. */
const LONGEST_WAIT = 1000;

/** Explores a world with rules, the promising moves first, and in the end every move there is. */
export class ScriptedSearch {
  private readonly simulator: Simulator;
  private readonly terms: Terms;
  private readonly prospects: Prospects;
  private readonly agenda: Agenda;
  private readonly fingerprints: Fingerprints;
  private readonly seen = new Set<string>();
  /** Each room and story in which the clock has been waited for. */
  private readonly vigils = new Set<string>();
  private movesWaited = 0;

  constructor(simulator: Simulator, start: AdventureState, terms: Terms) {
    this.simulator = simulator;
    this.terms = terms;
    this.agenda = new Agenda(simulator, start, terms.aims);
    this.prospects = new Prospects(terms.aims);
    this.fingerprints = new Fingerprints(simulator.world, (place) => place, terms.influence);
    this.seen.add(this.keyOf(start));
  }

  /** The moves that win, if there are any. */
  run(): readonly Try[] | "exhausted" {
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
    for (const move of this.movesFrom(here)) {
      const next = this.after(here, move);
      if (next !== undefined) yield next;
    }
    const later = this.isWorthWaiting(here) ? this.afterWaiting(here) : undefined;
    if (later !== undefined) yield later;
  }

  /** Nothing, if the move is refused or loses. */
  private after(here: Position, move: Try): Position | undefined {
    const { simulator, terms } = this;
    const draft = simulator.draft(here.state);
    const isMade = make(draft, move, simulator.meter, terms.monstersMove);
    if (!isMade || draft.state.ending === "lose" || !terms.allows(here.state, move))
      return undefined;
    return this.agenda.after(here, move, draft.state);
  }

  /** Waiting shows nothing new until the hour comes, so it would be put off for ever. */
  private isWorthWaiting({ state, story }: Position): boolean {
    const vigil = `${state.room} ${story}`;
    if (this.vigils.has(vigil) || this.movesWaited > this.seen.size + LONGEST_WAIT) return false;
    this.vigils.add(vigil);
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

  private *movesFrom(here: Position): Iterable<Try> {
    const { influence, aims } = this.terms;
    const now = this.simulator.draft(here.state);
    const deeds: Deed[] = [];
    for (const deed of deedsAt(now, influence)) {
      this.simulator.meter.spend(STEPS.trait);
      deeds.push(deed);
    }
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
    const key = `${moment} ${this.fingerprints.whole(state)}`;
    this.simulator.meter.spend(key.length / 2);
    return key;
  }
}
