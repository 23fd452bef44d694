import type { Problem } from "@ludolog/core";
import { ALWAYS, type Condition } from "./condition.ts";
import type { Effect } from "./effect.ts";
import type { Id } from "./ids.ts";
import type { Hint, Rule, Topic } from "./rule.ts";
import { instanceKey } from "./rule.ts";
import type { RuleIndex } from "./rule-index.ts";
import type { ChangingText, Text } from "./text.ts";
import type { Ending, Opening, Pronoun } from "./values.ts";
import type { Words } from "./words.ts";

export interface Choice {
  readonly to: Id;
  /** The door that stands here. That it must be open is part of `passable`. */
  readonly door: Id | undefined;
  /** The file's `if`. While it fails, the way isn't listed. */
  readonly exists: Condition;
  /** The file's `door`, `needs` and `carry`. */
  readonly passable: Condition;
  readonly says: Text | undefined;
  readonly refusal: Text | undefined;
}

export interface Exit {
  /** As the parser spells it: `n` and `North` are both `north`. */
  readonly way: string;
  /** As the player sees it: a direction in full, and any other way as the author wrote it. */
  readonly label: string;
  readonly aliases: readonly string[];
  readonly hidden: boolean;
  readonly choices: readonly Choice[];
}

export interface Room {
  readonly id: Id;
  /** For maps and reports. The player sees `heading`, which may change. */
  readonly name: string;
  readonly heading: Text;
  readonly kinds: readonly string[];
  readonly description: Text | undefined;
  readonly brief: Text | undefined;
  /** When it needs a light, if it ever does. */
  readonly dark: Condition | undefined;
  readonly exits: readonly Exit[];
  /** The file's `then`. */
  readonly onward: readonly Choice[];
  readonly ends: Ending | undefined;
  readonly endingName: string | undefined;
  readonly picture: string | undefined;
  readonly points: number;
}

/** Anything that the player can name: an object, a door, a monster or scenery. */
export interface Thing {
  readonly id: Id;
  /** Without an article. */
  readonly name: string;
  readonly aliases: readonly string[];
  readonly article: string | undefined;
  readonly plural: string | undefined;
  readonly pronoun: Pronoun | undefined;
  readonly kinds: readonly string[];
  readonly description: Text | undefined;
  readonly appearance: Text | undefined;
  /** Where it starts. */
  readonly home: Id;
  /** What it is a part of, while that is its place. */
  readonly owner: Id | undefined;
  readonly listed: boolean;
  readonly portable: boolean;
  readonly weight: number;
  readonly points: number;
  readonly text: Text | undefined;
  readonly holds: "in" | "on" | undefined;
  readonly capacity: number | undefined;
  readonly isEnterable: boolean;
  readonly isVehicle: boolean;
  /** How it starts, if it opens at all. */
  readonly opening: Opening | undefined;
  readonly key: Id | undefined;
  readonly light: "on" | "off" | "always" | undefined;
  readonly shows: Id | undefined;
  readonly damage: number | undefined;
  /** How it starts, if it can be worn at all. */
  readonly clothing: "worn" | "unworn" | undefined;
  readonly edible: boolean;
  readonly drinkable: boolean;
}

/** The file's `route`. */
export interface Round {
  readonly rooms: readonly Id[];
  readonly every: number;
  readonly condition: Condition;
  /** The stop that was last made, or -1 if the first is still to come. */
  readonly start: number;
}

/** A monster or a person. */
export interface Monster {
  readonly id: Id;
  readonly wanders: number;
  readonly roams: ReadonlySet<Id> | undefined;
  readonly follows: Condition | undefined;
  readonly round: Round | undefined;
  readonly steals: number;
  readonly carry: number | undefined;
  readonly attacks: number;
  readonly damage: number;
  /** It can't be attacked. */
  readonly peaceful: boolean;
  readonly health: number;
  readonly armour: number;
  readonly wounds: number;
  readonly guards: readonly string[];
  readonly wants: Id | undefined;
  readonly beaten: Text | undefined;
  readonly bribed: Text | undefined;
  readonly greeting: Text | undefined;
  readonly topics: readonly Topic[];
  /** The topics that it has mentioned at the start. */
  readonly mentioned: readonly string[];
  readonly reply: Text | undefined;
}

export interface Goal {
  readonly id: Id;
  /** Its condition is looked at when one of these is put in that place. */
  readonly bring: readonly Id[];
  readonly to: Id;
  readonly condition: Condition;
  readonly says: Text | undefined;
  readonly effects: readonly Effect[];
}

/** More words for a verb. */
export interface Synonym {
  readonly words: Words;
  readonly meaning: Words;
}

/** How far a saved game had got. */
export interface Progress {
  readonly moves: number;
  readonly score: number;
  readonly wounds: number;
  readonly cheated: boolean;
  readonly known: readonly Id[];
  readonly ticks: number;
  readonly shown: ReadonlyMap<string, number>;
  readonly menu: Pick<Rule, "id" | "caught"> | undefined;
}

/** A checked world file, indexed so that a turn looks only at what is near the player. */
export interface World {
  /** The file's text, from which a save is made. */
  readonly source: string;
  readonly title: string;
  readonly id: string | undefined;
  readonly author: string | undefined;
  readonly cover: string | undefined;
  readonly intro: Text | undefined;
  readonly about: Text | undefined;
  readonly start: Id;
  readonly startsWithin: Id | undefined;
  readonly carry: number | undefined;
  readonly health: number;
  readonly canBeHurt: boolean;
  readonly hasPronouns: boolean;
  readonly mostPoints: number;
  /** Only in a search for the full score, to which a win with less is a loss. */
  readonly scoreToWin?: number;
  readonly rooms: ReadonlyMap<Id, Room>;
  readonly things: ReadonlyMap<Id, Thing>;
  readonly monsters: ReadonlyMap<Id, Monster>;
  /** The monsters that have a `route`. */
  readonly walkers: readonly Monster[];
  /** The things that have parts. */
  readonly owners: ReadonlySet<Id>;
  readonly goals: ReadonlyMap<Id, Goal>;
  /** How each flag and counter starts. */
  readonly variables: ReadonlyMap<string, boolean | number>;
  /** In the order of the file, with the choices of menus. Each is its first instance. */
  readonly rules: ReadonlyMap<Id, Rule>;
  /** By `instanceKey`. */
  readonly instances: ReadonlyMap<string, Rule>;
  readonly commandRules: RuleIndex;
  readonly afterRules: RuleIndex;
  readonly everyMoveRules: readonly Rule[];
  /** The `once` rules that had fired when the game was saved. */
  readonly spentRules: readonly Id[];
  readonly hints: readonly Hint[];
  readonly changingTexts: ReadonlyMap<string, ChangingText>;
  /** The author's own, in place of the catalogue's. */
  readonly messages: ReadonlyMap<string, Text>;
  readonly hasChangingMessages: boolean;
  /** What each place holds at the start. */
  readonly contents: ReadonlyMap<Id, readonly Id[]>;
  /** The goals that each place is the end of. */
  readonly goalsAt: ReadonlyMap<Id, readonly Goal[]>;
  /** Every word in the name of a thing. */
  readonly nameWords: ReadonlySet<string>;
  /** Such as "back door": a small word that starts a name, and a later word of that name. */
  readonly misleadingNames: ReadonlySet<string>;
  /** Every word in the intro, a rule's command, a topic or an exit. */
  readonly words: ReadonlySet<string>;
  /** Every word or phrase that is an exit somewhere. */
  readonly ways: ReadonlySet<string>;
  /** The first word of each of those phrases and commands: `ring` in "ring bell". */
  readonly verbs: ReadonlySet<string>;
  /** The file's `verbs`, each under the first of its own words. The longest comes first. */
  readonly synonyms: ReadonlyMap<string, readonly Synonym[]>;
  readonly progress: Progress | undefined;
  /** Of text that YAML may have read wrongly. */
  readonly warnings: readonly Problem[];
}

/** Loading has checked every id in the world, so only a damaged log can name one that isn't there. */
function lookUp<Value>(values: ReadonlyMap<Id, Value>, id: Id): Value {
  const value = values.get(id);
  if (value === undefined) throw new Error(`The world has no ${id}`);
  return value;
}

export const roomOf = (world: World, id: Id): Room => lookUp(world.rooms, id);
export const thingOf = (world: World, id: Id): Thing => lookUp(world.things, id);
export const monsterOf = (world: World, id: Id): Monster => lookUp(world.monsters, id);
export const goalOf = (world: World, id: Id): Goal => lookUp(world.goals, id);
export const ruleOf = (world: World, id: Id): Rule => lookUp(world.rules, id);

export const instanceOf = (world: World, rule: Pick<Rule, "id" | "caught">): Rule =>
  lookUp(world.instances, instanceKey(rule));

/** The words with the verb that the world's `verbs` say they start with another word for, if they do. */
export function inMainWords({ synonyms }: World, words: Words): Words | undefined {
  const found = synonyms
    .get(words[0] ?? "")
    ?.find((synonym) => synonym.words.every((word, at) => words[at] === word));
  return found && [...found.meaning, ...words.slice(found.words.length)];
}

/** One choice of an exit, or with no `way` one of the room's `then`. */
export function choiceOf(
  world: World,
  { from, way, choice }: { readonly from: Id; readonly way?: string; readonly choice: number },
): Choice | undefined {
  const { exits, onward } = roomOf(world, from);
  return (exits.find((exit) => exit.way === way)?.choices ?? onward)[choice];
}

/** Whether the choice applies whatever the player has done. */
export const isCertain = ({ exists, passable }: Choice): boolean =>
  exists === ALWAYS && passable === ALWAYS;

/** Every list of choices that leads out of a room. */
export const choiceListsOf = ({ exits, onward }: Room): (readonly Choice[])[] => [
  ...exits.map((exit) => exit.choices),
  onward,
];

/** Each choice, and whether failing it may be the point: it leads on to the next, or to staying. */
export const choicesOf = (room: Room): { choice: Choice; diverts: boolean }[] =>
  choiceListsOf(room).flatMap((choices) =>
    choices.map((choice, at) => ({
      choice,
      diverts: at < choices.length - 1 || choices === room.onward,
    })),
  );

/** Whether a player can stay there: it neither ends the game nor always sends them on. */
export const isStop = ({ ends, onward }: Room): boolean =>
  ends === undefined && !onward.some(isCertain);

/** Adds to the list under a key. */
export function fileUnder<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key);
  if (list === undefined) lists.set(key, [value]);
  else list.push(value);
}
