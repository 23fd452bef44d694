import * as HashSet from "effect/HashSet";
import * as List from "effect/List";
import { type AdventureState, contentsOf } from "../../state.ts";
import { PLAYER } from "../../world/ids.ts";
import { Frontier } from "../frontier.ts";
import { STEPS } from "../meter.ts";
import type { Simulator } from "../simulator.ts";
import type { Try } from "../tries.ts";
import type { Aims } from "./aims.ts";
import { DeadEnds, HOPEFUL, type Outlook } from "./dead-ends.ts";
import { Traits } from "./traits.ts";

export interface Position {
  readonly state: AdventureState;
  /** The latest first. */
  readonly moves: List.List<Try>;
  /** How many moves those are. */
  readonly length: number;
  /** All that has been brought about on the way here, even if it was undone again. */
  readonly feats: HashSet.HashSet<string>;
  /** How many of the moves were made while a clock was running. */
  readonly time: number;
  /** What it shares with positions that differ only in where the player and the loose things are. */
  readonly story: string;
  readonly outlook: Outlook;
  /** `doubted` if it was put off for seeming lost; `explored` once its promising moves are made. */
  readonly stage: "new" | "doubted" | "explored";
}

/** A second look waits its turn with the positions that have been seen this many times before. */
const SECOND_LOOK = 2;
/** And a position that seems lost, with those seen this many. */
const DOUBTED = 8;

/** Orders a search's positions. Each comes out twice in the end, unless it is proved to be lost. */
export class Agenda {
  readonly traits: Traits;
  private readonly simulator: Simulator;
  private readonly deadEnds: DeadEnds;
  private readonly weightMatters: boolean;
  /** One for each number of missed things. They take turns, since any may be a vast dead end. */
  private readonly frontiers = new Map<number, Frontier<Position>>();

  constructor(simulator: Simulator, start: AdventureState, aims: Aims) {
    const { world } = simulator;
    this.simulator = simulator;
    this.traits = new Traits(world, aims);
    this.deadEnds = new DeadEnds(simulator, start, aims);
    this.weightMatters =
      world.carry !== undefined || aims.asked.some(({ fact }) => fact.type === "load");
    this.add({
      ...{ state: start, moves: List.empty(), length: 0, feats: HashSet.empty(), time: 0 },
      ...{ story: "", outlook: HOPEFUL, stage: "new" },
    });
  }

  /** Until it is added, it has the feats, story and outlook of the position before. */
  after(here: Position, move: Try, state: AdventureState): Position {
    const ticks = this.traits.ticks(this.simulator.at(here.state), this.simulator.at(state));
    const moves = List.cons(move, here.moves);
    return { ...here, state, moves, length: here.length + 1, time: here.time + Number(ticks) };
  }

  add(position: Position): void {
    const { state, time } = position;
    const now = this.simulator.at(state);
    const { changes, load, times, surroundings } = this.traits.of(now);
    const story = [...changes, ...times].join();
    const outlook = this.deadEnds.outlook(state, story, position.outlook);
    const gains = [...changes, ...load.filter((id) => !outlook.served.has(id))];
    const feats = gains.reduce((all, feat) => HashSet.add(all, feat), position.feats);
    // To put down what is of no use is new too, if it makes room.
    const room = this.weightMatters ? [`holds ${contentsOf(now, PLAYER).length}`] : [];
    const traits = [...gains, ...times, ...surroundings, ...room];
    this.simulator.meter.spend(STEPS.position + STEPS.trait * traits.length + this.traits.size);

    const frontier = this.frontiers.get(outlook.missed) ?? new Frontier<Position>();
    this.frontiers.set(outlook.missed, frontier);
    const described = { ...position, feats, story, outlook };
    const progress = HashSet.size(feats);
    const outline = { spot: `${state.room} ${progress}`, carried: traits, progress, moves: time };
    if (outlook.seemsLost) frontier.defer({ ...described, stage: "doubted" }, DOUBTED, 0);
    else frontier.add({ ...described, stage: "new" }, outline);
  }

  *positions(): Iterable<Position> {
    for (let isAnyLeft = true; isAnyLeft; ) {
      isAnyLeft = false;
      for (const frontier of this.frontiers.values()) {
        const here = frontier.take();
        if (here === undefined) continue;
        isAnyLeft = true;
        if (here.stage === "doubted" && this.deadEnds.isLost(here.state)) continue;
        if (here.stage !== "explored") {
          frontier.defer({ ...here, stage: "explored" }, SECOND_LOOK, HashSet.size(here.feats));
        }
        yield here;
      }
    }
  }
}
