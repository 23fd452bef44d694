import type { EventOf, Question, Sentence, Verbosity } from "./events.ts";
import type { Id } from "./ids.ts";
import { isA } from "./ids.ts";
import type { Pronoun } from "./values.ts";
import type { World } from "./world.ts";

/** What the parser remembers from one line to the next. */
export interface Conversation {
  readonly it: Id | undefined;
  /** The last command's second noun, which "it" means if that makes more sense. */
  readonly other: Id | undefined;
  readonly them: readonly Id[];
  /** The last thing named for each pronoun. Absent until one with a `pronoun` has been. */
  readonly byPronoun?: Readonly<Partial<Record<Pronoun, Id>>>;
  /** Whoever the last command was to or about, and so whom a bare topic asks. */
  readonly listener?: Id;
  /** Those who have been seen to leave this room, the latest first, and by which way. */
  readonly leavers?: readonly { readonly monster: Id; readonly way: string }[];
  /** The last command, whether or not it was understood. */
  readonly last: Sentence | undefined;
  /** The word in it that wasn't understood, which `oops` replaces. */
  readonly slip: string | undefined;
  readonly question: Question | undefined;
  /** Absent until the player has chosen. */
  readonly verbosity?: Verbosity;
}

export const NEW_CONVERSATION: Conversation = {
  it: undefined,
  other: undefined,
  them: [],
  last: undefined,
  slip: undefined,
  question: undefined,
};

export function afterUnderstood(
  world: World,
  before: Conversation,
  { sentence, things, other }: EventOf<"Understood">,
): Conversation {
  const named = [...(other ? [other] : []), ...(things.length === 1 ? things : [])];
  const byPronoun = recalling(world, before, named);
  const listener = named.findLast((id) => isA("monster", id));
  return {
    it: things.length === 1 ? things[0] : before.it,
    other: things.length === 0 ? before.other : other,
    them: things.length > 1 ? things : before.them,
    last: sentence,
    slip: undefined,
    question: undefined,
    ...(before.verbosity && { verbosity: before.verbosity }),
    ...(byPronoun && { byPronoun }),
    ...(listener && { listener }),
    ...(before.leavers && { leavers: before.leavers }),
  };
}

function recalling(
  world: World,
  before: Conversation,
  named: readonly Id[],
): Conversation["byPronoun"] {
  let { byPronoun } = before;
  for (const id of named) {
    const { pronoun } = world.things.get(id) ?? {};
    if (pronoun === undefined && byPronoun === undefined) continue;
    byPronoun = {
      ...(before.it && !byPronoun && { it: before.it }),
      ...byPronoun,
      [pronoun ?? "it"]: id,
    };
  }
  return byPronoun;
}

export function afterLeaving(
  before: Conversation,
  { monster, noticed, way }: EventOf<"MonsterMoved">,
): Conversation {
  if (noticed !== "going" || way === undefined) return before;
  const others = (before.leavers ?? []).filter((leaver) => leaver.monster !== monster);
  return { ...before, leavers: [{ monster, way }, ...others] };
}

export const inAnotherRoom = (before: Conversation): Conversation => {
  const { leavers, ...rest } = before;
  return leavers === undefined ? before : rest;
};

export function afterMisunderstood(
  before: Conversation,
  { sentence, words, suggestion }: EventOf<"Misunderstood">,
): Conversation {
  // A slip of the finger in an answer leaves the question open.
  const question = suggestion === undefined ? undefined : before.question;
  return { ...before, last: sentence, slip: words, question };
}

export function afterAsked(before: Conversation, { question }: EventOf<"Asked">): Conversation {
  return { ...before, last: question.sentence, slip: undefined, question };
}
