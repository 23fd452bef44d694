/**
 * The author's texts: each choice and branch of one that changes, and each plain one. A plain text is known by
 * its wording, so reading it anywhere counts for every place that repeats it.
 */

import { excerpt, type Part } from "@ludolog/core";
import { ALWAYS } from "../model/condition.ts";
import type { AdventureEvent } from "../model/events.ts";
import { asWritten, type Id } from "../model/ids.ts";
import { textsShownBy } from "../model/shown-texts.ts";
import type { ChangingText, Text, TextForm, TextParts } from "../model/text.ts";
import { asChosen, formId, openPartsOf, plainWording } from "../model/text.ts";
import { choiceListsOf, type World } from "../model/world.ts";

const choiceId = (text: string, choice: number): string => `choice ${choice} of ${text}`;
const opening = (text: string): string => `"${excerpt(text.replace(/\s+/g, " ").trim(), 50)}"`;

export function textsOf(world: World): Part[] {
  const plain = new Map<string, string>();
  for (const [owner, fields] of fieldsIn(world)) {
    for (const [field, text] of Object.entries(fields)) {
      if (typeof text !== "string" || text === "" || plain.has(text)) continue;
      plain.set(text, `${owner} ${field}: ${opening(text)}`);
    }
  }
  return [
    ...[...plain].map(([id, name]) => ({ id, kind: "texts", name })),
    ...[...world.changingTexts.values()].flatMap(variantsOf),
  ];
}

const branchId = (text: ChangingText, form: TextForm, branch: number): string =>
  `branch ${branch} of ${formId(text, form)}`;

function variantsOf(text: ChangingText): Part[] {
  const part = (id: string, place: string, parts: TextParts): Part => ({
    id,
    kind: "texts",
    name: `${text.id}, ${place}: ${opening(plainWording(parts) || "…")}`,
  });
  const forms = openPartsOf(text).filter((each) => each.type !== "counter");
  // If a form of it always says something, its branches stand for the whole text.
  const [first, ...others] = text.choices;
  const isOnlyForms =
    others.length === 0 &&
    first?.condition === ALWAYS &&
    forms[0]?.branches.every(({ length }) => length > 0) &&
    forms[0].branches.length > 1;
  const choices = isOnlyForms ? [] : text.choices;
  return [
    ...choices.map(({ parts }, at) => part(choiceId(text.id, at), `choice ${at + 1}`, parts)),
    ...forms.flatMap((form) =>
      form.branches.flatMap((parts, at) =>
        parts.length === 0
          ? []
          : part(branchId(text, form, at), `form ${form.number}, branch ${at + 1}`, parts),
      ),
    ),
  ];
}

/** A rule's or a topic's plain text isn't here, since it is met just when they are. */
function* fieldsIn(world: World): Iterable<[owner: Id, Record<string, Text | undefined>]> {
  yield ["world", { about: world.about }];
  for (const room of world.rooms.values()) {
    const owner = asWritten(room.id);
    yield [owner, { description: room.description, brief: room.brief }];
    for (const { says, refusal } of choiceListsOf(room).flat()) {
      yield [`${owner} exit`, { says, refusal }];
    }
  }
  for (const { id, description, appearance, text } of world.things.values()) {
    yield [asWritten(id), { description, appearance, text }];
  }
  for (const { id, beaten, bribed, greeting, reply } of world.monsters.values()) {
    yield [asWritten(id), { beaten, bribed, greeting, reply }];
  }
  for (const { id, says } of world.goals.values()) yield [`goal ${asWritten(id)}`, { says }];
  for (const [index, { steps }] of world.hints.entries()) {
    for (const step of steps) yield [`hint ${index + 1}`, { step }];
  }
}

export function textsMetIn(event: AdventureEvent, world: World): string[] {
  if (event.type !== "TextChosen") {
    // An event doesn't say whether a changing text had a choice, so it is taken to have had one.
    const shown = textsShownBy(world, event, (text) => text !== undefined);
    return shown.filter((text) => typeof text === "string");
  }
  const text = world.changingTexts.get(event.text);
  if (event.choice === null || text === undefined) return [];
  const branches = asChosen(text, event).taken.map(([form, at]) => branchId(text, form, at));
  return [choiceId(event.text, event.choice), ...branches];
}
