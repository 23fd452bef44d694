import type { Situation } from "../state.ts";
import { isKind } from "../world/ids.ts";
import type { Clause } from "./grammar.ts";
import { ROLES } from "./roles.ts";
import { matching, type Referent } from "./scope.ts";
import { ARTICLES, wordsOf } from "./words.ts";

const GREETING = /^(hello|hi|good (morning|afternoon|evening|day))$/;

/** Reads "clerk, where is the key" as asking the clerk about the rest. */
export function addressIn(
  now: Situation,
  scope: readonly Referent[],
  tokens: readonly string[],
): Clause | undefined {
  const comma = tokens.indexOf(",");
  if (comma < 1) return undefined;
  const [thing, other] = [tokens.slice(0, comma), tokens.slice(comma + 1)];
  const name = thing.filter((word) => !ARTICLES.includes(word)).flatMap(wordsOf);
  // After "What do you want to attack?", "rat, north" is an answer and then a command.
  const mayBeAnswer = now.state.conversation.question !== undefined;
  const isAddressed = matching(scope, name).some(({ id }) =>
    mayBeAnswer ? ROLES.talker(now, id) : isKind("monster", id),
  );
  if (!isAddressed || name.length === 0 || other.length === 0) return undefined;
  return GREETING.test(other.join(" ")) ? { verb: "talk", thing } : { verb: "ask", thing, other };
}
