import { heading, type Line, listed } from "@ludolog/core";
import { ALWAYS } from "../model/condition.ts";
import type { EventOf, Scene, Sight } from "../model/events.ts";
import { type Id, isA, NOWHERE, PLAYER } from "../model/ids.ts";
import { roomText } from "../model/shown-texts.ts";
import { DIRECTIONS, isCompassPoint } from "../model/words.ts";
import { type Exit, fileUnder, monsterOf, roomOf, thingOf } from "../model/world.ts";
import type { Noun } from "./blanks.ts";
import { GAP, sentences, type Voice } from "./voice.ts";

/** Those that are listed there. */
const sightsAt = (sights: readonly Sight[], place: Id): Sight[] =>
  sights.filter(({ at, unlisted }) => at === place && !unlisted);

const idsOf = (sights: readonly Sight[]): Id[] => sights.map(({ id }) => id);

/** Sentences as one line, or no line if there are none. */
function paragraph(...said: readonly (readonly string[])[]): string[] {
  const text = sentences(...said);
  return text === "" ? [] : [text];
}

export function describeRoom(voice: Voice, scene: Scene, isBrief: boolean): Line[] {
  const room = roomOf(voice.world, scene.room);
  const { dark, ends } = room;
  if (scene.within !== undefined && scene.shutIn)
    return [GAP, voice.say("shutIn", voice.holder(scene.within))];
  const exits = ends === undefined ? exitSentences(voice, scene) : [];
  const seat = scene.within === undefined ? "" : voice.say("within", voice.holder(scene.within));
  if (scene.dark) {
    return [
      GAP,
      heading(voice.say("darkName")),
      sentences(voice.say("dark"), seat),
      sentences(exits),
    ];
  }
  // Where darkness comes and goes, the room may be light of itself.
  const byOwnLight =
    dark === ALWAYS && !isBrief && ends === undefined && !scene.sights.some(({ lit }) => lit);
  return [
    GAP,
    heading(voice.texts.wording(room.heading) || room.name),
    ...paragraph(
      voice.texts.lines(roomText(room, isBrief)),
      byOwnLight ? [voice.say("ownLight")] : [],
    ),
    sentences(seat, sightSentences(voice, scene, "Here")),
    ...paragraph(exits),
  ];
}

export function describeView(voice: Voice, { window, scene }: EventOf<"WindowSeen">): Line[] {
  const thing = voice.thing(window);
  if (scene.dark) return [voice.say("darkThrough", { thing })];
  const { heading: name, description } = roomOf(voice.world, scene.room);
  return [
    [heading(voice.texts.wording(name)), voice.say("seenThrough", { thing })],
    ...voice.texts.lines(description),
    ...paragraph(sightSentences(voice, scene, "There")),
  ];
}

/** In the player's room, or in one that is seen through a window. */
type Where = "Here" | "There";

function sightSentences(voice: Voice, scene: Scene, where: Where): string[] {
  const { room, sights } = scene;
  const objects = sightsAt(sights, room).filter(
    ({ id, fresh }) => !isA("monster", id) && !fresh && id !== scene.within,
  );
  const fresh = sights.filter((sight) => sight.fresh).map(({ id }) => thingOf(voice.world, id));
  return [
    ...fresh.flatMap(({ appearance }) => voice.texts.lines(appearance)),
    ...(objects.length > 0
      ? [voice.say(`things${where}`, { things: listOf(voice, objects) })]
      : []),
    ...detailSentences(voice, sights),
    ...monsterSentences(voice, scene, where),
  ];
}

function monsterSentences(voice: Voice, { room, sights }: Scene, where: Where): string[] {
  const monsters = sightsAt(sights, room).filter(({ id, fresh }) => isA("monster", id) && !fresh);
  if (monsters.length === 0) return [];
  const ids = idsOf(monsters);
  const { exits } = roomOf(voice.world, room);
  const notes = monsters.map(({ id, hurt }) => {
    const barred = monsterOf(voice.world, id).guards.flatMap(
      (guarded) => exits.find(({ way }) => way === guarded)?.label ?? [],
    );
    const held = sightsAt(sights, id);
    const states = [
      ...(hurt ? [voice.say("isWounded")] : []),
      ...(barred.length > 0 ? [voice.say("isGuarding", { ways: listed(barred) })] : []),
      ...(held.length > 0 ? [voice.say("isCarrying", { things: listOf(voice, held) })] : []),
    ];
    return { thing: voice.thing(id), state: listed(states.filter(Boolean)) };
  });
  const noted = notes.filter(({ state }) => state !== "");
  const present = (notes: string): string =>
    voice.say(`people${where}`, { things: voice.things(ids), notes });
  if (ids.length === 1) return [present(noted.map(({ state }) => `, ${state}`).join(""))];
  return [present(""), ...noted.map((note) => voice.say("state", note))];
}

const OPENINGS = { open: "isOpen", closed: "isClosed", locked: "isLocked" } as const;

/** "a box (closed) and a lamp (lit)". */
function listOf(voice: Voice, sights: readonly Sight[]): Noun {
  const notes = sights.map(({ id, lit, worn, opening = "open" }): [Id, string] => [
    id,
    listed(
      [
        ...(worn ? [voice.say("isWorn")] : []),
        ...(lit ? [voice.say("isLit")] : []),
        ...(opening === "open" ? [] : [voice.say(OPENINGS[opening])]),
      ].filter(Boolean),
    ),
  ]);
  return voice.things(idsOf(sights), { notes: new Map(notes) });
}

function holdingSentence(voice: Voice, holder: Id, held: readonly Sight[]): string[] {
  if (held.length === 0) return [];
  const { holds, owner = "" } = thingOf(voice.world, holder);
  const thing = isA("monster", owner)
    ? voice.say("whose", { thing: voice.thing(holder), other: voice.thing(owner) })
    : voice.thing(holder);
  const things = listOf(voice, held);
  if (holds === undefined)
    return [voice.say("state", { thing, state: voice.say("isCarrying", { things }) })];
  return [voice.say(holds === "in" ? "contentsIn" : "contentsOn", { thing, things })];
}

/** What is in or on what. */
function detailSentences(voice: Voice, sights: readonly Sight[]): string[] {
  const held = new Map<Id, Sight[]>();
  for (const sight of sights) if (!sight.unlisted) fileUnder(held, sight.at, sight);
  return sights
    .filter(({ id }) => isA("object", id))
    .flatMap(({ id }) => holdingSentence(voice, id, held.get(id) ?? []));
}

function exitSentences(voice: Voice, scene: Scene): string[] {
  const { exits, onward } = roomOf(voice.world, scene.room);
  const shown = exits.filter(({ hidden }) => !hidden);
  const doors = shown.flatMap((exit) => doorSentences(voice, exit, scene));
  const open = shown.filter(
    ({ way, choices }) => !choices.every(({ door }) => door) && !scene.missing?.includes(way),
  );
  const directions = open.filter(({ way }) => DIRECTIONS.has(way)).map(({ label }) => label);
  const others = open.filter(({ way }) => !DIRECTIONS.has(way)).map(({ label }) => `"${label}"`);
  const going = scene.dark ? "exitsInDark" : "exits";
  const said = [
    ...(directions.length > 0 ? [voice.say(going, { ways: listed(directions, "or") })] : []),
    ...doors,
    ...(others.length > 0 ? [voice.say("otherExits", { ways: listed(others, "or") })] : []),
  ];
  return said.length > 0 || onward.length > 0 ? said : [voice.say("noExits")];
}

function doorSentences(voice: Voice, exit: Exit, { sights }: Scene): string[] {
  const doors = sights.filter(
    ({ id, at }) => at === NOWHERE && exit.choices.some(({ door }) => door === id),
  );
  return doors.map(({ id, opening = "open" }) =>
    voice.say(opening === "open" ? "doorOpen" : "doorShut", {
      thing: voice.thing(id),
      side: sideOf(voice, exit),
      state: voice.say(OPENINGS[opening]),
    }),
  );
}

/** "to the north", "leading down". */
export function sideOf(voice: Voice, { way, label }: Exit): string {
  if (!DIRECTIONS.has(way)) return `("${label}")`;
  return voice.say(isCompassPoint(way) ? "compassSide" : "otherSide", { way });
}

export function describeExits(voice: Voice, { scene, way }: EventOf<"ExitsSeen">): string[] {
  if (way === undefined) return paragraph(exitSentences(voice, scene));
  const exit = roomOf(voice.world, scene.room).exits.find((candidate) => candidate.way === way);
  if (exit === undefined || exit.hidden) return [voice.say("nothingThatWay")];
  const doors = doorSentences(voice, exit, scene);
  if (doors.length > 0) return paragraph(doors);
  return [
    scene.missing?.includes(way) ? voice.say("nothingThatWay") : voice.say("wayThere", { way }),
  ];
}

export function describeThing(voice: Voice, event: EventOf<"Examined">): string[] {
  const { thing: id, sights, how } = event;
  const { holds, light, ...written } = thingOf(voice.world, id);
  const thing = voice.thing(id);
  const text = voice.texts.lines(written.text);
  const contents = sights.filter(
    ({ id: inner, at }) => at === id && thingOf(voice.world, inner).owner !== id,
  );
  const [{ opening, lit, hurt, occupied }, ...inside] = sights;
  if (how === "read" && text.length > 0) return text;
  if (how === "in" && holds === undefined && inside.every(({ unlisted }) => unlisted)) {
    return [voice.say("nothingHidden", { thing })];
  }
  const isEmpty =
    holds !== undefined && contents.length === 0 && !occupied && (opening ?? "open") === "open";
  const states = [
    opening && voice.say(OPENINGS[opening]),
    isEmpty && voice.say(holds === "in" ? "isEmpty" : "isBare"),
    light !== undefined && voice.say(lit ? "isShining" : "isUnlit"),
    hurt && voice.say("isWounded"),
  ].flatMap((state) => state || []);
  const lines = paragraph(
    how === "in" ? [] : voice.texts.lines(written.description),
    states.length > 0 ? [voice.say("state", { thing, state: listed(states) })] : [],
    occupied ? [voice.say("within", voice.holder(id))] : [],
    holdingSentence(voice, id, sightsAt(inside, id)),
    detailSentences(voice, inside),
  );
  if (how === "at") lines.push(...text);
  return lines.length > 0 ? lines : [voice.say("nothingSpecial", { thing })];
}

export function describeOpened(voice: Voice, { thing, sights }: EventOf<"Opened">): string[] {
  const inside = sightsAt(sights, thing);
  const values = { thing: voice.thing(thing), things: listOf(voice, inside) };
  return paragraph(
    [voice.say(inside.length > 0 ? "revealed" : "opened", values)],
    detailSentences(voice, sights),
  );
}

export function describeInventory(
  voice: Voice,
  { sights, load }: EventOf<"InventorySeen">,
): string[] {
  const { carry } = voice.world;
  if (sightsAt(sights, PLAYER).length === 0) return [voice.say("emptyHanded")];
  return paragraph(
    [voice.say("inventory", { things: listOf(voice, sightsAt(sights, PLAYER)) })],
    detailSentences(voice, sights),
    carry === undefined ? [] : [voice.say("load", { load, most: carry })],
  );
}
