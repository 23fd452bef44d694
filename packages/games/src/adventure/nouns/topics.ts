/** Which of somebody's topics some words are about. */

import { isNear } from "../model/holds.ts";
import type { Id } from "../model/ids.ts";
import type { Topic } from "../model/rule.ts";
import type { Situation } from "../model/state.ts";
import type { Words } from "../model/words.ts";
import { isSameWord } from "../model/words.ts";

/** Whom the last command was to or about, if they are still here. */
export function listenerAt(now: Situation): Id | undefined {
  const { listener } = now.state.conversation;
  return listener && isNear(now, listener) ? listener : undefined;
}

export const mentions = (words: Words, name: Words): boolean =>
  words.some((_, start) => name.every((word, at) => isSameWord(words[start + at], word)));

/** The topics that the words mention. The one with the longest name in them comes first. */
export function topicsIn({ world }: Situation, speaker: Id, words: Words): Topic[] {
  const lengthIn = ({ names }: Topic): number =>
    Math.max(0, ...names.filter((name) => mentions(words, name)).map((name) => name.length));
  return (world.monsters.get(speaker)?.topics ?? [])
    .map((topic) => ({ topic, length: lengthIn(topic) }))
    .filter(({ length }) => length > 0)
    .sort((a, b) => b.length - a.length)
    .map(({ topic }) => topic);
}
