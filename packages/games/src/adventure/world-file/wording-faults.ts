import { CHANGING_WORDS } from "../actions/all-verbs.ts";
import { VERB_WORDS } from "../language/lexicon.ts";
import { shortcutFor } from "../language/shortcuts.ts";
import { AGAIN, OOPS } from "../language/vocabulary.ts";
import { isMessageKey } from "../messages/blanks.ts";
import { CATALOGUE } from "../messages/catalogue.ts";
import { DIRECTIONS, wordsOf } from "../model/words.ts";
import { type Faults, quoted } from "./faults.ts";
import { each } from "./fields.ts";
import type { WorldSpec } from "./schema.ts";
import type { Node } from "./yaml.ts";
import { nodeAt } from "./yaml.ts";

/** Finds the faults in the keys of `messages` and `verbs`. */
export function checkWording(spec: WorldSpec, root: Node, faults: Faults): void {
  for (const key of spec.messages?.keys() ?? []) {
    if (isMessageKey(key)) continue;
    const advice = faults.suggestion(key, () => Object.keys(CATALOGUE));
    const message = `there is no message ${quoted(key)}${advice || '. "ludolog world messages" lists them'}`;
    faults.add(nodeAt(root, ["messages", key]).keyAt, message);
  }
  if (spec.verbs === undefined) return;
  const known = new Set([
    ...CHANGING_WORDS,
    ...VERB_WORDS,
    ...DIRECTIONS.keys(),
    ...ownVerbs(spec),
  ]);
  const taken = new Map<string, string>();
  for (const [verb, others] of spec.verbs) {
    const [first = ""] = wordsOf(verb);
    if (!known.has(first)) {
      const advice = faults.suggestion(first, () => known);
      const message = `${quoted(verb)} is no verb of the game's, and starts no rule's command${advice}`;
      faults.add(nodeAt(root, ["verbs", verb]).keyAt, message);
    }
    for (const [index, other] of each(others).entries()) {
      const words = wordsOf(other).join(" ");
      const fault = other === "" ? undefined : faultInSynonym(words, taken.get(words));
      if (fault) faults.add(nodeAt(root, ["verbs", verb, index]).at, `${quoted(other)} ${fault}`);
      taken.set(words, verb);
    }
  }
}

function faultInSynonym(words: string, meaning: string | undefined): string | undefined {
  if (words === "") return "has no word that the player could type";
  if (shortcutFor(words) || [...AGAIN, OOPS].includes(words))
    return "is kept by the game for itself";
  return meaning && `already means ${quoted(meaning)}`;
}

function ownVerbs({ rules = [], rooms }: WorldSpec): string[] {
  const commands = rules.flatMap(({ command, after }) => each(command ?? after));
  const ways = [...rooms.values()].flatMap(({ exits }) => [...(exits?.keys() ?? [])]);
  return [...commands, ...ways].flatMap((text) => wordsOf(text).slice(0, 1));
}
