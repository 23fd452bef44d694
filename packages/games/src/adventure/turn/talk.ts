/** What follows from somebody's having just spoken. */

import { RuleQuery } from "../language/rule-query.ts";
import type { Draft } from "../model/draft.ts";
import type { AdventureEvent, Sentence } from "../model/events.ts";
import { hasWildcard } from "../model/rule.ts";
import { answerText } from "../model/shown-texts.ts";
import type { Situation } from "../model/state.ts";
import { topicsMentionedBy } from "../model/state.ts";
import { Readout } from "../model/text-choices.ts";
import type { Words } from "../model/words.ts";
import { ARTICLES, wordSet, wordsOf } from "../model/words.ts";
import { monsterOf, ruleOf, thingOf } from "../model/world.ts";
import type { Nouns } from "../nouns/nouns.ts";
import { listenerAt, mentions } from "../nouns/topics.ts";

/** The question that the words stand for, if they are one of the listener's topics and no more. */
export function asQuestion(nouns: Nouns, typed: Words): Sentence | undefined {
  const { now, scope } = nouns;
  const listener = scope.find(({ id }) => id === listenerAt(now));
  if (listener === undefined) return undefined;
  const said = typed.join(" ").replace(/^((what|how) )?about /, "");
  const words = withoutArticles(wordsOf(said));
  const isTopic = monsterOf(now.world, listener.id)
    .topics.flatMap(({ names }) => names.map(withoutArticles))
    .some((name) => name.length === words.length && mentions(words, name));
  const exact = [["ask", { thing: listener.id }, "about", ...words]];
  const isRules = (): boolean =>
    new RuleQuery(nouns, undefined, { exact, loose: [], tokens: [], verb: "" }).isKnown(
      (terms) => !hasWildcard(terms),
    );
  if (words.length === 0 || !(isTopic || isRules())) return undefined;
  return { text: `ask ${listener.name} about ${said}`, answers: [[listener.id]] };
}

const withoutArticles = (words: Words): Words => words.filter((word) => !ARTICLES.includes(word));

/** A topic may answer to these, or to the speaker's own name, but isn't raised by their use. */
const SMALL_TALK = wordSet(
  "i me you your he she it him her they them myself yourself himself herself",
);

/** Notes which of the listener's topics came up in the replies among these events. */
export function noteTopics(draft: Draft, events: readonly AdventureEvent[]): void {
  const { listener: monster } = draft.state.conversation;
  const topics = monster === undefined ? [] : monsterOf(draft.world, monster).topics;
  if (monster === undefined || topics.length === 0) return;
  const words = wordsOf(repliesIn(draft, events).join(" "));
  const known = topicsMentionedBy(draft, monster).map((name) => wordsOf(name).join(" "));
  const ownName = wordsOf(thingOf(draft.world, monster).name);
  const isRaised = (label: string): boolean => {
    const name = wordsOf(label);
    return (
      mentions(words, name) && !name.every((word) => SMALL_TALK.has(word) || ownName.includes(word))
    );
  };
  const fresh = topics
    .filter(({ names }) => !names.some((name) => known.includes(name.join(" "))))
    .flatMap(({ labels }) => labels.find(isRaised) ?? []);
  if (fresh.length > 0)
    draft.tell({ type: "TopicsMentioned", monster, topics: [...new Set(fresh)] });
}

function repliesIn(now: Situation, events: readonly AdventureEvent[]): string[] {
  const texts = new Readout(now);
  return events.flatMap((event) => {
    if (event.type === "TextChosen") texts.note(event);
    if (event.type === "Answered") return texts.lines(answerText(now.world, event));
    const rule = event.type === "RuleFired" ? ruleOf(now.world, event.rule) : undefined;
    return rule && rule.trigger !== "move" ? texts.lines(rule.say) : [];
  });
}
