import { pluralOf } from "../parser/words.ts";
import type { Topic } from "../script/rule.ts";
import type { Situation } from "../state.ts";
import type { Id } from "../world/ids.ts";
import type { Draft } from "./draft.ts";
import { hasChoice } from "./texts.ts";

const isSameWord = (typed: string | undefined, word: string): boolean =>
  typed !== undefined && (typed === word || typed === pluralOf(word) || pluralOf(typed) === word);

/** The topics that the words mention. The one with the longest name in them comes first. */
export function topicsIn({ world }: Situation, speaker: Id, words: readonly string[]): Topic[] {
  const isMentioned = (name: readonly string[]): boolean =>
    words.some((_, start) => name.every((word, at) => isSameWord(words[start + at], word)));
  return (world.monsters.get(speaker)?.topics ?? [])
    .map((topic) => ({
      topic,
      length: Math.max(0, ...topic.names.filter(isMentioned).map((name) => name.length)),
    }))
    .filter(({ length }) => length > 0)
    .sort((a, b) => b.length - a.length)
    .map(({ topic }) => topic);
}

/** With no words, it is a greeting. */
export function talk(draft: Draft, thing: Id, about: readonly string[]): true {
  const { greeting, reply } = draft.world.monsters.get(thing) ?? {};
  const answered = { type: "Answered", monster: thing } as const;
  const topic = topicsIn(draft, thing, about).find((each) => hasChoice(draft, each.reply));
  if (topic !== undefined) return draft.tell({ ...answered, answer: "topic", topic: topic.id });
  if (about.length === 0 && hasChoice(draft, greeting))
    return draft.tell({ ...answered, answer: "greeting" });
  if (hasChoice(draft, reply)) return draft.tell({ ...answered, answer: "reply" });
  return draft.tell({ type: "Gestured", gesture: "talk", thing });
}
