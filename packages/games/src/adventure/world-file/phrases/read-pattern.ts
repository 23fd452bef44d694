import { err, ok } from "neverthrow";
import { asWritten, idOf, isA } from "../../model/ids.ts";
import { asWord, type Term, type Terms } from "../../model/rule.ts";
import { ARTICLES, DIRECTIONS, wayOf, wordsOf } from "../../model/words.ts";
import { quoted } from "../faults.ts";
import { each } from "../fields.ts";
import type { RuleSpec } from "../schema.ts";
import type { Glossary, Read } from "./glossary.ts";

const MOST_WORDS = 50;

/** Reads a rule's `command` or `after`. */
export function readTerms(glossary: Glossary, command: string): Read<Terms> {
  const tokens: readonly string[] = command.match(/\{[^{}]*\}|[*,]|[^\s*,]+/g) ?? [];
  const counterIn = (token: string): string | undefined =>
    bracedIn(token).find((name) => typeof glossary.spec.vars?.get(name) === "number");
  if (tokens.length > MOST_WORDS)
    return err({ message: `a command has at most ${MOST_WORDS} words` });
  const way = wayOf(command.replace(/^go /i, ""));
  if (DIRECTIONS.has(way) && !tokens.some((token) => token === "*" || counterIn(token)))
    return ok(["go", way].map(asWord));

  const terms: Term[] = [];
  for (let at = 0; at < tokens.length; ) {
    const text = tokens[at] ?? "";
    const counter = counterIn(text);
    const found = idAt(glossary, tokens, at);
    at += found?.length ?? 1;
    if (found !== undefined) {
      const thing = glossary
        .things(found.id, "named")
        .map(({ ids: [first = ""], kind }) => (kind === undefined ? first : idOf("kind", kind)));
      if (thing.isErr()) return err(thing.error);
      const isSpokenOf = /\babout\b|^ask\b.*\bfor\b/i.test(
        tokens.slice(0, at - found.length).join(" "),
      );
      terms.push({ type: isSpokenOf ? "topic" : "thing", thing: thing.value });
    } else if (counter !== undefined) terms.push({ type: "number", counter });
    else if (/[.;]./.test(text + (tokens[at] ?? ""))) {
      return err({ message: "a full stop or a semicolon would end the player's command here" });
    } else if (text === "*") terms.push({ type: "anything" });
    // An article at the end is no article, as in "press a".
    else if (at === tokens.length || !ARTICLES.includes(text.toLowerCase())) {
      terms.push(...wordsOf(text).map(asWord));
    }
  }
  if (terms.length > 0) return ok(terms);
  return err({ message: `${quoted(command)} has no word that the player could type` });
}

/** What stands in braces, which should be counters' names. */
export const bracedIn = (command: string): string[] =>
  [...command.matchAll(/\{([^{}]*)\}/g)].map(([, name = ""]) => name.trim());

export const kindIn = (term: Term): string | undefined =>
  "thing" in term && isA("kind", term.thing) ? asWritten(term.thing) : undefined;

/** The kinds that each of its commands names, any number of times. A faulty command names none. */
export const kindsByCommand = (glossary: Glossary, { command, after }: RuleSpec): string[][] =>
  each(glossary.spec.kinds && (command ?? after)).map((text) =>
    readTerms(glossary, text)
      .unwrapOr([])
      .flatMap((term) => kindIn(term) ?? []),
  );

/** Those that all of them name, so that its effects and texts are sure to have a thing for each. */
export function kindsCaughtBy(glossary: Glossary, rule: RuleSpec | undefined): string[] {
  const [first = [], ...others] = rule ? kindsByCommand(glossary, rule) : [];
  return first.filter((kind) => others.every((kinds) => kinds.includes(kind)));
}

/** The longest id that starts here, and how many tokens it takes. */
function idAt(
  glossary: Glossary,
  tokens: readonly string[],
  at: number,
): { readonly id: string; readonly length: number } | undefined {
  const isId = (text: string): boolean =>
    glossary.thingsCalled(text).length > 0 ||
    (glossary.kinds.has(text) && glossary.kinds.rooms(text).length === 0);
  for (let length = tokens.length - at; length > 0; length--) {
    // In "ring bell" the first word is the verb, though there may be a ring.
    if (at === 0 && tokens[length] !== ",") continue;
    const words = tokens.slice(at, at + length);
    const text = words.join(" ");
    // "Lamp oil" is one thing's name, though `lamp` may be another's id.
    const id = isId(text) ? text : words.some(isId) ? glossary.idNamed(text) : undefined;
    if (id !== undefined) return { id, length };
  }
  return undefined;
}
