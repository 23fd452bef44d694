/** Finds the nouns in a world's descriptions that `examine` doesn't know. */

import { examine } from "../actions/verbs/looking.ts";
import { verbIn } from "../language/lexicon.ts";
import { nounFor } from "../messages/names.ts";
import { idsIn } from "../model/effect.ts";
import type { Id } from "../model/ids.ts";
import { isA, PLAYER } from "../model/ids.ts";
import { wordsIn } from "../model/rule.ts";
import type { Situation } from "../model/state.ts";
import { initial } from "../model/state.ts";
import type { Text } from "../model/text.ts";
import { openPartsOf, wordingOf } from "../model/text.ts";
import { doorsOf, everythingIn } from "../model/whereabouts.ts";
import { isLink, wordSet, wordsOf } from "../model/words.ts";
import type { World } from "../model/world.ts";
import { isCertain, roomOf, thingOf } from "../model/world.ts";
import type { Referent } from "../nouns/referents.ts";
import { answersTo, referentsOf } from "../nouns/referents.ts";
import { isEverywhere, wordsForRoom } from "../nouns/surroundings.ts";
import { roomName } from "../survey/parts.ts";
import type { Finding } from "./finding.ts";

/** The last word of each noun phrase in some prose, and whether "a" or "an" brings it in. */
export type NounFinder = (
  prose: string,
) => readonly { readonly noun: string; readonly isIndefinite: boolean }[];

/** Nobody examines these. */
const ABSTRACT = wordSet(`
  way side end edge middle centre center top bottom front back rest part half time day night moment
  kind sort lot deal couple number pair row bit piece thing nothing something anything everything one
  nobody somebody someone everyone anyone direction distance place exit room view sight smell sound
  reason idea sense fact use course order name word size shape length height depth foot inch yard mile`);

interface Passage {
  readonly room: Id;
  readonly text: Text | undefined;
  /** The thing that it describes, if not the room. */
  readonly thing?: Id;
}

export function* findUnknownNouns(
  world: World,
  nounsIn: NounFinder,
  wayTo: (room: Id) => readonly string[],
): Iterable<Finding> {
  const now = { world, state: initial({ content: world }) };
  const names = new NamesByRoom(now);
  const told = new Set<string>();
  for (const { room, text, thing } of passagesIn(now)) {
    const found = wordingsOf(text).flatMap((prose) => nounsIn(prose.replaceAll("*", "")));
    // What is said of a thing is mostly of its qualities, unless it brings in something new.
    for (const { noun } of found.filter(({ isIndefinite }) => isIndefinite || !thing)) {
      const word = wordsOf(noun).at(-1) ?? "";
      const isAbstract = [word, word.replace(/s$/, "")].some((form) => ABSTRACT.has(form));
      if (
        word === "" ||
        isAbstract ||
        isEverywhere(word) ||
        isLink(word) ||
        told.has(`${room} ${word}`)
      )
        continue;
      if (names.isKnown(room, word, typeof text === "object")) continue;
      told.add(`${room} ${word}`);
      const source = thing
        ? `${nounFor(thingOf(world, thing)).the} in ${roomName(world, room)}`
        : roomName(world, room);
      const message = `"${noun}" is in the text of ${source}, but can't be examined there.`;
      yield {
        kind: "unknown-noun",
        message,
        commands: [...wayTo(room), `examine ${noun}`],
        subject: thing ?? room,
      };
    }
  }
}

/** Rooms first. Scenery's own text is left out, or there would be no end to it. */
function* passagesIn(now: Situation): Iterable<Passage> {
  const rooms = [...now.world.rooms.values()].filter(
    ({ ends, onward }) => !ends && !onward.some(isCertain),
  );
  for (const { id: room, description, brief } of rooms)
    yield* [description, brief].map((text) => ({ room, text }));
  for (const { id: room } of rooms) {
    for (const thing of everythingIn(now, room).filter((id) => !isA("scenery", id))) {
      const { appearance, description } = thingOf(now.world, thing);
      yield* [appearance, description].map((text) => ({ room, text, thing }));
    }
  }
}

/** Between them, these have every branch of it. */
function wordingsOf(text: Text | undefined): string[] {
  if (typeof text !== "object") return text === undefined ? [] : [text];
  const forms = openPartsOf(text).flatMap((part) => ("branches" in part ? part : []));
  const most = Math.max(
    1,
    ...forms.map(({ branches, type }) => (type === "if" ? 2 : branches.length)),
  );
  return text.choices.flatMap(({ parts }) =>
    Array.from({ length: most }, (_, branch) =>
      wordingOf(parts, {
        branchOf: ({ type, branches }) => branch % (type === "if" ? 2 : branches.length),
        valueOf: () => 2,
      }),
    ),
  );
}

/** The words that `examine` could know in each room, at some time. */
class NamesByRoom {
  private readonly now: Situation;
  private readonly here = new Map<Id, readonly Referent[]>();
  /** What a rule or its own legs may bring anywhere, and what the player starts with. */
  private readonly visitors: readonly Referent[];
  private readonly portables: readonly Referent[];
  private readonly ruled: ReadonlySet<string>;

  constructor(now: Situation) {
    const { world } = now;
    const moved = new Set(
      [...world.instances.values()]
        .flatMap(({ effects }) => effects)
        .flatMap((effect) =>
          effect.type === "move" || effect.type === "swap" ? idsIn(effect) : [],
        ),
    );
    const isRestless = (id: Id): boolean => {
      const { wanders, follows, round } = world.monsters.get(id) ?? {};
      return Boolean(wanders || follows || round);
    };
    const things = [...world.things.values()];
    const visitors = things
      .filter(({ id, isVehicle }) => moved.has(id) || isVehicle || isRestless(id))
      .map(({ id }) => id);
    const examinings = world.commandRules.groups
      .map(({ pattern }) => wordsIn(pattern.terms))
      .filter((words) => verbIn(words) === examine);
    this.now = now;
    this.visitors = referentsOf(now, [
      ...visitors,
      ...[PLAYER, ...visitors].flatMap((id) => everythingIn(now, id)),
    ]);
    this.portables = referentsOf(
      now,
      things.filter(({ portable }) => portable).map(({ id }) => id),
    );
    this.ruled = new Set(examinings.flat());
  }

  /** A text that changes may tell of anything that has been brought there. */
  isKnown(room: Id, word: string, isChanging: boolean): boolean {
    const { now } = this;
    const doors = doorsOf(roomOf(now.world, room));
    const here =
      this.here.get(room) ??
      referentsOf(now, [...doors, ...[room, ...doors].flatMap((id) => everythingIn(now, id))]);
    this.here.set(room, here);
    const groups = [here, this.visitors, isChanging ? this.portables : []];
    return (
      this.ruled.has(word) ||
      wordsForRoom(now, room).includes(word) ||
      groups.some((things) => things.some((thing) => answersTo(thing, word)))
    );
  }
}
