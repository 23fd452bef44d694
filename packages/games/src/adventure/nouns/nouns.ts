import { err, ok, type Result } from "neverthrow";
import type { Misunderstood } from "../model/events.ts";
import { isDark } from "../model/holds.ts";
import type { Id } from "../model/ids.ts";
import { isA } from "../model/ids.ts";
import type { Situation } from "../model/state.ts";
import type { Pronoun } from "../model/values.ts";
import { isCarried } from "../model/whereabouts.ts";
import {
  ARTICLES,
  countIn,
  EVERYTHING,
  EXCEPT,
  isLink,
  PREPOSITIONS,
  PRONOUNS,
  rankIn,
  type Words,
  wordsOf,
} from "../model/words.ts";
import { thingOf } from "../model/world.ts";
import {
  answersTo,
  areAlike,
  matching,
  preferring,
  type Referent,
  referentsOf,
} from "./referents.ts";
import type { Role } from "./roles.ts";

/** Why a sentence can't be acted on: it is not understood, or it needs an answer first. */
export type Unclear =
  | Misunderstood
  /** `noun` counts the sentence's nouns from 0, and is where the answer will go. */
  | { readonly type: "Which"; readonly among: readonly Id[]; readonly noun: number }
  | { readonly type: "What"; readonly link?: string };

export function misunderstood(reason: Misunderstood["reason"], words?: string): Misunderstood {
  return { type: "Misunderstood", reason, ...(words && { words }) };
}

export const FILLERS: readonly string[] = [...ARTICLES, "of", "for", "one", "ones"];
export const OTHER = "other";

type Found = Result<readonly Id[], Unclear>;

/** Finds the things that the noun phrases of one sentence mean. */
export class Nouns {
  readonly now: Situation;
  readonly scope: readonly Referent[];
  /** For each noun in turn, the answer to any "Which do you mean?". */
  readonly answers: readonly (readonly Id[])[];
  private nounsRead = 0;

  constructor(now: Situation, scope: readonly Referent[], answers: Nouns["answers"] = []) {
    this.now = now;
    this.scope = scope;
    this.answers = answers;
  }

  /** For another reading of the sentence, which counts its nouns anew. */
  afresh(scope = this.scope): Nouns {
    return new Nouns(this.now, scope, this.answers);
  }

  /** The first role says what `all` covers. Each in turn narrows a name that fits several things. */
  many(phrase: readonly string[], roles: readonly Role[], among = this.scope): Found {
    const cut = phrase.findIndex((word) => EXCEPT.includes(word));
    const found = new Set<Id>();
    for (const item of itemsOf(cut < 0 ? phrase : phrase.slice(0, cut))) {
      // "Coin and coin" is two coins.
      const fresh: Role = (_, id) => !found.has(id);
      const ids = this.item(item, [...roles, fresh], among);
      if (ids.isErr()) return err(naming(item, ids.error));
      if (item.includes("both") && ids.value.length > 2) return err(misunderstood("moreThanTwo"));
      for (const id of ids.value) found.add(id);
    }
    for (const item of cut < 0 ? [] : itemsOf(phrase.slice(cut + 1))) {
      const ids = this.item(item, [], this.scope, true);
      if (ids.isErr()) return err(naming(item, ids.error));
      for (const id of ids.value) found.delete(id);
    }
    return found.size > 0 ? ok([...found]) : err(this.nothing("none"));
  }

  one(phrase: readonly string[], roles: readonly Role[]): Result<Id, Unclear> {
    return this.many(phrase, roles).andThen(([id, ...others]) =>
      id === undefined || others.length > 0 ? err(misunderstood("onlyOne")) : ok(id),
    );
  }

  private item(
    typed: readonly string[],
    roles: readonly Role[],
    among: readonly Referent[],
    takesEvery = false,
  ): Found {
    // A name such as "key A" or "second key" is taken at its word.
    const spelt = (typed[0] === "the" ? typed.slice(1) : typed).join(" ");
    const isName = among.some(({ name }) => name === spelt);
    const words = isName
      ? spelt.split(" ")
      : withoutAmount(typed, among).filter((word) => !FILLERS.includes(word));
    const [first = "", ...rest] = words;
    if (!isName) {
      const rank = rankIn(first);
      if (rank !== undefined && rest.length > 0 && matching(among, words).length === 0) {
        const ranked = matching(among, typed.slice(typed.indexOf(first) + 1))[rank - 1];
        return ranked ? ok([ranked.id]) : err(this.nothing("notHere", words));
      }
      if (PRONOUNS.includes(first) && rest.every((word) => EVERYTHING.includes(word))) {
        return this.pronoun(first, roles, among);
      }
      if (first === OTHER && matching(among, words).length === 0)
        return this.other(rest, roles, among);
      if (EVERYTHING.includes(first)) return this.every(rest, roles, among);
      if (words.length === 0) return err(misunderstood("noPattern"));
    }
    const singular = matching(among, words);
    if (singular.length === 0) return this.several(words, roles, among);
    const headed = preferring(singular, ({ heads }) => heads.includes(words.at(-1) ?? ""));
    if (takesEvery) return ok(headed.map(({ id }) => id));
    const isAny = !isName && ["a", "an", "any", "one"].includes(typed[0] ?? "");
    const noun = this.nounsRead++;
    const answered = this.answered(this.answers[noun] ?? [], words, headed);
    if (answered !== undefined) return answered;
    const best = preferring(this.suited(headed, roles), ({ name }) => name === words.join(" "));
    const ids = best.map(({ id }) => id);
    if (!isAny && !areAlike(best)) return err({ type: "Which", among: ids, noun });
    // A rule for a kind takes any of them, and its `if` most often wants one that is carried.
    const isHeldOfKind = (id: Id): boolean =>
      thingOf(this.now.world, id).kinds.length > 0 && isCarried(this.now, id);
    return ok([ids.find(isHeldOfKind) ?? ids[0] ?? []].flat());
  }

  /** An answer holds for `again` too: if what was chosen has gone, its rivals don't stand in. */
  private answered(
    answer: readonly Id[],
    words: Words,
    present: readonly Referent[],
  ): Found | undefined {
    const chosen = matching(referentsOf(this.now, answer), words);
    if (chosen[0] === undefined) return undefined;
    const same = present.filter(({ id }) => answer.includes(id));
    const alike = present.filter(({ name }) => name === chosen[0]?.name).slice(0, 1);
    const ids = (same.length > 0 ? same : alike).map(({ id }) => id);
    return ids.length > 0 ? ok(ids) : err(this.nothing("notHere", [chosen[0].name]));
  }

  /** "The other key", or "the other one": not the one that was last named. */
  private other(
    words: readonly string[],
    roles: readonly Role[],
    among: readonly Referent[],
  ): Found {
    const { it, other } = this.now.state.conversation;
    const last = this.scope.find(({ id }) => id === (other ?? it));
    const name = words.length > 0 ? words : (last?.heads.slice(0, 1) ?? []);
    if (name.length === 0) return err(misunderstood("noReferent", OTHER));
    return this.item(
      name,
      roles,
      among.filter(({ id }) => id !== it && id !== other),
    );
  }

  private suited(referents: readonly Referent[], roles: readonly Role[]): readonly Referent[] {
    return roles.reduce(
      (left, role) => preferring(left, ({ id }) => role(this.now, id)),
      referents,
    );
  }

  private every(
    words: readonly string[],
    roles: readonly Role[],
    among: readonly Referent[],
  ): Found {
    if (PRONOUNS.includes(words[0] ?? "")) return this.pronoun("them", roles, among);
    if (words.length > 0) return this.several(words, roles, among);
    const [covers] = roles;
    return ok(among.map(({ id }) => id).filter((id) => covers?.(this.now, id) ?? true));
  }

  /** "Coins", "two coins", or what follows "all". */
  private several(
    words: readonly string[],
    roles: readonly Role[],
    among: readonly Referent[],
  ): Found {
    const count = words.length > 1 ? countIn(words[0] ?? "") : undefined;
    const name = count === undefined ? words : words.slice(1);
    const named = among.filter((referent) => name.every((word) => answersTo(referent, word)));
    if (named.length === 0) return err(this.nothing("notHere", words));
    const best = this.suited(named, roles);
    if (count === undefined) return ok(best.map(({ id }) => id));
    // The coin in hand comes first, but those in the purse make up the number.
    const ids = [...new Set([...best, ...named])].map(({ id }) => id);
    return count <= ids.length ? ok(ids.slice(0, count)) : err(misunderstood("tooFew"));
  }

  private pronoun(word: string, roles: readonly Role[], among: readonly Referent[]): Found {
    const { world, state } = this.now;
    const { it, other, them, byPronoun } = state.conversation;
    const last = it === undefined ? undefined : thingOf(world, it);
    const isOne = last !== undefined && (last.plural === last.name || last.pronoun === "they");
    const isMany = word.startsWith("th") && them.length > 0 && !isOne;
    const pronoun = PRONOUN_FOR.get(word);
    const fitting = among.filter(({ id }) => pronoun && thingOf(world, id).pronoun === pronoun);
    if (pronoun && fitting.length > 0 && !isMany)
      return this.oneOf(fitting, byPronoun?.[pronoun], roles);
    const gone = pronoun && !isMany ? byPronoun?.[pronoun] : undefined;
    if (gone && !isDark(this.now)) return err({ ...misunderstood("absent"), thing: gone });
    // "It" passes over Bob for the lamp before him, and "her" is neither.
    const recent = word === "it" && last?.pronoun ? [byPronoun?.it, it, other] : [it, other];
    const mayFit = (id: Id): boolean =>
      !pronoun ||
      pronoun === "they" ||
      !world.hasPronouns ||
      (isA("monster", id) && !thingOf(world, id).pronoun);
    const meant = isMany ? them : recent.filter((id) => id !== undefined).filter(mayFit);
    if (meant.length === 0) return err(misunderstood("noReferent", word));
    const here = new Map(among.map((referent) => [referent.id, referent]));
    const present = meant.flatMap((id) => here.get(id) ?? []);
    const chosen = isMany ? present : this.suited(present, roles).slice(0, 1);
    return chosen.length > 0 ? ok(chosen.map(({ id }) => id)) : err(this.nothing("notHere"));
  }

  /** Of those whom a pronoun fits, the one who was last named, or else the only one. */
  private oneOf(fitting: readonly Referent[], last: Id | undefined, roles: readonly Role[]): Found {
    const noun = this.nounsRead++;
    const wasMeant = (this.answers[noun] ?? [last]).map(
      (meant): Role =>
        (_, id) =>
          id === meant,
    );
    const among = this.suited(fitting, [...wasMeant, ...roles]).map(({ id }) => id);
    return among.length === 1 ? ok(among) : err({ type: "Which", among, noun });
  }

  private nothing(reason: "none" | "notHere", words: readonly string[] = []): Misunderstood {
    return misunderstood(isDark(this.now) ? "tooDark" : reason, words.join(" "));
  }
}

const PRONOUN_FOR: ReadonlyMap<string, Pronoun> = new Map([
  ["him", "he"],
  ["her", "she"],
  ["them", "they"],
]);

const AMOUNT =
  /^(these|those|his|her|its|their|your|a little|((a|one|the|my) )?(bit|drop|piece|end|handful|pair) of) (?!all$|both$)/;

/** "A little water" is the water, unless something here is called little. */
function withoutAmount(typed: Words, among: readonly Referent[]): Words {
  const amount = AMOUNT.exec(typed.join(" "))?.[1]?.split(" ") ?? [];
  const isName = amount.some(
    (word) => !FILLERS.includes(word) && matching(among, [word]).length > 0,
  );
  return isName ? typed : typed.slice(amount.length);
}

/** Has the reply name the missing thing as the player did, since a command may name several. */
function naming(item: readonly string[], unclear: Unclear): Unclear {
  if (unclear.type !== "Misunderstood" || unclear.reason === "noReferent") return unclear;
  if (!unclear.words?.split(" ").every((word) => item.includes(word))) return unclear;
  const start = item.findIndex(
    (word) => ![...FILLERS, ...EVERYTHING].includes(word) && !countIn(word),
  );
  const name = item.slice(start);
  // What is left of a sentence that was read wrongly, such as "hat through window", is no name.
  const isName = name.every(
    (word, at) =>
      !isLink(word) || (at === 0 && !PREPOSITIONS.has(word) && !/^(up|down)$/.test(word)),
  );
  return misunderstood(unclear.reason, isName ? name.join(" ") : undefined);
}

/** Splits a list at its commas and ands. A name that has one inside it is a single token. */
function itemsOf(phrase: readonly string[]): string[][] {
  const items: string[][] = [[]];
  for (const token of phrase) {
    if (token === "and" || token === ",") items.push([]);
    else items.at(-1)?.push(...wordsOf(token));
  }
  return items.filter((item) => item.length > 0);
}
