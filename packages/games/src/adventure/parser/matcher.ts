import type { Deed } from "../rules/deeds.ts";
import { type Pattern, type Term, thingsIn } from "../script/rule.ts";
import type { Entry, RuleIndex } from "../script/rule-index.ts";
import type { Situation } from "../state.ts";
import { asWritten, type Id, isKind } from "../world/ids.ts";
import { EVERYTHING, Nouns } from "./nouns.ts";
import { matching, type Referent, referentsOf } from "./scope.ts";
import { deedWordings, type Token, type Wording } from "./wordings.ts";
import { ARTICLES, wordsOf } from "./words.ts";

/** The most words that are tried as one thing's name. */
const LONGEST_NAME = 12;

/** A command as the player gave it. */
export interface Typed {
  readonly scope: readonly Referent[];
  readonly wordings: readonly Wording[];
  /** What the built-in grammar took its nouns to mean, which settles a name that fits several. */
  readonly meant: readonly Id[];
  /** The player's answers to "Which do you mean?". */
  readonly answers: readonly (readonly Id[])[];
}

export interface Fit {
  /** The things that the pattern names. */
  readonly things: readonly Id[];
  /** If it fits only on one reading of a name, the things that the player must choose between. */
  readonly among: readonly Id[];
}

/** How far into a wording the terms so far can reach, each with any doubt on the way there. */
type Reach = Map<number, readonly Id[]>;

const NO_DOUBT: readonly Id[] = [];

/** Tries rules' patterns against every wording of what the player has asked for. */
export class Matcher {
  private readonly now: Situation;
  private readonly typed: Typed | undefined;
  private readonly wordings: readonly Wording[];

  constructor(now: Situation, deed: Deed | undefined, typed: Typed | undefined) {
    this.now = now;
    this.typed = typed;
    this.wordings = [...(typed?.wordings ?? []), ...(deed ? deedWordings(now, deed) : [])];
  }

  candidatesIn(index: RuleIndex): Entry[] {
    if (index.isEmpty) return [];
    const clues = [this.now.state.room];
    for (const token of this.wordings.flat()) {
      if (typeof token === "string") clues.push(token);
      else clues.push(token.thing, ...(this.referent(token.thing)?.words ?? []));
    }
    for (const { id } of this.typed?.scope ?? []) clues.push(id);
    return index.find(clues);
  }

  fit(pattern: Pattern): Fit | undefined {
    const doubts = this.wordings
      .map((wording) => this.reach(pattern, wording).get(wording.length))
      .filter((doubt) => doubt !== undefined);
    const among = doubts.find((doubt) => doubt.length === 0) ?? doubts[0];
    return among && { among, things: thingsIn(pattern) };
  }

  /** Follows all readings at once, so that the time doesn't multiply with each `*`. */
  private reach(pattern: Pattern, wording: Wording): Reach {
    const reaches: Reach[] = [new Map([[0, NO_DOUBT]]), ...pattern.map(() => new Map())];
    const note = (terms: number, at: number, doubt: readonly Id[]): void => {
      const reach = reaches[terms];
      if (reach && reach.get(at)?.length !== 0) reach.set(at, doubt);
    };
    for (const [index, reach] of reaches.entries()) {
      const term = pattern[index];
      // A map's walk takes in what is added to it on the way.
      for (const [at, doubt] of reach) {
        const token = wording[at];
        const isIdle = term?.type === "anything" || isArticle(token);
        if (token !== undefined && isIdle && term) note(index, at + 1, doubt);
        if (term === undefined) continue;
        for (const step of this.steps(term, pattern.slice(index), wording, at)) {
          note(index + step.terms, at + step.tokens, step.doubt?.length ? step.doubt : doubt);
        }
      }
    }
    return reaches.at(-1) ?? new Map();
  }

  /** Each way in which the next terms, of which `term` is the first, can fit the next tokens. */
  private *steps(term: Term, terms: Pattern, wording: Wording, at: number): Iterable<Step> {
    const token = wording[at];
    if (term.type === "anything") yield { terms: 1, tokens: 0 };
    else if (typeof token === "object") {
      const count =
        term.type === "word"
          ? this.wordsNaming(token.thing, terms)
          : Number(term.thing === token.thing);
      if (count > 0) yield { terms: count, tokens: 1 };
    } else if (term.type === "word") {
      if (term.word === token) yield { terms: 1, tokens: 1 };
    } else {
      const phrase: string[] = [];
      for (const word of wording.slice(at, at + LONGEST_NAME)) {
        if (typeof word !== "string" || EVERYTHING.includes(word)) break;
        phrase.push(word);
        if (
          this.isPartOfOtherName(
            term.thing,
            phrase,
            at > 1 ? wording[at - 1] : undefined,
            wording[at + phrase.length],
          )
        )
          continue;
        const doubt =
          term.type === "topic" && this.mentions(term.thing, phrase)
            ? NO_DOUBT
            : this.naming(term.thing, phrase);
        if (doubt !== undefined) yield { terms: 1, tokens: phrase.length, doubt };
      }
    }
  }

  /** How many of a pattern's next words are a name of the thing: `take brass lamp`, not its id. */
  private wordsNaming(thing: Id, terms: Pattern): number {
    // One piece of scenery may stand for several things, so its names are not synonyms.
    const referent = isKind("scenery", thing) ? undefined : this.referent(thing);
    const end = terms.findIndex(
      (term) => term.type !== "word" || !referent?.words.includes(term.word),
    );
    const name = end < 0 ? terms : terms.slice(0, end);
    return (
      name.findLastIndex((term) => term.type === "word" && referent?.heads.includes(term.word)) + 1
    );
  }

  /** Nothing if the phrase doesn't mean the thing; otherwise any doubt that it does. */
  private naming(thing: Id, phrase: readonly string[]): readonly Id[] | undefined {
    const { scope = [], meant = [], answers = [] } = this.typed ?? {};
    if (!scope.some(({ id }) => id === thing)) return undefined;
    const found = new Nouns(this.now, scope, []).one(phrase, [(_, id) => meant.includes(id)]);
    if (found.isOk()) return found.value === thing ? NO_DOUBT : undefined;
    if (found.error.type !== "Which" || !found.error.among.includes(thing)) return undefined;
    const { among } = found.error;
    const chosen = answers.flat().filter((id) => among.includes(id));
    if (chosen.length === 0) return among;
    return chosen.includes(thing) ? NO_DOUBT : undefined;
  }

  /** Beside a `*`, neither word of "brass lamp" may be taken alone for the brass bell or the oil lamp. */
  private isPartOfOtherName(
    thing: Id,
    phrase: readonly string[],
    ...neighbours: readonly (Token | undefined)[]
  ): boolean {
    return neighbours.some((word) => {
      const named =
        typeof word === "string" ? matching(this.typed?.scope ?? [], [word, ...phrase]) : [];
      return named.length > 0 && named.every(({ id }) => id !== thing);
    });
  }

  /** Whether the phrase is the thing's id or one of its names, wherever the thing may be. */
  private mentions(thing: Id, phrase: readonly string[]): boolean {
    const { words = [], heads = [] } = this.referent(thing) ?? {};
    if (phrase.join(" ") === wordsOf(asWritten(thing)).join(" ")) return true;
    return (
      phrase.every((word) => words.includes(word)) && phrase.some((word) => heads.includes(word))
    );
  }

  private referent(thing: Id): Referent | undefined {
    return this.typed?.scope.find(({ id }) => id === thing) ?? referentsOf(this.now, [thing])[0];
  }
}

interface Step {
  readonly terms: number;
  readonly tokens: number;
  readonly doubt?: readonly Id[];
}

const isArticle = (token: Wording[number] | undefined): boolean =>
  typeof token === "string" && ARTICLES.includes(token);
