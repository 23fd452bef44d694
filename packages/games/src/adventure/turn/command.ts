/** Carries out one command: its best reading goes to the world's rules, and then to its actions. */

import {
  type Action,
  type Intent,
  isFutile,
  isWithinReach,
  type Reading,
  withTool,
} from "../actions/verb.ts";
import { go } from "../actions/verbs/travel.ts";
import { type Beginning, hasSecondNoun } from "../language/completions.ts";
import { explained } from "../language/explain.ts";
import { interpret } from "../language/reading.ts";
import { RuleQuery } from "../language/rule-query.ts";
import { firstSentence } from "../language/sentences.ts";
import { lineTokens, unquoted } from "../language/speech.ts";
import type { Draft } from "../model/draft.ts";
import { type AdventureEvent, type Question, type Sentence, StockReason } from "../model/events.ts";
import { holds } from "../model/holds.ts";
import { type Id, PLAYER } from "../model/ids.ts";
import type { RouteStep } from "../model/routes.ts";
import { countersIn, hasWildcard, thingsIn } from "../model/rule.ts";
import type { Situation } from "../model/state.ts";
import { visibleIn } from "../model/whereabouts.ts";
import type { Words } from "../model/words.ts";
import type { World } from "../model/world.ts";
import { thingOf } from "../model/world.ts";
import { wayIn } from "../nouns/destinations.ts";
import { Nouns, type Unclear } from "../nouns/nouns.ts";
import { type Referent, sceneryCalled, twinsAmong } from "../nouns/referents.ts";
import { closeMenu, mustChoose } from "../rules/menus.ts";
import { makeMove, planFor } from "./moves.ts";
import { asQuestion } from "./talk.ts";

/** Says whether to go on to `rest`, the commands that were typed after this one. */
export function carryOut(
  draft: Draft,
  scope: readonly Referent[],
  sentence: Sentence,
  rest: string,
): boolean {
  const nouns = new Nouns(draft, scope, sentence.answers);
  const typed = unquoted(firstSentence(nouns, lineTokens(sentence.text)).words);
  const { reading, words, phrasings } = interpret(nouns, typed);
  const { actions, things, route }: Intent = reading.unwrapOr({ actions: [], things: [] });
  const last = actions.at(-1);
  const { room } = draft.state;

  const hasRules = !draft.world.commandRules.isEmpty || !draft.world.afterRules.isEmpty;
  const meant = new Set([...things, last?.thing, last?.other].filter((id) => id !== undefined));
  const queryFor = (action: Action | undefined, part?: Id): RuleQuery | undefined => {
    if (!hasRules) return undefined;
    const whole = action && withTool(draft, action);
    return new RuleQuery(nouns, whole, phrasings(part), meant);
  };
  const isOfSeveral = things.length > 1;
  const query = queryFor(actions.length === 1 ? last : undefined);
  // `take *` gets each part of "take all" in turn, so that `take honey` can have its own.
  const caught = query?.ruleInPlace(draft, (terms) => !isOfSeveral || !hasWildcard(terms));

  const ask = (unclear: Unclear): false => {
    draft.tell(eventFor(unclear, words, { sentence, among: [], rest }));
    return false;
  };
  const acknowledge = (named: readonly Id[], other: Id | undefined): void => {
    closeMenu(draft);
    draft.tell(understanding(nouns, sentence, words, named, other));
  };
  if (caught !== undefined && !(isOfSeveral && caught.doubt.length > 0)) {
    const { rule, doubt } = caught;
    if (doubt.length > 0)
      return ask({ type: "Which", among: doubt, noun: sentence.answers.length });
    const [named, second = last?.other] = thingsIn(caught.terms);
    acknowledge(named ? [named] : things, second);
    makeMove(draft, { rule });
    return !(route || last?.verb === go) || draft.state.room !== room;
  }
  const getsNowhere = reading.match(
    () => last !== undefined && isFutile(draft, last),
    ({ type }) => type === "Misunderstood",
  );
  const question = (getsNowhere || reading.isErr()) && asQuestion(nouns, words);
  if (question) return carryOut(draft, scope, question, rest);
  const beginnings = query && getsNowhere && !hasSecondNoun(words) ? query.beginnings() : [];
  if (beginnings[0] !== undefined) {
    const tool = onlyTool(draft, things, beginnings);
    if (tool === undefined) return ask({ type: "What", link: beginnings[0].link });
    return carryOut(draft, scope, { ...sentence, text: `${words.join(" ")} with ${tool}` }, rest);
  }
  const isWorldsOwn = query?.isKnown() || draft.world.verbs.has(words[0] ?? "");
  // A rule that isn't due, or an exit of some other room, makes sense of words that the lexicon can't.
  const isKnown =
    wayIn(draft, words) !== undefined ||
    query?.isKnown((terms) => isUnread(reading) || countersIn(terms).length > 0);
  if (reading.isErr() && !isKnown) {
    const { error } = reading;
    return ask(error.type === "Misunderstood" ? explained(nouns, typed, words, error) : error);
  }
  acknowledge(things, last?.other);
  // Where the world has a use for the verb, "You see no need to" could put the player off a puzzle.
  const isAnyCaught = (): boolean =>
    isOfSeveral && actions.some((action) => queryFor(action, action.thing)?.isKnown());
  if (reading.isErr() || (isWorldsOwn && last && isStock(draft.world, last) && !isAnyCaught()))
    return draft.refuse("nothingHappens");
  if (route !== undefined) return walk(draft, route);

  const start = draft.events.length;
  for (const action of actions) {
    if (actions.length === 1) act(draft, action, query);
    else if (isOfSeveral) act(draft, action, queryFor(action, action.thing));
    else act(draft, action, action === last ? queryFor(last) : undefined);
    if (mustChoose(draft)) break;
  }
  if (last?.verb !== go) return last?.verb.refusal === undefined;
  // If the way was barred, the commands that follow were meant for another room.
  return draft.events
    .slice(start)
    .some(({ type }) => type === "Went" || type === "Transported" || type === "Exited");
}

/** If a rule's tool is the only thing to hand, there is no need to ask for it. */
function onlyTool(
  now: Situation,
  things: readonly Id[],
  beginnings: readonly Beginning[],
): string | undefined {
  const [only = "", ...others] = visibleIn(now, PLAYER).filter((id) => !things.includes(id));
  const isWanted = beginnings.some(({ link, noun }) => link === "with" && noun.includes(only));
  return isWanted && others.length === 0 ? thingOf(now.world, only).name : undefined;
}

const isUnread = (reading: Reading): boolean =>
  reading.isErr() && "reason" in reading.error && /^no(Verb|Pattern)$/.test(reading.error.reason);

/** Whether it gets one of our own brush-offs, and not one that the author has written. */
const isStock = ({ messages }: World, { verb, thing }: Action): boolean =>
  thing !== PLAYER &&
  StockReason.literals.some((reason) => reason === verb.refusal && !messages.has(reason));

/** Does the action and what prepares for it. A refusal of either undoes both. */
function act(draft: Draft, action: Action, query?: RuleQuery): void {
  // Since the sentence was read, a monster may have walked off, or a lid may have hidden a thing.
  const isPossible = (): boolean => !draft.isOver && isWithinReach(draft, action);
  if (!isPossible()) return;
  const { room } = draft.state;
  draft.allOrNothing(() => {
    for (const first of preparations(draft, action)) {
      const plan = planFor(draft, first, RuleQuery.forImplied);
      if (!makeMove(draft, plan)) return false;
      if (draft.state.room !== room || mustChoose(draft) || !isPossible()) return true;
      // A rule may have taken its place. If that came to the same, the action goes on.
      const [change] = first.verb.changes(draft.world, thingOf(draft.world, first.thing), []);
      if ("rule" in plan && !(change && holds(draft, change.aim))) return true;
    }
    return makeMove(draft, planFor(draft, action, query ? () => query : RuleQuery.forImplied));
  });
}

/** Each is asked for once the last is done. A door that swings shut again is opened only once. */
function* preparations(now: Situation, action: Action): Iterable<Action> {
  const handled = new Set<Id>();
  for (;;) {
    const next = action.verb.preparation?.(now, action);
    if (next === undefined || handled.has(next.thing)) return;
    handled.add(next.thing);
    yield next;
  }
}

/** It stops where anything goes otherwise than planned, and keeps the moves made so far. */
function walk(draft: Draft, route: readonly RouteStep[]): boolean {
  for (const { way, to } of route) {
    const { health } = draft.state;
    act(draft, { verb: go, thing: PLAYER, words: way });
    if (draft.isOver || mustChoose(draft) || draft.state.room !== to || draft.state.health < health)
      break;
  }
  return draft.state.room === route.at(-1)?.to;
}

function understanding(
  { now, scope }: Nouns,
  sentence: Sentence,
  words: Words,
  things: readonly Id[],
  other: Id | undefined,
): AdventureEvent {
  const twins = twinsAmong(scope, things);
  const called = sceneryCalled(now, other ? [...things, other] : things, words);
  return {
    type: "Understood",
    sentence,
    things,
    ...(other && { other }),
    ...(twins.length > 0 && { twins }),
    ...(called.length > 0 && { called }),
  };
}

function eventFor(unclear: Unclear, words: Words, question: Question): AdventureEvent {
  const { text, answers } = question.sentence;
  switch (unclear.type) {
    case "Misunderstood":
      return { ...unclear, sentence: question.sentence };
    case "Which": {
      const earlier = Array.from({ length: unclear.noun }, (_, noun) => answers[noun] ?? []);
      const sentence = { text, answers: earlier };
      return { type: "Asked", question: { ...question, sentence, among: unclear.among } };
    }
    case "What": {
      // The question repeats the command, and reads better in its plain words.
      const { link } = unclear;
      // "Plug the cable in" has its link already.
      const ending = link === undefined || link.startsWith(words.at(-1) ?? "") ? [] : [link];
      const sentence = { text: [...words, ...ending].join(" "), answers };
      return { type: "Asked", question: { ...question, sentence } };
    }
  }
}
