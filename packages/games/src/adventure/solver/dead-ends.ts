import * as HashMap from "effect/HashMap";
import { type Id, isA, NOWHERE } from "../model/ids.ts";
import { type AdventureState, placeOf } from "../model/state.ts";
import type { Aims } from "./aims.ts";
import { Possibilities } from "./possibilities.ts";
import type { Simulator } from "./simulator.ts";

/** The reasoning costs as much as many moves, so it gets no more than this part of a search's work. */
const SHARE = 1 / 3;

export interface Outlook {
  readonly seemsLost: boolean;
  /** How many things of use can now never come on stage. Some win may do without them. */
  readonly missed: number;
  /** The things that were worth carrying only for rules that can never fire again. */
  readonly served: ReadonlySet<Id>;
}

export const HOPEFUL: Outlook = { seemsLost: false, missed: 0, served: new Set() };

/** Keeps a search from exploring all that can still be done once the win has been thrown away. */
export class DeadEnds {
  private readonly simulator: Simulator;
  private readonly startingRoom: Id;
  private readonly toFetch: Aims["toFetch"];
  private readonly offstage: readonly Id[];
  private readonly stepsAtStart: number;
  private readonly outlooks = new Map<string, Outlook>();
  private spent = 0;

  constructor(simulator: Simulator, start: AdventureState, { things, toFetch }: Aims) {
    this.simulator = simulator;
    this.toFetch = toFetch;
    this.startingRoom = start.room;
    this.offstage = [...things].filter(
      (id) => !isA("door", id) && placeOf(simulator.at(start), id) === NOWHERE,
    );
    this.stepsAtStart = simulator.meter.left;
  }

  /**
   * A guess, which is shared by all positions with the same story. So that it holds wherever the
   * player is, it lets them be back where the search began as well.
   */
  outlook(state: AdventureState, story: string, before: Outlook): Outlook {
    const known = this.outlooks.get(story);
    const facts = known
      ? undefined
      : this.reason(state, this.startingRoom, SHARE / (1 + before.missed) ** 2);
    if (facts === undefined) return known ?? before;
    const missed = this.offstage.filter(
      (id) => !HashMap.has(state.places, id) && !facts.isNear(id),
    );
    const served = [...this.toFetch]
      .filter(([, purposes]) => purposes.every((rule) => rule && !facts.fires(rule)))
      .map(([id]) => id);
    const outlook = {
      seemsLost: !facts.canWin,
      missed: missed.length,
      served: new Set(served),
    };
    this.outlooks.set(story, outlook);
    return outlook;
  }

  /** True only with a proof. */
  isLost(state: AdventureState): boolean {
    return this.reason(state, state.room, SHARE)?.canWin === false;
  }

  private reason(state: AdventureState, room: Id, share: number): Possibilities | undefined {
    const { meter } = this.simulator;
    const before = meter.left;
    if (this.spent > (this.stepsAtStart - before) * share) return undefined;
    const facts = new Possibilities(this.simulator.at(state), { meter, pairs: 0, alsoAt: room });
    this.spent += before - meter.left;
    return facts;
  }
}
