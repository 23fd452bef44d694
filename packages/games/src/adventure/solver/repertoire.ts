import type { Action, Change } from "../actions/verb.ts";
import { look } from "../actions/verbs/looking.ts";
import type { Draft } from "../model/draft.ts";
import type { Id } from "../model/ids.ts";
import { PLAYER } from "../model/ids.ts";
import type { Rule } from "../model/rule.ts";
import type { RuleGroup } from "../model/rule-index.ts";
import { choicesOnOffer } from "../rules/menus.ts";
import type { Influence } from "./influence.ts";
import type { Meter } from "./meter.ts";
import type { Move } from "./moves.ts";
import { changesAt, doing, goingsAt, rulesAt, WAIT, wordedMoves } from "./moves.ts";

/** All that is worth trying in a position. Between them, these do whatever any line could that matters. */
export class Repertoire {
  private readonly now: Draft;
  private readonly influence: Influence;
  private readonly meter: Meter;
  private readonly isHandled: (thing: Id) => boolean;

  constructor(now: Draft, influence: Influence, meter: Meter) {
    this.now = now;
    this.influence = influence;
    this.meter = meter;
    this.isHandled = influence.twins.worthHandling(now);
  }

  changes(): Iterable<Change> {
    return changesAt(
      this.now,
      (id) => this.influence.isUseful(id) && this.isHandled(id),
      this.meter,
    );
  }

  /** The choices of an open menu, and the command rules. */
  rules(): Rule[] {
    const { now, influence } = this;
    const choices = choicesOnOffer(now).filter(({ id }) => influence.choices.has(id));
    return [...choices, ...rulesAt(now, influence.commands, (rule) => this.isTried(rule))];
  }

  afters(): RuleGroup[] {
    return this.influence.afters.filter(({ rules }) => rules.some((rule) => this.isTried(rule)));
  }

  /** Each exit. And a room that a monster has brought a light into isn't seen until the player looks. */
  explorations(): Action[] {
    const { now } = this;
    const isUnseen = this.influence.watched.includes(now.state.room) && !now.knows(now.state.room);
    return [...goingsAt(now), ...(isUnseen ? [{ verb: look, thing: PLAYER }] : [])];
  }

  /** In no order of promise. A line whose roll fails, and so goes on to other rules, isn't among them. */
  *moves(): Iterable<Move> {
    const actions = [...[...this.changes()].map(({ action }) => action), ...this.explorations()];
    yield* this.rules().map((rule): Move => ({ type: "rule", rule }));
    yield* [...actions.map(doing), WAIT];
    yield* wordedMoves(this.now, actions, this.afters());
  }

  private isTried({ caught }: Rule): boolean {
    this.meter.spend(caught.length);
    return caught.every(({ thing }) => this.isHandled(thing));
  }
}
