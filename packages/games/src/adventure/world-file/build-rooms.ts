import { ALWAYS, allOf, type Condition } from "../model/condition.ts";
import { idOf } from "../model/ids.ts";
import { plainWording } from "../model/text.ts";
import { DIRECTIONS, wayOf } from "../model/words.ts";
import type { Choice, Exit, Room } from "../model/world.ts";
import { choicesIn, each, idsOf, optionalId } from "./fields.ts";
import type { PhraseBuilder } from "./phrases/builder.ts";
import type { ChoiceSpec, ExitSpec, RoomSpec } from "./schema.ts";

export function buildRoom(phrases: PhraseBuilder, id: string, room: RoomSpec): Room {
  const heading = phrases.text(room.name, "rooms", id, "name") ?? "";
  return {
    id: idOf("room", id),
    name:
      (typeof heading === "string" ? heading : plainWording(heading.choices[0]?.parts ?? [])) || id,
    heading,
    kinds: phrases.kinds.of(room),
    description: phrases.text(room.description, "rooms", id, "description"),
    brief: phrases.text(room.brief, "rooms", id, "brief"),
    dark: phrases.occasion(room.dark, true),
    exits: [...(room.exits ?? [])].map(([word, exit]) => buildExit(phrases, id, word, exit)),
    onward: buildChoices(phrases, choicesIn(room.then), "rooms", id, "then"),
    ends: room.ends,
    endingName: room.ending,
    picture: room.picture,
    points: room.points ?? 0,
  };
}

function buildExit(phrases: PhraseBuilder, room: string, word: string, exit: ExitSpec): Exit {
  const choices = choicesIn(exit);
  const way = wayOf(word);
  return {
    way,
    label: DIRECTIONS.has(way) ? way : word.trim().replace(/\s+/g, " "),
    aliases: choices.flatMap(({ aliases }) => each(aliases)).map(wayOf),
    hidden: choices.some(({ hidden }) => hidden),
    choices: buildChoices(phrases, choices, "rooms", room, "exits", word),
  };
}

function buildChoices(
  phrases: PhraseBuilder,
  choices: readonly ChoiceSpec[],
  ...path: readonly string[]
): Choice[] {
  return choices.map((choice, index) => ({
    to: idOf("room", choice.to),
    door: optionalId("door", choice.door),
    exists: choice.if === undefined ? ALWAYS : phrases.condition(choice.if),
    passable: passable(choice),
    says: phrases.text(choice.says, ...path, index + 1, "says"),
    refusal: phrases.text(choice.refusal, ...path, index + 1, "refusal"),
  }));
}

function passable({ door, needs, carry }: ChoiceSpec): Condition {
  const parts: Condition[] = idsOf("object", needs).map((thing) => ({ type: "carrying", thing }));
  if (door !== undefined) parts.unshift({ type: "open", thing: idOf("door", door) });
  if (carry !== undefined) parts.push({ type: "load", most: carry });
  return allOf(parts);
}
