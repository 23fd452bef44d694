/** Fits a rule's terms to a phrasing, word by word and thing by thing. */

import type { Phrasing, Token } from "../actions/verb.ts";
import { asWritten, type Id, isA } from "../model/ids.ts";
import { numberIn } from "../model/numbers.ts";
import type { Setting } from "../model/rule.ts";
import { type Term, type Terms, wordsIn } from "../model/rule.ts";
import { isCarried } from "../model/whereabouts.ts";
import {
  ARTICLES,
  EVERYTHING,
  isLink,
  PRONOUNS,
  rankIn,
  type Words,
  wordsOf,
} from "../model/words.ts";
import { thingOf } from "../model/world.ts";
import { FILLERS, Nouns, OTHER } from "../nouns/nouns.ts";
import { answersTo, matching, type Referent, referentsOf } from "../nouns/referents.ts";
import type { Role } from "../nouns/roles.ts";
import { wordOf } from "./phrasings.ts";

/** The most words that are tried as one thing's name, or as one number. */
const LONGEST_NAME = 12;

/** The things that the player must choose between, if the terms fit only on one reading of a name. */
export type Doubt = readonly Id[];

const NO_DOUBT: Doubt = [];

export interface Match {
  readonly doubt: Doubt;
  readonly numbers: readonly Setting[];
}

const PLAIN_MATCH: Match = { doubt: NO_DOUBT, numbers: [] };

interface Step {
  readonly terms: number;
  readonly tokens: number;
  readonly doubt?: Doubt;
  readonly number?: Setting;
}

export class Matcher {
  private readonly nouns: Nouns;
  /** What the reading took its nouns to mean, which settles a name that fits several things. */
  private readonly meant: ReadonlySet<Id>;
  private readonly named = new Map<string, readonly Id[]>();

  constructor(nouns: Nouns, meant: ReadonlySet<Id> = new Set()) {
    this.nouns = nouns;
    this.meant = meant;
  }

  /**
   * Nothing if it doesn't fit. With `renames`, one name of a piece of scenery stands for its others.
   * It follows all readings at once, so that the time doesn't multiply with each `*`.
   */
  fit(terms: Terms, phrasing: Phrasing, renames: boolean): Match | undefined {
    const reached = [new Map([[0, PLAIN_MATCH]]), ...terms.map(() => new Map<number, Match>())];
    const note = (count: number, at: number, match: Match): void => {
      const places = reached[count];
      if (places && places.get(at)?.doubt.length !== 0) places.set(at, match);
    };
    for (const [index, places] of reached.entries()) {
      // A map's walk takes in what is added to it on the way.
      for (const [at, match] of places) {
        if (maySkip(phrasing[at], terms[index])) note(index, at + 1, match);
        for (const step of this.steps(terms.slice(index), phrasing, at, renames)) {
          note(index + step.terms, at + step.tokens, after(match, step));
        }
      }
    }
    return reached.at(-1)?.get(phrasing.length);
  }

  /** The things in reach that a phrasing may name, with all their words. */
  cluesIn(phrasings: readonly Phrasing[]): Set<string> {
    const clues = new Set(phrasings.flat().map(wordOf));
    const { world, state } = this.nouns.now;
    const { it, other, them, byPronoun } = state.conversation;
    const recalled = PRONOUNS.some((word) => clues.has(word)) || clues.has(OTHER);
    const isClue = (word: string): boolean => clues.has(word);
    const isNamed = (referent: Referent): boolean =>
      clues.has(referent.id) ||
      (recalled && [it, other, byPronoun?.it, ...them].includes(referent.id)) ||
      (recalled && thingOf(world, referent.id).pronoun !== undefined) ||
      referent.words.some(isClue) ||
      referent.plurals.some(isClue);
    const named = this.nouns.scope.filter(isNamed);
    const isSingledOut = [...clues].some((word) => word === OTHER || rankIn(word) !== undefined);
    for (const { id, words } of recalled || isSingledOut
      ? named
      : this.withoutSpares(named, clues)) {
      for (const clue of [id, ...words]) clues.add(clue);
    }
    return clues;
  }

  /** Of a thousand pennies a plain name can mean only a few, and each has rules of its own to try. */
  private withoutSpares(things: readonly Referent[], given: ReadonlySet<string>): Referent[] {
    const { now, answers } = this.nouns;
    const answered = new Set(answers.flat());
    const firsts = new Set<string>();
    return things.filter(({ id, words, owners }) => {
      if (thingOf(now.world, id).kinds.length === 0 || given.has(id) || answered.has(id))
        return true;
      const looks = `${words} ${owners} ${this.meant.has(id)} ${isCarried(now, id)}`;
      return !firsts.has(looks) && firsts.add(looks);
    });
  }

  /** Each way in which the first of the terms can fit the tokens from this place on. */
  private *steps(terms: Terms, phrasing: Phrasing, at: number, renames: boolean): Iterable<Step> {
    const [term] = terms;
    const token = phrasing[at];
    if (term?.type === "anything") yield { terms: 1, tokens: 0 };
    if (term === undefined || term.type === "anything" || token === undefined) return;
    if (term.type === "number") return yield* numbersAt(term.counter, phrasing.slice(at));
    if (typeof token === "object" && "thing" in token) {
      const count = this.termsNaming(token.thing, terms, renames);
      if (count > 0) yield { terms: count, tokens: 1 };
      return;
    }
    if (term.type === "word" && term.word === wordOf(token)) yield { terms: 1, tokens: 1 };
    // The first word is a verb, though there may be a ring.
    if (term.type === "word" && (at === 0 || !this.isNameWord(term.word))) return;
    const phrase: string[] = [];
    for (const word of phrasing.slice(at, at + LONGEST_NAME)) {
      if (typeof word !== "string" || EVERYTHING.includes(word)) break;
      const tokens = phrase.push(word);
      if (term.type === "topic" && this.mentions(term.thing, phrase)) yield { terms: 1, tokens };
      const things = this.thingsCalled(phrase);
      for (const thing of things) {
        const count = this.termsNaming(thing, terms, renames || isAmong(term, phrase));
        const neighbours = [at > 1 ? phrasing[at - 1] : undefined, phrasing[at + tokens]];
        if (count === 0 || this.isPartOfOtherName(thing, phrase, neighbours)) continue;
        yield { terms: count, tokens, doubt: things.length > 1 ? things : NO_DOUBT };
      }
    }
  }

  /** Whether a piece of scenery in reach answers to any of the words, and to `also`. */
  hasSceneryCalled(words: Words, also?: string): boolean {
    return this.nouns.scope.some(
      (thing) =>
        isA("scenery", thing.id) &&
        words.some((word) => answersTo(thing, word)) &&
        (also === undefined || answersTo(thing, also)),
    );
  }

  private isNameWord(word: string): boolean {
    return this.nouns.now.world.nameWords.has(word);
  }

  /** How many of the terms name the thing: its id, or words such as `brass lamp`. */
  private termsNaming(thing: Id, terms: Terms, renames: boolean): number {
    const [first] = terms;
    if (first?.type !== "word") return Number(first && "thing" in first && first.thing === thing);
    if (isA("scenery", thing) && !renames) return 0;
    const { words = [], heads = [] } = this.referent(thing) ?? {};
    const end = terms.findIndex((term) => term.type !== "word" || !words.includes(term.word));
    const name = wordsIn(end < 0 ? terms : terms.slice(0, end));
    return name.findLastIndex((word) => heads.includes(word)) + 1;
  }

  /** The thing that the phrase means, or the several that it may mean. */
  private thingsCalled(phrase: Words): readonly Id[] {
    const key = phrase.join(" ");
    const things = this.named.get(key) ?? this.lookUp(phrase);
    this.named.set(key, things);
    return things;
  }

  private lookUp(phrase: Words): readonly Id[] {
    const { now, scope, answers } = this.nouns;
    const isPronoun = PRONOUNS.includes(phrase.join(" "));
    const answer = answers.find(
      (ids) => isPronoun || matching(referentsOf(now, ids), phrase).length > 0,
    );
    const isMeant: Role = (_, id) => this.meant.has(id);
    const settled = matching(scope, phrase).some(({ id }) => this.meant.has(id));
    return new Nouns(now, scope, answer && !settled ? [answer] : []).one(phrase, [isMeant]).match(
      (thing) => [thing],
      (unclear) => (unclear.type === "Which" ? unclear.among : []),
    );
  }

  /** Beside a `*`, "lamp" is not the lamp in "lamp oil", nor "potion" this one in "heavenly potion". */
  private isPartOfOtherName(
    thing: Id,
    phrase: Words,
    [before, after]: readonly (Token | undefined)[],
  ): boolean {
    const { scope } = this.nouns;
    const namesAnother = (word: Token | undefined): boolean => {
      const named = typeof word === "string" ? matching(scope, [word, ...phrase]) : [];
      return named.length > 0 && named.every(({ id }) => id !== thing);
    };
    const isOthersAdjective =
      typeof before === "string" &&
      this.isNameWord(before) &&
      ![...FILLERS, ...PRONOUNS].some((word) => word === before || word === phrase[0]) &&
      (!isLink(before) || this.nouns.now.world.misleadingNames.has(`${before} ${phrase[0]}`)) &&
      !scope.some(({ id, words, heads }) => (id === thing ? words : heads).includes(before));
    return isOthersAdjective || namesAnother(before) || namesAnother(after);
  }

  /** Whether the phrase is the thing's id or one of its names, wherever the thing may be. */
  private mentions(thing: Id, phrase: Words): boolean {
    const { words = [], heads = [] } = this.referent(thing) ?? {};
    if (phrase.join(" ") === wordsOf(asWritten(thing)).join(" ")) return true;
    return (
      phrase.every((word) => words.includes(word)) && phrase.some((word) => heads.includes(word))
    );
  }

  referent(thing: Id): Referent | undefined {
    const { now, scope } = this.nouns;
    return scope.find(({ id }) => id === thing) ?? referentsOf(now, [thing])[0];
  }
}

function after(match: Match, { doubt, number }: Step): Match {
  if (number !== undefined) return { ...match, numbers: [...match.numbers, number] };
  return doubt?.length ? { ...match, doubt } : match;
}

/** The longest first, so that a `*` after it leaves "forty two" whole. */
function* numbersAt(name: string, phrasing: Phrasing): Iterable<Step> {
  const words = phrasing.slice(0, LONGEST_NAME).map(wordOf);
  for (let tokens = words.length; tokens > 0; tokens--) {
    const value = numberIn(words.slice(0, tokens));
    if (value !== undefined) yield { terms: 1, tokens, number: { name, value } };
  }
}

/** To add an adjective to the rule's own word is not to rename the thing. */
const isAmong = (term: Term, phrase: Words): boolean =>
  term.type === "word" && phrase.includes(term.word);

function maySkip(token: Token | undefined, term: Term | undefined): boolean {
  if (token === undefined) return false;
  if (term?.type === "anything" || (typeof token === "object" && "optional" in token)) return true;
  return term !== undefined && typeof token === "string" && ARTICLES.includes(token);
}
