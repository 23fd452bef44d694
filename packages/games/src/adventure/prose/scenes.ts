import { heading, type Line, listed } from "@ludolog/core";
import type { EventOf, Scene, Sight } from "../events.ts";
import { DIRECTIONS, isCompassPoint } from "../parser/words.ts";
import { roomText } from "../rules/texts.ts";
import { ALWAYS } from "../script/condition.ts";
import { type Id, isKind, NOWHERE, PLAYER } from "../world/ids.ts";
import { type Exit, fileUnder, monsterOf, roomOf, thingOf } from "../world/world.ts";
import { capital, type Names } from "./names.ts";

const sightsAt = (sights: readonly Sight[], place: Id): Sight[] =>
  sights.filter(({ at }) => at === place);

const idsOf = (sights: readonly Sight[]): Id[] => sights.map(({ id }) => id);

/** Sentences as one line, or no line if there are none. */
function paragraph(...sentences: readonly (readonly string[])[]): string[] {
  const text = sentences.flat().join(" ");
  return text === "" ? [] : [text];
}

export function describeRoom(names: Names, scene: Scene, isBrief: boolean): Line[] {
  const room = roomOf(names.world, scene.room);
  const { name, dark, ends } = room;
  const exits = ends === undefined ? exitSentences(names, scene) : [];
  if (scene.dark) {
    return [
      "",
      heading("Darkness"),
      "It is pitch dark, and you can't see a thing.",
      ...paragraph(exits),
    ];
  }
  // Where darkness comes and goes, the room may be light of itself.
  const byOwnLight =
    dark === ALWAYS && !isBrief && ends === undefined && !scene.sights.some(({ lit }) => lit);
  return [
    "",
    heading(name),
    ...paragraph(
      names.texts.lines(roomText(room, isBrief)),
      byOwnLight ? ["Your light holds back the dark."] : [],
    ),
    ...paragraph(sightSentences(names, scene, "here")),
    ...paragraph(exits),
  ];
}

export function describeView(names: Names, { window, scene }: EventOf<"WindowSeen">): Line[] {
  if (scene.dark) return [`Through ${names.the(window)} you see only darkness.`];
  const { name, description } = roomOf(names.world, scene.room);
  return [
    [heading(name), `, seen through ${names.the(window)}`],
    ...names.texts.lines(description),
    ...paragraph(sightSentences(names, scene, "there")),
  ];
}

function sightSentences(names: Names, scene: Scene, where: string): string[] {
  const { room, sights } = scene;
  const objects = sightsAt(sights, room).filter(
    ({ id, fresh }) => !isKind("monster", id) && !fresh,
  );
  const fresh = sights.filter((sight) => sight.fresh).map(({ id }) => thingOf(names.world, id));
  return [
    ...fresh.flatMap(({ appearance }) => names.texts.lines(appearance)),
    ...(objects.length > 0 ? [`You can see ${listOf(names, objects)} ${where}.`] : []),
    ...detailSentences(names, sights),
    ...monsterSentences(names, scene, where),
  ];
}

function monsterSentences(names: Names, { room, sights }: Scene, where: string): string[] {
  const monsters = sights.filter(({ id }) => isKind("monster", id));
  if (monsters.length === 0) return [];
  const ids = idsOf(monsters);
  const ways = roomOf(names.world, room).exits.map(({ way }) => way);
  const notes = monsters.map(({ id, hurt }) => {
    const barred = monsterOf(names.world, id).guards.filter((way) => ways.includes(way));
    const barring = barred.length > 0 ? [`barring the way ${listed(barred)}`] : [];
    const held = sightsAt(sights, id);
    const carrying = held.length > 0 ? [`carrying ${listOf(names, held)}`] : [];
    return { id, note: listed([...(hurt ? ["wounded"] : []), ...barring, ...carrying]) };
  });
  const noted = notes.filter(({ note }) => note !== "");
  const present = `${capital(names.some(ids))} ${names.agree(ids, "is", "are")} ${where}`;
  if (ids.length === 1) return [`${[present, ...noted.map(({ note }) => note)].join(", ")}.`];
  return [`${present}.`, ...noted.map(({ id, note }) => `${names.is(id)} ${note}.`)];
}

/** "a box (closed) and a lamp (lit)". */
function listOf(names: Names, sights: readonly Sight[]): string {
  const notes = sights.map(({ id, lit, worn, opening = "open" }): [Id, string] => [
    id,
    listed([
      ...(worn ? ["worn"] : []),
      ...(lit ? ["lit"] : []),
      ...(opening === "open" ? [] : [opening]),
    ]),
  ]);
  return names.some(idsOf(sights), new Map(notes));
}

function holdingSentence(names: Names, holder: Id, held: readonly Sight[]): string[] {
  if (held.length === 0) return [];
  const { holds } = thingOf(names.world, holder);
  if (holds === undefined) return [`${names.is(holder)} carrying ${listOf(names, held)}.`];
  const verb = names.agree(idsOf(held), "is", "are");
  return [`${capital(holds)} ${names.the(holder)} ${verb} ${listOf(names, held)}.`];
}

/** What is in or on what. */
function detailSentences(names: Names, sights: readonly Sight[]): string[] {
  const held = new Map<Id, Sight[]>();
  for (const sight of sights) fileUnder(held, sight.at, sight);
  return sights
    .filter(({ id }) => isKind("object", id))
    .flatMap(({ id }) => holdingSentence(names, id, held.get(id) ?? []));
}

function exitSentences(names: Names, scene: Scene): string[] {
  const { exits, onward } = roomOf(names.world, scene.room);
  const shown = exits.filter(({ hidden }) => !hidden);
  const doors = shown.flatMap((exit) => doorSentences(names, exit, scene));
  const ways = shown
    .filter(
      ({ way, choices }) => !choices.every(({ door }) => door) && !scene.missing?.includes(way),
    )
    .map(({ way }) => way);
  const directions = ways.filter((way) => DIRECTIONS.has(way));
  const words = ways.filter((way) => !DIRECTIONS.has(way)).map((way) => `"${way}"`);
  const can = scene.dark ? "You can feel your way" : "You can go";
  const sentences = [
    ...(directions.length > 0 ? [`${can} ${listed(directions, "or")}.`] : []),
    ...doors,
    ...(words.length > 0 ? [`You could try ${listed(words, "or")}.`] : []),
  ];
  return sentences.length > 0 || onward.length > 0 ? sentences : ["There is no obvious way out."];
}

function doorSentences(names: Names, { way, choices }: Exit, { sights }: Scene): string[] {
  const doors = sights.filter(
    ({ id, at }) => at === NOWHERE && choices.some(({ door }) => door === id),
  );
  return doors.map(({ id, opening }) => {
    const state =
      opening === "open" ? names.agree([id], "stands", "stand") : names.agree([id], "is", "are");
    return `${capital(names.a(id))} ${side(way)} ${state} ${opening}.`;
  });
}

/** "to the north", "leading down". */
export function side(way: string): string {
  if (isCompassPoint(way)) return `to the ${way}`;
  return DIRECTIONS.has(way) ? `leading ${way}` : `("${way}")`;
}

const NOTHING_THAT_WAY = "You see nothing special that way.";

export function describeExits(names: Names, { scene, way }: EventOf<"ExitsSeen">): string[] {
  if (way === undefined) return paragraph(exitSentences(names, scene));
  const exit = roomOf(names.world, scene.room).exits.find((candidate) => candidate.way === way);
  if (exit === undefined || exit.hidden) return [NOTHING_THAT_WAY];
  const doors = doorSentences(names, exit, scene);
  if (doors.length > 0) return paragraph(doors);
  return [scene.missing?.includes(way) ? NOTHING_THAT_WAY : `There is a way ${way} from here.`];
}

export function describeThing(names: Names, { thing, sights, how }: EventOf<"Examined">): string[] {
  const { holds, light, ...written } = thingOf(names.world, thing);
  const text = names.texts.lines(written.text);
  const [{ opening, lit, hurt }, ...inside] = sights;
  if (how === "read" && text.length > 0) return text;
  if (how === "in" && holds === undefined && inside.length === 0) {
    return [`You find nothing hidden in ${names.the(thing)}.`];
  }
  const isEmpty = holds !== undefined && inside.length === 0 && (opening ?? "open") === "open";
  const states = [
    opening,
    isEmpty && (holds === "in" ? "empty" : "bare"),
    light !== undefined && (lit ? "giving light" : "unlit"),
    hurt && "wounded",
  ].filter((state) => typeof state === "string");
  const lines = paragraph(
    how === "in" ? [] : names.texts.lines(written.description),
    states.length > 0 ? [`${names.is(thing)} ${listed(states)}.`] : [],
    holdingSentence(names, thing, sightsAt(inside, thing)),
    detailSentences(names, inside),
  );
  if (how === "at") lines.push(...text);
  return lines.length > 0 ? lines : [`You see nothing special about ${names.the(thing)}.`];
}

export function describeOpened(names: Names, { thing, sights }: EventOf<"Opened">): string[] {
  const inside = sightsAt(sights, thing);
  const revealing = inside.length > 0 ? `, revealing ${listOf(names, inside)}` : "";
  return paragraph([`You open ${names.the(thing)}${revealing}.`], detailSentences(names, sights));
}

export function describeInventory(
  names: Names,
  { sights, load }: EventOf<"InventorySeen">,
): string[] {
  const { carry } = names.world;
  if (sights.length === 0) return ["You are carrying nothing."];
  return paragraph(
    [`You are carrying ${listOf(names, sightsAt(sights, PLAYER))}.`],
    detailSentences(names, sights),
    carry === undefined ? [] : [`Your load is ${load}, and you can manage ${carry}.`],
  );
}
