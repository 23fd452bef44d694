import type { Chance } from "@ludolog/core";
import * as HashSet from "effect/HashSet";
import type { AdventureEvent, Refusal } from "../events.ts";
import { type AdventureState, evolve, type Situation } from "../state.ts";
import type { Ending } from "../world/schema.ts";
import type { Id, World } from "../world/world.ts";

export interface Table {
  readonly content: World;
  readonly chance: Chance;
}

/** A turn being decided. Each event applies at once, so that the next rule sees what it did. */
export class Draft implements Situation {
  readonly world: World;
  readonly table: Table;
  readonly events: AdventureEvent[] = [];
  state: AdventureState;

  constructor(state: AdventureState, table: Table) {
    this.world = table.content;
    this.table = table;
    this.state = state;
  }

  get isOver(): boolean {
    return this.state.ending !== undefined;
  }

  /** Gives true, so that a rule can end with what happened. */
  tell(event: AdventureEvent): true {
    this.events.push(event);
    this.state = evolve(this.state, event, this.table);
    return true;
  }

  /** Gives false, so that a rule can end with why nothing happened. */
  refuse(reason: Refusal, thing?: Id, other?: Id): false {
    this.tell({ type: "Refused", reason, ...(thing && { thing }), ...(other && { other }) });
    return false;
  }

  /** The move is counted first, so that a win has it in its total, and given back on a refusal. */
  spendMove(attempt: () => boolean): boolean {
    const [before, index] = [this.state, this.events.length];
    this.tell({ type: "TimePassed", by: "move" });
    if (attempt()) return true;
    this.events.splice(index, 1);
    this.state = before;
    return false;
  }

  knows(feat: Id): boolean {
    return HashSet.has(this.state.known, feat);
  }

  end(ending: Ending): void {
    const { score, moves } = this.state;
    this.tell({ type: "Ended", ending, score, moves });
  }
}
