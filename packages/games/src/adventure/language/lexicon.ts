/** The wordings of all the verbs, and every way in which a sentence fits one. */

import { VERBS } from "../actions/all-verbs.ts";
import { ANY_TAIL, type Verb } from "../actions/verb.ts";
import { EVERYTHING, EXCEPT, isLink, PREPOSITIONS, type Words } from "../model/words.ts";
import { fileUnder } from "../model/world.ts";
import {
  type Filling,
  fillings,
  isLabel,
  literalsIn,
  MOST_WAYS,
  type Shape,
  shapeOf,
  spelt,
  startsWith,
} from "./grammar.ts";

interface Form {
  /** Nothing, for a verb that only a world knows. */
  readonly verb: Verb | undefined;
  readonly shape: Shape;
  /** The first wording of its set of close synonyms, if it is in one. */
  readonly sense: Shape | undefined;
  /** How it belongs to that set, which `Synonyms` explains. */
  readonly join: "bothWays" | "oneWay" | "ifFutile";
}

/** One way to read a sentence, before its nouns are looked for. */
export interface Parse extends Form {
  readonly words: Words;
  readonly filling: Filling;
  readonly thing: Words;
  readonly other: Words;
  /** The small words before the noun, as in "pull down on the chain". */
  readonly lead: Words;
  /** What follows the last noun, as in "push the crate north". */
  readonly tail: Words;
  /** How many of the words are the wording's own. The more, the likelier. */
  readonly rank: number;
}

const JOINS: Readonly<Record<string, Form["join"]>> = { ">": "oneWay", "~": "ifFutile" };

function formsIn(verb: Verb): Form[] {
  return verb.wordings.flatMap((entry) => {
    const wordings = typeof entry === "string" ? ([entry] as const) : entry;
    const sense = typeof entry === "string" ? undefined : shapeOf(entry[0]);
    const join = JOINS[wordings[0].charAt(0)] ?? "bothWays";
    return wordings
      .filter((wording) => !isLabel(wording))
      .map((wording) => ({ verb, shape: shapeOf(wording), sense, join }));
  });
}

/** For the wordings that start with a noun. */
const NO_VERB = "";

const FORMS = VERBS.flatMap(formsIn);
const BY_FIRST_WORD = new Map<string, Form[]>();
for (const form of FORMS) {
  const firsts = literalsIn(form.shape.slice(0, 1)).map(([word = ""]) => word);
  for (const word of new Set(firsts.length > 0 ? firsts : [NO_VERB])) {
    fileUnder(BY_FIRST_WORD, word, form);
  }
}

/** The words that can start a command. */
export const VERB_WORDS: ReadonlySet<string> = new Set(BY_FIRST_WORD.keys());

/** The words that come later in a wording, such as `with`. */
export const GRAMMAR_WORDS: ReadonlySet<string> = new Set(
  FORMS.flatMap(({ shape }) => literalsIn(shape.slice(1)).flat()),
);

/** The likeliest first. There is always one, since any word may be a world's verb. */
export function parsesOf(words: Words): Parse[] {
  const [first = ""] = words;
  const links = [...words.keys()]
    .filter((at) => at > 1 && isLink(words[at] ?? ""))
    .slice(0, MOST_WAYS);
  const fitting = (forms: readonly Form[] = []): Parse[] => {
    const parses: Parse[] = [];
    for (const form of forms) parses.push(...parsesBy(form, words, links));
    return parses;
  };
  const known = fitting(BY_FIRST_WORD.get(first));
  const asVerb: Shape = [{ options: [[first]], isOptional: false }];
  const shape: Shape = words.length > 1 ? [...asVerb, "THING"] : asVerb;
  const unknown =
    known.length > 0
      ? []
      : fitting([{ verb: undefined, shape, sense: undefined, join: "bothWays" }]);
  return [...known, ...unknown, ...fitting(BY_FIRST_WORD.get(NO_VERB))].sort(
    (a, b) => b.rank - a.rank || looseness(a) - looseness(b),
  );
}

const looseness = ({ other, lead, tail }: Parse): number =>
  Math.sign(other.length) + 2 * Math.sign(lead.length + tail.length);

function parsesBy(form: Form, words: Words, links: readonly number[]): Parse[] {
  const { verb, shape, sense, join } = form;
  const parses: Parse[] = [];
  for (const end of shape.includes("THING") ? [words.length, ...links] : [words.length]) {
    for (const filling of fillings(shape, words.slice(0, end))) {
      const thing = filling[shape.indexOf("THING")] ?? [];
      const other = filling[shape.indexOf("OTHER")] ?? [];
      const rank = end - thing.length - other.length;
      const tail = words.slice(end);
      const parse = {
        verb,
        shape,
        sense,
        join,
        words,
        filling,
        thing,
        other,
        lead: [],
        tail,
        rank,
      };
      parses.push(withExceptionMoved(parse), ...withLead(parse));
    }
  }
  return parses;
}

/** In "put all in the box except the key", the exception is to the first noun. */
function withExceptionMoved(parse: Parse): Parse {
  const { thing, other } = parse;
  const cut = other.findIndex((word) => EXCEPT.includes(word));
  if (cut < 1 || !EVERYTHING.includes(thing[0] ?? "")) return parse;
  return { ...parse, thing: [...thing, ...other.slice(cut)], other: other.slice(0, cut) };
}

/** Only a verb that does the same however it is done can have any small word before its noun. */
function withLead(parse: Parse): Parse[] {
  const { verb, thing } = parse;
  if (verb !== undefined && verb.allows !== ANY_TAIL) return [];
  const length = thing.findIndex((word, at) => !isLink(word) && !isInLongLink(thing, at));
  // The last of them may be a part of the name, as in "pull on loose chain".
  return [length - 1, length]
    .filter((cut) => cut > 0)
    .map((cut) => ({
      ...parse,
      lead: thing.slice(0, cut).filter(isLink),
      thing: thing.slice(cut),
    }));
}

/** Whether the word is the first of "next to", or the second or third of "on top of" or "in front of". */
const isInLongLink = (words: Words, at: number): boolean =>
  startsWith(words, ["next", "to"], at) ||
  [at - 1, at - 2].some(
    (from) => from >= 0 && /^(on top|in front) of$/.test(words.slice(from, from + 3).join(" ")),
  );

/** Whether nothing but its nouns says that the sentence has this shape, as in "ask clerk time". */
export const isGuess = ({ shape }: Parse): boolean =>
  shape.some((part, at) => typeof part === "string" && typeof (shape[at - 1] ?? "") === "string");

/** Whether the words stop just short of a wording's last noun, as in "pick up" or "lock it with". */
export function lacksNoun(words: Words): boolean {
  return (BY_FIRST_WORD.get(words[0] ?? "") ?? []).some(({ shape, verb }) => {
    if (typeof shape.at(-1) !== "string" || typeof shape.at(-2) === "string") return false;
    const endsInLead =
      verb?.allows === ANY_TAIL && words.length === 2 && PREPOSITIONS.has(words[1] ?? "");
    const [filling] = fillings(
      shape.slice(0, -1),
      endsInLead && shape.length === 2 ? words.slice(0, 1) : words,
    );
    return filling !== undefined;
  });
}

/** The verb of the likeliest parse, whatever its nouns may be. */
export const verbIn = (words: Words): Verb | undefined =>
  parsesOf(words).find((parse) => !isGuess(parse))?.verb;

/** Every verb that the words, or a close synonym of them, may be read as. */
export function verbsLike(words: Words): Set<Verb | undefined> {
  const nameOf = ({ sense, join }: Form): string | undefined =>
    sense && join !== "ifFutile" ? spelt(sense, [], []).join(" ") : undefined;
  const parses = parsesOf(words).filter((parse) => !isGuess(parse));
  const names = new Set(parses.flatMap((parse) => nameOf(parse) ?? []));
  return new Set(
    [...parses, ...FORMS.filter((form) => names.has(nameOf(form) ?? ""))].map(({ verb }) => verb),
  );
}
