import type { Chance } from "@ludolog/core";
import * as HashSet from "effect/HashSet";
import type { AdventureEvent, EventOf, RefusalReason } from "./events.ts";
import { evolve } from "./evolve.ts";
import { mayFire } from "./holds.ts";
import type { Id } from "./ids.ts";
import type { Rule } from "./rule.ts";
import type { AdventureState, Situation } from "./state.ts";
import { textsChosenFor } from "./text-choices.ts";
import type { Ending } from "./values.ts";
import type { World } from "./world.ts";

/** All that deciding a turn needs besides the state. */
export interface TurnContext {
  readonly content: World;
  readonly chance: Chance;
}

/** A turn being decided. Each event applies at once, so that the next rule sees what it did. */
export class Draft implements Situation {
  readonly world: World;
  readonly context: TurnContext;
  readonly events: AdventureEvent[] = [];
  state: AdventureState;
  /** The rules whose `chance` the command in hand has rolled. */
  readonly rolled: Id[] = [];
  /** The latest rule with a menu that has fired in this move. */
  menuToShow: Rule | undefined;
  /** The events that tell of the latest refusal. */
  private refusal: readonly AdventureEvent[] = [];

  constructor(state: AdventureState, context: TurnContext) {
    this.world = context.content;
    this.context = context;
    this.state = state;
  }

  get isOver(): boolean {
    return this.state.ending !== undefined;
  }

  /** Gives true, so that a rule can end with what happened. */
  tell(event: AdventureEvent): true {
    if (this.world.changingTexts.size > 0) {
      for (const chosen of textsChosenFor(this, this.context.chance, event)) this.apply(chosen);
    }
    return this.apply(event);
  }

  /** Tells the event without a new showing of its texts. */
  apply(event: AdventureEvent): true {
    this.events.push(event);
    this.state = evolve(this.state, event, this.context);
    return true;
  }

  /** Gives false, so that a rule can end with why nothing happened. */
  refuse(reason: RefusalReason, thing?: Id, other?: Id): false {
    return this.refuseWith({
      type: "Refused",
      reason,
      ...(thing && { thing }),
      ...(other && { other }),
    });
  }

  refuseWith(event: EventOf<"Refused" | "Barred">): false {
    const start = this.events.length;
    this.tell(event);
    this.refusal = this.events.slice(start);
    return false;
  }

  /** If the attempt ends in a refusal, that is all that is left of it. */
  allOrNothing(attempt: () => boolean): boolean {
    const before = this.state;
    const start = this.events.length;
    if (attempt()) return true;
    this.events.splice(start, this.events.length, ...this.refusal);
    this.state = before;
    return false;
  }

  /** Whether the rule's `if` holds, and it hasn't been spent. */
  mayFire(rule: Rule): boolean {
    return mayFire(this, rule);
  }

  knows(feat: Id): boolean {
    return HashSet.has(this.state.known, feat);
  }

  end(ending: Ending, name?: string): true {
    const { score, moves } = this.state;
    return this.tell({ type: "Ended", ending, score, moves, ...(name && { name }) });
  }
}
