import { wayOf } from "../parser/words.ts";
import type { ScriptBuilder } from "../script/builder.ts";
import { ALWAYS, allOf, type Condition } from "../script/condition.ts";
import { choicesIn, each, idsOf, optionalId } from "./fields.ts";
import { idOf } from "./ids.ts";
import type { ChoiceSpec, ExitSpec, RoomSpec } from "./schema.ts";
import type { Choice, Exit, Room } from "./world.ts";

export function buildRoom(script: ScriptBuilder, id: string, room: RoomSpec): Room {
  const { dark = false } = room;
  return {
    id: idOf("room", id),
    name: room.name,
    description: script.text(room.description, "rooms", id, "description"),
    brief: script.text(room.brief, "rooms", id, "brief"),
    dark: typeof dark === "boolean" ? (dark ? ALWAYS : undefined) : script.condition(dark, true),
    exits: [...(room.exits ?? [])].map(([word, exit]) => buildExit(script, id, word, exit)),
    onward: buildChoices(script, choicesIn(room.then), "rooms", id, "then"),
    ends: room.ends,
    endingName: room.ending,
    points: room.points ?? 0,
  };
}

function buildExit(script: ScriptBuilder, room: string, word: string, exit: ExitSpec): Exit {
  const choices = choicesIn(exit);
  return {
    way: wayOf(word),
    aliases: choices.flatMap(({ aliases }) => each(aliases)).map(wayOf),
    hidden: choices.some(({ hidden }) => hidden),
    choices: buildChoices(script, choices, "rooms", room, "exits", word),
  };
}

function buildChoices(
  script: ScriptBuilder,
  choices: readonly ChoiceSpec[],
  ...path: readonly string[]
): Choice[] {
  return choices.map((choice, index) => ({
    to: idOf("room", choice.to),
    door: optionalId("door", choice.door),
    exists: choice.if === undefined ? ALWAYS : script.condition(choice.if),
    passable: passable(choice),
    says: script.text(choice.says, ...path, index + 1, "says"),
    refusal: script.text(choice.refusal, ...path, index + 1, "refusal"),
  }));
}

function passable({ door, needs, carry }: ChoiceSpec): Condition {
  const parts: Condition[] = idsOf("object", needs).map((thing) => ({ type: "carrying", thing }));
  if (door !== undefined) parts.unshift({ type: "open", thing: idOf("door", door) });
  if (carry !== undefined) parts.push({ type: "load", most: carry });
  return allOf(parts);
}
