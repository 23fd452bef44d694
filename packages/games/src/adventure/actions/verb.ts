/** What a verb's record holds. The records are in `verbs`. */

import type { Result } from "neverthrow";
import type { Condition } from "../model/condition.ts";
import type { Draft } from "../model/draft.ts";
import type { Posture, RefusalReason } from "../model/events.ts";
import { isNear } from "../model/holds.ts";
import { type Id, PLAYER } from "../model/ids.ts";
import type { RouteStep } from "../model/routes.ts";
import type { Situation } from "../model/state.ts";
import type { Words } from "../model/words.ts";
import { type Thing, thingOf, type World } from "../model/world.ts";
import type { Nouns, Unclear } from "../nouns/nouns.ts";

/**
 * `a|b` is either word, `[a]` may be left out, and `out_of` is two words. THING and OTHER stand for
 * one word or more.
 */
export type Wording = string;

/**
 * Wordings that mean the same, so that a rule for one catches the rest. The first names the set.
 * With a mark in front, the first is no wording of this verb, but links the rest to that of another:
 * - `["=mend THING", "fix THING"]`: a rule for either catches the other.
 * - `[">push THING", "tap THING"]`: a rule for "push" catches "tap", but not the reverse.
 * - `["~push THING", "hit THING"]`: the same, but only where the verb itself would get nowhere. One
 *   hits a button, but fights a troll.
 */
export type Synonyms = readonly [Wording, ...Wording[]];

/** A sentence that fits one of a verb's wordings. A noun that it doesn't have has no words. */
export interface Clause {
  readonly nouns: Nouns;
  readonly words: Words;
  readonly thing: Words;
  readonly other: Words;
  /** What follows the last noun, if the verb `allows` it. */
  readonly tail: Words;
}

/** What a sentence asks for. */
export interface Intent {
  readonly actions: readonly Action[];
  /** What "it" or "them" will now mean. */
  readonly things: readonly Id[];
  /** A walk, which takes as many moves as it has stages. */
  readonly route?: readonly RouteStep[];
}

export type Reading = Result<Intent, Unclear>;

/** A plain `Verb` only chooses among the actions of other verbs, as `use` does. */
export interface Verb {
  readonly wordings: readonly (Wording | Synonyms)[];
  /** Whether it does the same with this after its noun, as "push the crate north" does. */
  allows?(tail: Words): boolean;
  read(clause: Clause): Reading;
}

export interface ActionVerb extends Verb {
  /** The wording by which a rule catches it, however it was asked for. */
  readonly mainName: Wording | undefined;
  /** More such names, for one action. */
  otherNames?(now: Situation, action: Action): Phrasing[];
  /** Whether it takes a move when it succeeds. */
  readonly isMove: boolean;
  /** Why it is always refused, if it is. */
  readonly refusal?: RefusalReason;
  /** It takes a move only to say that it wasn't done, so no `after` rule follows it. */
  readonly isDeclined?: true;
  /** The tool that it would use, whether or not the action names one. */
  toolFor?(now: Situation, action: Action): Id | undefined;
  /** What must be done first, as a move of its own. */
  preparation?(now: Situation, action: Action): Action | undefined;
  /** Says whether it was done. */
  perform(draft: Draft, action: Action): boolean;
  /**
   * Every way in which it could change this thing, with the things that are `around`. The solver
   * tries these and reasons from these alone, so a proof is only as true as they are complete.
   */
  changes(world: World, thing: Thing, around: readonly Thing[]): Change[];
}

/** One thing that the player does. */
export interface Action {
  readonly verb: ActionVerb;
  /** `PLAYER`, if it is done to nothing else. */
  readonly thing: Id;
  readonly other?: Id | undefined;
  /** The way that is taken, or what is asked about. */
  readonly words?: string | undefined;
  readonly posture?: Posture;
}

export interface Change {
  readonly action: Action;
  /** It can't be done unless this holds and its things are in reach. It may fail even so. */
  readonly needs: Condition;
  /** What it brings about. That may take several tries, as it does to beat a monster. */
  readonly aim: Condition;
}

/** A word, a word that a rule needn't have, or a thing that has been picked out already. */
export type Token = string | { readonly optional: string } | { readonly thing: Id };

/** A command in one of the forms that a rule may catch. */
export type Phrasing = readonly Token[];

export const CHANGES_NOTHING = (): Change[] => [];
export const ANY_TAIL = (): boolean => true;
export const TOOL_TAIL = ([link]: Words): boolean => link === "with" || link === "using";

export const withTool = (now: Situation, action: Action): Action => {
  const tool = action.verb.toolFor?.(now, action);
  return tool === undefined ? action : { ...action, other: tool };
};

/** Verbs take this for granted, so whoever holds an action back for later must ask it. */
export const isWithinReach = (now: Situation, { thing, other = PLAYER }: Action): boolean =>
  [thing, other].every((id) => id === PLAYER || isNear(now, id));

/** Whether the action is one that the thing is made for. */
export function isApt({ world }: Situation, { verb, thing, other }: Action): boolean {
  const around = other === undefined ? [] : [thingOf(world, other)];
  return thing !== PLAYER && verb.changes(world, thingOf(world, thing), around).length > 0;
}

/** Whether it can only get a stock reply. A verb with a main name, such as `look`, has a real one. */
export const isFutile = (now: Situation, action: Action): boolean =>
  action.verb.changes === CHANGES_NOTHING ? !action.verb.mainName : !isApt(now, action);
