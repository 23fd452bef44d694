/** Finds something more useful to say of a failed command than which word was strange. */
import type { Misunderstood } from "../events.ts";
import type { Id } from "../world/ids.ts";
import { VERBS } from "./grammar.ts";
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
  const { reason, suggestion } = failure;
  const isStrangeVerb = reason === "unknownWord" && failure.words === words[0] && !suggestion;
  const isStrangeUse = reason === "noPattern" && VERBS.has(words[0] ?? "");
  const thing = isStrangeVerb || isStrangeUse ? firstThingIn(nouns, words.slice(1)) : undefined;
  if (thing === undefined) return failure;
  const verbs = USES.filter(([, suits]) => suits(nouns.now, thing)).map(([verb]) => verb);
  return { ...failure, offer: { thing, verbs } };
}

/** In the first of the phrases between prepositions that names one. */
function firstThingIn(nouns: Nouns, words: readonly string[]): Id | undefined {
  const phrases: string[][] = [[]];
  for (const word of words) {
    if (LINKS.has(word)) phrases.push([]);
    else phrases.at(-1)?.push(word);
  }
  return phrases.flatMap((phrase) => nouns.afresh().one(phrase, []).unwrapOr([]))[0];
}
