/** Finds something more useful to say of a failed command than which word was strange. */
import type { Misunderstood } from "../events.ts";
import { LINKS } from "./loose.ts";
import { misunderstood, type Nouns } from "./nouns.ts";
import { ROLES, type Role } from "./roles.ts";

/** Kinds of line that no world acts on without a rule, each with a reply that says what to do. */
const KINDS: readonly (readonly [RegExp, Misunderstood["reason"]])[] = [
  [
    /^((go|walk|run|head|move|step|turn|look|face)( to)?( the| my)? )?(left|right|forwards?|backwards?|ahead|straight( on| ahead)?|onwards?)$/,
    "noBearing",
  ],
  [
    /^(go|walk|run|move)( (a?round|about|past|behind|under)\b.*| away| somewhere| anywhere)$/,
    "noBearing",
  ],
  [
    /^(how|why|when|what|whats|who|whos|where|which|is|are|am|does|do (i|you)|should)\b/,
    "question",
  ],
  [/^(dont|do not|never|im|i am|i dont|i cant|this is|that is|thats) /, "remark"],
  [/^((enter|input|press|push|key in) )?\d+$/, "number"],
  [
    /^(pronouns|nouns|notify|objects|places|verify|menu|options|settings|walkthrough|solution|topics|hints|die|win)( on| off)?$/,
    "noSuchCommand",
  ],
];

/** What anyone can see might be done with a thing, so that none of it gives a secret away. */
const USES: readonly (readonly [string, Role])[] = [
  ["examine", () => true],
  ["take", ROLES.takeable],
  ["drop", ROLES.unworn],
  ["open", ROLES.shut],
  ["close", ROLES.open],
  ["light", ROLES.unlit],
  ["talk to", ROLES.monster],
];

export function explained(
  nouns: Nouns,
  words: readonly string[],
  failure: Misunderstood,
): Misunderstood {
  const kind = KINDS.find(([pattern]) => pattern.test(words.join(" ")));
  // "What is a grue" was read well enough, and it is the noun that is at fault.
  const lacksThing = /^(what|who) is /.test(words.join(" ")) && failure.words !== undefined;
  if (kind !== undefined && !lacksThing) return misunderstood(kind[1]);
  const isStrangeVerb = failure.reason === "unknownWord" && failure.words === words[0];
  if (!isStrangeVerb || failure.suggestion !== undefined) return failure;

  const start = words.findIndex((word, at) => at > 0 && !LINKS.has(word));
  const end = words.findIndex((word, at) => at > start && LINKS.has(word));
  const found = nouns.afresh().one(words.slice(start, end < 0 ? undefined : end), []);
  if (found.isErr()) return failure;
  const thing = found.value;
  const verbs = USES.filter(([, suits]) => suits(nouns.now, thing)).map(([verb]) => verb);
  return { ...failure, offer: { thing, verbs } };
}
