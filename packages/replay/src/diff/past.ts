/** What a diff keeps of a session as it was. It holds no state, so a long log takes little room. */
import {
  type Comparison,
  compareDigest,
  type GameEvent,
  isInput,
  type StoredTurn,
} from "@ludolog/core";
import type { OldMove, ToldTurn } from "../rerun/old-moves.ts";
import { type Ending, endingAfter, UNFINISHED } from "./ending.ts";

export interface PastMove {
  /** As the game has them, or as they are stored where it can no longer fold them. */
  readonly events: GameEvent[];
  isFolded: boolean;
  /** How its turns, as the game now tells them, compare with the digests that were logged. */
  readonly digests: Comparison[];
  place: string | undefined;
}

export class Past {
  /** Nothing, where the game no longer folds the old events as it did. */
  ending: Ending | undefined = UNFINISHED;
  /** By their first turns. */
  private readonly moves = new Map<number, PastMove>();
  private last = noMove();

  add({ turn, input, events }: StoredTurn, told: ToldTurn | undefined): void {
    if (!isInput("outcome", input) && !isInput("unanswered", input)) {
      this.last = noMove();
      this.moves.set(turn, this.last);
    }
    const { last } = this;
    for (const fact of told?.events ?? events.filter(hasType)) last.events.push(fact);
    last.isFolded = told !== undefined;
    if (told === undefined) {
      this.ending = undefined;
      return;
    }
    const { digest, rules, session } = told;
    const { game, state, context } = session;
    // Under other rules, the state and the text are both free to differ.
    if (digest !== undefined && rules === game.about.rules)
      last.digests.push(compareDigest(digest, told));
    last.place = game.survey?.place?.(state, context);
    this.ending = last.digests.includes("otherResult")
      ? undefined
      : this.ending && endingAfter(this.ending, told);
  }

  of({ turn }: OldMove): PastMove {
    return this.moves.get(turn) ?? noMove();
  }
}

const noMove = (): PastMove => ({ events: [], isFolded: false, digests: [], place: undefined });

const hasType = (fact: unknown): fact is GameEvent => typeof Object(fact).type === "string";
