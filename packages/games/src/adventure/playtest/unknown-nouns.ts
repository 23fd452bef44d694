/** Finds the nouns in a world's descriptions that `examine` doesn't know. */

import { counted, listed } from "@ludolog/core";
import { nounFor } from "../messages/names.ts";
import type { Id } from "../model/ids.ts";
import { isA } from "../model/ids.ts";
import type { Situation } from "../model/state.ts";
import { initial } from "../model/state.ts";
import type { Text } from "../model/text.ts";
import { openPartsOf, wordingOf } from "../model/text.ts";
import { everythingIn } from "../model/whereabouts.ts";
import { isLink, wordSet, wordsOf } from "../model/words.ts";
import type { World } from "../model/world.ts";
import { fileUnder, isStop, thingOf } from "../model/world.ts";
import { isEverywhere } from "../nouns/surroundings.ts";
import { roomName } from "../survey/parts.ts";
import type { Finding } from "./finding.ts";
import { NamesByRoom } from "./names-by-room.ts";

/** The last word of each noun phrase in some prose, and whether "a" or "an" brings it in. */
export type NounFinder = (
  prose: string,
) => readonly { readonly noun: string; readonly isIndefinite: boolean }[];

/** Nobody examines these. */
const ABSTRACT = wordSet(`
  way side end edge middle centre center top bottom front back rest part half time day night moment
  kind sort lot deal couple number pair row bit piece thing nothing something anything everything one
  nobody somebody someone everyone anyone direction distance place exit room view sight smell sound
  reason idea sense fact use course order name word size shape length height depth foot inch yard mile
  all here there life rate hurry level weight present past future rumour rumor habit matter purpose case`);

interface Passage {
  readonly room: Id;
  readonly text: Text | undefined;
  /** The thing that it describes, if not the room. */
  readonly thing?: Id;
}

interface Mention extends Passage {
  readonly noun: string;
}

const MOST_ROOMS = 5;

export function findUnknownNouns(
  world: World,
  nounsIn: NounFinder,
  wayTo: (room: Id) => readonly string[],
): Finding[] {
  const mentions = new Map<string, Mention[]>();
  for (const mention of unknownIn({ world, state: initial({ content: world }) }, nounsIn))
    fileUnder(mentions, mention.noun, mention);
  return [...mentions.values()].flatMap(([first, ...others]) => {
    if (first === undefined) return [];
    const { noun, room, thing } = first;
    const source = thing
      ? `${nounFor(thingOf(world, thing)).the} in ${roomName(world, room)}`
      : roomName(world, room);
    const rooms = [...new Set(others.map((other) => other.room))].filter((other) => other !== room);
    const more = rooms.length > MOST_ROOMS ? [counted(rooms.length - MOST_ROOMS, "more room")] : [];
    const elsewhere = listed([
      ...rooms.slice(0, MOST_ROOMS).map((id) => roomName(world, id)),
      ...more,
    ]);
    return {
      kind: "unknown-noun",
      message: `"${noun}" is in the text of ${source}, but can't be examined there.${elsewhere && ` The same goes for ${elsewhere}.`}`,
      commands: [...wayTo(room), `examine ${noun}`],
      subject: thing ?? room,
    };
  });
}

function* unknownIn(now: Situation, nounsIn: NounFinder): Iterable<Mention> {
  const names = new NamesByRoom(now);
  for (const passage of passagesIn(now)) {
    const { room, text, thing } = passage;
    const found = wordingsOf(text).flatMap((prose) => nounsIn(prose.replaceAll("*", "")));
    // What is said of a thing is mostly of its qualities, unless it brings in something new.
    for (const { noun } of found.filter(({ isIndefinite }) => isIndefinite || !thing)) {
      const word = wordsOf(noun).at(-1) ?? "";
      const isAbstract = [word, word.replace(/s$/, "")].some((form) => ABSTRACT.has(form));
      if (word === "" || isAbstract || isEverywhere(word) || isLink(word)) continue;
      if (!names.isKnown(room, word, typeof text === "object")) yield { ...passage, noun };
    }
  }
}

/** Rooms first. Scenery's own text is left out, or there would be no end to it. */
function* passagesIn(now: Situation): Iterable<Passage> {
  const rooms = [...now.world.rooms.values()].filter(isStop);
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
