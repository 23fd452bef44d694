/** The ways of putting a command by which a rule may catch it. */
import type { Deed } from "../rules/deeds.ts";
import { topicsIn } from "../rules/talk.ts";
import { exitMeant } from "../rules/travel.ts";
import { isWorn, type Situation } from "../state.ts";
import type { Id } from "../world/ids.ts";
import { thingOf } from "../world/world.ts";
import type { Clause, Verb } from "./grammar.ts";
import { TOWARDS } from "./places.ts";
import { isStock, type StockVerb } from "./stock.ts";
import { DIRECTIONS, wayOf } from "./words.ts";

/** A word, or a thing that the parser has already picked out. */
export type Token = string | { readonly thing: Id };
export type Wording = readonly Token[];

/**
 * Each verb of the grammar that is a built-in action: its main name, and the word before its second
 * noun. A verb that stands for several, as `touch` does for "push" and "pull", has none, nor has
 * a stock verb.
 */
const MAIN_NAMES: Record<
  Exclude<Verb, StockVerb>,
  readonly [name: string, link?: string] | undefined
> = {
  inventory: ["inventory"],
  look: ["look"],
  wait: ["wait"],
  score: ["score"],
  exits: ["exits"],
  about: ["about"],
  go: ["go"],
  examine: ["examine"],
  search: ["search"],
  read: ["read"],
  take: ["take", "from"],
  drop: ["drop"],
  put: ["put", "in"],
  putWhere: ["put"],
  give: ["give", "to"],
  giveWhom: ["give"],
  open: ["open"],
  unlockAndOpen: ["open", "with"],
  close: ["close"],
  lock: ["lock", "with"],
  unlock: ["unlock", "with"],
  light: ["light", "with"],
  douse: ["extinguish"],
  attack: ["attack", "with"],
  wear: ["wear"],
  remove: ["remove"],
  eat: ["eat"],
  drink: ["drink"],
  listen: ["listen", "to"],
  smell: ["smell"],
  ask: ["ask", "about"],
  talk: ["talk to"],
  ...{ back: undefined, flee: undefined, leave: undefined, enter: undefined, climb: undefined },
  ...{ lookOut: undefined, rummage: undefined, attackWith: undefined, tuck: undefined },
  ...{ tie: undefined, feed: undefined, use: undefined, say: undefined, taste: undefined },
  ...{ touch: undefined, play: undefined, shout: undefined, restart: undefined },
  ...{ verbose: undefined, brief: undefined, normal: undefined },
  ...{ lookUp: undefined, empty: undefined, sayTo: undefined, muse: undefined },
  ...{ down: undefined, putOn: undefined, self: undefined },
};

/** A rule that leaves out the second noun catches the command with any. */
function linked(verb: string, thing: Wording, link?: string, other?: Wording): Wording[] {
  const short = [...verb.split(" "), ...thing];
  return link && other ? [short, [...short, link, ...other]] : [short];
}

/** The command as typed, and with the main name of its action. Its nouns need mean nothing here. */
export function typedWordings(words: readonly string[], clause: Clause | undefined): Wording[] {
  const way = wayOf(words.join(" "));
  if (DIRECTIONS.has(way)) return [words, ["go", way]];
  const [name, link] = (clause && !isStock(clause.verb) && MAIN_NAMES[clause.verb]) || [];
  if (clause === undefined || name === undefined) return [words];
  const { verb, thing = [], other } = clause;
  if (verb === "go") {
    const place = thing.slice(thing.findIndex((word) => !TOWARDS.includes(word)));
    return [words, ["go", ...thing], ["go", ...wayOf(place.join(" ")).split(" ")]];
  }
  if (verb === "listen" && thing.length > 0) return [words, ["listen", "to", ...thing]];
  const isOnto =
    verb === "put" && /^(on|onto|upon)$/.test(words.at(-1 - (other?.length ?? 0)) ?? "");
  return [words, ...linked(name, thing, isOnto ? "on" : link, other)];
}

/** For one thing's part of a command about several: "rub the lamp and the ring". */
export function partWording(
  words: readonly string[],
  clause: Clause | undefined,
  thing: Id,
): Wording[] {
  const phrase = clause?.thing ?? [];
  const start = words.findIndex(
    (_, at) => at > 0 && phrase.every((word, step) => words[at + step] === word),
  );
  if (phrase.length === 0 || start < 0) return [];
  return [[...words.slice(0, start), { thing }, ...words.slice(start + phrase.length)]];
}

const noun = (thing: Id | undefined): Wording | undefined => (thing ? [{ thing }] : undefined);

/** The deed by its main name, however it came to be asked for. */
export function deedWordings(now: Situation, deed: Deed): Wording[] {
  const thing = noun("thing" in deed ? deed.thing : undefined) ?? [];
  // What is worn comes off before it leaves the player.
  const undressing = (id: Id): Wording[] => (isWorn(now, id) ? [["remove", ...thing]] : []);
  switch (deed.verb) {
    case "go":
    case "back":
    case "flee":
    case "enter":
      return travelWordings(now, deed);
    case "look":
    case "inventory":
    case "examine":
    case "search":
    case "read":
    case "take":
    case "open":
    case "close":
    case "light":
    case "wear":
    case "remove":
    case "eat":
    case "drink":
      return [[deed.verb, ...thing]];
    case "douse":
      return [["extinguish", ...thing]];
    case "lock":
    case "unlock":
    case "attack":
      return linked(deed.verb, thing, "with", noun(deed.other));
    case "drop":
      return [["drop", ...thing], ...undressing(deed.thing)];
    case "give":
      return [...linked("give", thing, "to", noun(deed.other)), ...undressing(deed.thing)];
    case "put": {
      const link = thingOf(now.world, deed.other).holds;
      return [...linked("put", thing, link, noun(deed.other)), ...undressing(deed.thing)];
    }
    case "talk": {
      if (deed.about.length === 0) return [["talk", "to", ...thing]];
      const names = topicsIn(now, deed.thing, deed.about)[0]?.names ?? [];
      return [deed.about, ...names].map((topic) => ["ask", ...thing, "about", ...topic]);
    }
    case "gesture":
      return deed.gesture === "wait" ? [["wait"]] : [];
    case "rule":
      return [];
  }
}

function travelWordings(now: Situation, deed: Deed): Wording[] {
  const exit = exitMeant(now, deed);
  if (exit === undefined) {
    if (deed.verb === "go") return [["go", ...deed.way.split(" ")]];
    return deed.verb === "enter" ? [["go", { thing: deed.thing }]] : [];
  }
  const ways = [exit.way, ...exit.aliases].map((way) => way.split(" "));
  const doors = exit.choices.flatMap(({ door }) => (door ? [[{ thing: door }]] : []));
  return [...ways, ...[...ways, ...doors].map((way) => ["go", ...way])];
}
