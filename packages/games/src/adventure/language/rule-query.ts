/** What the player has asked for, in every form that a rule may catch, and the rules that do. */

import type { Action, Token } from "../actions/verb.ts";
import { ALWAYS } from "../model/condition.ts";
import type { Draft } from "../model/draft.ts";
import { type Id, PLAYER } from "../model/ids.ts";
import { isNumberWord } from "../model/numbers.ts";
import {
  hasWildcard,
  type Pattern,
  type Rule,
  type Terms,
  thingsIn,
  withNumbers,
  wordsIn,
} from "../model/rule.ts";
import { inFileOrder, type RuleGroup, type RuleIndex } from "../model/rule-index.ts";
import type { Situation } from "../model/state.ts";
import type { Words } from "../model/words.ts";
import { Nouns } from "../nouns/nouns.ts";
import { referentsOf } from "../nouns/referents.ts";
import { isDue } from "../rules/firing.ts";
import { type Beginning, beginningsOfRules, usesOf } from "./completions.ts";
import type { Match } from "./matcher.ts";
import { type Doubt, Matcher } from "./matcher.ts";
import { mainNamesOf, type Phrasings, wordOf } from "./phrasings.ts";

/** A command that fits. */
export interface Fit extends Match {
  readonly group: RuleGroup;
  /** It fits only with an idle word left out, a close synonym, or the like. */
  readonly isLoose: boolean;
  /** It fits only by another name of a piece of scenery. */
  readonly isRenamed: boolean;
}

export interface Caught {
  readonly rule: Rule;
  readonly doubt: Doubt;
  /** The command of its that fits. */
  readonly terms: Terms;
}

const NOT_TYPED: Phrasings = { exact: [], loose: [], tokens: [], verb: "" };

export class RuleQuery {
  private readonly nouns: Nouns;
  private readonly matcher: Matcher;
  private readonly phrasings: Phrasings;
  private readonly fits = new Map<RuleIndex, readonly Fit[][]>();

  constructor(
    nouns: Nouns,
    action: Action | undefined,
    typed = NOT_TYPED,
    meant?: ReadonlySet<Id>,
  ) {
    this.nouns = nouns;
    this.matcher = new Matcher(nouns, meant);
    const named = action
      ? [...mainNamesOf(action), ...(action.verb.otherNames?.(nouns.now, action) ?? [])]
      : [];
    // A rule for "insert the coin in the slot" catches "use the coin on the slot" as a putting.
    const uses = action && typed !== NOT_TYPED ? [...named, ...usesOf(nouns.now, action)] : [];
    this.phrasings = {
      ...typed,
      exact: [...typed.exact, ...named],
      loose: [...typed.loose, ...uses],
    };
  }

  /** For an action in any words: only the rules that no wording of it could get past. */
  static forAction(now: Situation, action: Action): RuleQuery {
    return new RuleQuery(nounsOf(now, action), action);
  }

  /** For an action that a command implies, as if the player had typed its main name. */
  static forImplied(now: Situation, action: Action): RuleQuery {
    const [verb = ""] = action.verb.mainName?.split(" ") ?? [];
    return new RuleQuery(nounsOf(now, action), action, { ...NOT_TYPED, verb });
  }

  /** Whether any rule has this command with a verb of its own, whatever its `if`. */
  isKnown(isEligible: (terms: Terms) => boolean = () => true): boolean {
    const fits = this.ranked(this.nouns.now.world.commandRules).flat();
    return fits.some((fit) => verbOf(fit) && isEligible(fit.group.pattern.terms));
  }

  /** The first rule in the file that takes the place of what was asked for. */
  ruleInPlace(
    draft: Draft,
    isEligible: (terms: Terms) => boolean = () => true,
  ): Caught | undefined {
    for (const fits of this.ranked(draft.world.commandRules)) {
      const due = fits
        .filter(({ group }) => isEligible(group.pattern.terms))
        .flatMap(({ group, doubt, numbers }) => {
          const rule = group
            .candidates(draft)
            .find((each) => isDue(draft, withNumbers(each, numbers)));
          return rule
            ? { rule: withNumbers(rule, numbers), doubt, terms: group.pattern.terms }
            : [];
        })
        .sort((a, b) => inFileOrder(a.rule, b.rule) || a.doubt.length - b.doubt.length);
      if (due[0] !== undefined) return this.verbatimBefore(due[0], due) ?? due[0];
    }
    return undefined;
  }

  /** A main name gives way to the player's own verb, unless it guards the action with an `if`. */
  private verbatimBefore({ rule, terms }: Caught, due: readonly Caught[]): Caught | undefined {
    const { verb } = this.phrasings;
    const isGuard = rule.condition !== ALWAYS || rule.once || rule.chance < 1;
    if (isGuard || (firstWordOf(terms) ?? verb) === verb) return undefined;
    return due.find((other) => firstWordOf(other.terms) === verb && !hasWildcard(other.terms));
  }

  /** The commands of the rules that could fire, of which this one lacks only the second noun. */
  beginnings(): Beginning[] {
    if (this.fitsAfter().length > 0) return [];
    const { exact, loose } = this.phrasings;
    const beginnings = beginningsOfRules(this.nouns, this.matcher.cluesIn([...exact, ...loose]));
    return [...beginnings].filter(({ pattern }) => this.fit(pattern));
  }

  /** Ask before the action, which may put its things out of reach. Their `if` is for afterwards. */
  fitsAfter(): Fit[] {
    const [best = [], others = []] = this.ranked(this.nouns.now.world.afterRules);
    return [...best, ...others.filter(({ isLoose, isRenamed }) => !isLoose && !isRenamed)].filter(
      ({ doubt }) => doubt.length === 0,
    );
  }

  fit({ terms, paraphrases }: Pattern): Omit<Fit, "group"> | undefined {
    const { exact, loose } = this.phrasings;
    const hasScenery = this.matcher.hasSceneryCalled(wordsIn(terms.slice(1)));
    for (const isRenamed of hasScenery ? [false, true] : [false]) {
      for (const isLoose of [false, true]) {
        const matches = (isLoose ? [terms, ...paraphrases] : [terms])
          .flatMap((form) =>
            (isLoose ? loose : exact).map((each) => this.matcher.fit(form, each, isRenamed)),
          )
          .filter((match) => match !== undefined);
        const match = matches.find(({ doubt }) => doubt.length === 0) ?? matches[0];
        if (match !== undefined) return { ...match, isLoose, isRenamed };
      }
    }
    return undefined;
  }

  /**
   * The commands that fit. One with the player's own verb shuts out those with its synonyms. Any
   * other word that one has, and another only does without, puts the other in the second rank.
   */
  private ranked(index: RuleIndex): readonly Fit[][] {
    const known = index.isEmpty ? [] : this.fits.get(index);
    if (known !== undefined) return known;
    const { exact, loose, tokens, verb } = this.phrasings;
    const all = index.find(this.matcher.cluesIn([...exact, ...loose])).flatMap((group) => {
      const fit = this.fit(group.pattern);
      return fit ? [{ ...fit, group }] : [];
    });
    const typed = [verb, ...tokens.map(wordOf)];
    const isSynonym = (fit: Fit): boolean => fit.isLoose && !typed.includes(verbOf(fit) ?? verb);
    const fits = all.some((fit) => verbOf(fit) === verb)
      ? all.filter((fit) => !isSynonym(fit))
      : all;
    const words = new Set(fits.flatMap(({ group }) => this.wordsFor(group.pattern.terms)));
    const isOutdone = (fit: Fit): boolean => this.wordsLostBy(fit).some((word) => words.has(word));
    const ranks = [fits.filter((fit) => !isOutdone(fit)), fits.filter(isOutdone)];
    this.fits.set(index, ranks);
    return ranks;
  }

  /** The typed words that the command has nothing for. A `*` loses none but a thing's other name. */
  private wordsLostBy({ group, isLoose, isRenamed, numbers }: Fit): Words {
    const { terms } = group.pattern;
    const own = this.wordsFor(terms);
    const isLost = (token: Token): boolean =>
      (isRenamed && this.matcher.hasSceneryCalled(own, wordOf(token))) ||
      (!hasWildcard(terms) && (isLoose || typeof token !== "string"));
    return this.phrasings.tokens
      .filter(isLost)
      .map(wordOf)
      .filter((word) => !own.includes(word) && !(numbers.length > 0 && isNumberWord(word)));
  }

  private wordsFor(terms: Terms): Words {
    const names = thingsIn(terms).flatMap((id) => this.matcher.referent(id)?.words ?? []);
    return [...wordsIn(terms), ...names];
  }
}

function nounsOf(now: Situation, action: Action): Nouns {
  const things = [action.thing, action.other ?? PLAYER].filter((id) => id !== PLAYER);
  // An exit such as "take boat" may name anything here.
  return new Nouns(now, referentsOf(now, action.words?.includes(" ") ? undefined : things));
}

const firstWordOf = ([first]: Terms): string | undefined =>
  first?.type === "word" ? first.word : undefined;

const verbOf = ({ group }: Fit): string | undefined => firstWordOf(group.pattern.terms);
