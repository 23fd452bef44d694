import type { Context } from "@ludolog/core";
import * as HashSet from "effect/HashSet";
import adventure from "../../index.ts";
import type { AdventureOptions } from "../../model/options.ts";
import { type AdventureState, isLit, openingOf, placeOf, woundsOf } from "../../model/state.ts";
import type { World } from "../../model/world.ts";
import type { WrittenWorld } from "./random-world.ts";

// This is the judge of the solver, so it must take nothing from it: it only types commands.

export type Setting = Context<World, AdventureOptions>;

export interface Reached {
  readonly state: AdventureState;
  /** What was typed to get here. */
  readonly commands: readonly string[];
  /** The positions from which one command leads here. */
  readonly sources: Reached[];
}

export interface Exploration {
  readonly positions: readonly Reached[];
  /** Those from which a win was found. */
  readonly winnable: ReadonlySet<Reached>;
  /** Whether there are no other positions, so that the rest are certainly lost. */
  readonly isComplete: boolean;
}

/** Monsters roll by the number of the move, so each position is tried with this many rolls. */
const ROLLS = 3;

export function typed(state: AdventureState, line: string, setting: Setting): AdventureState {
  const events = adventure.decide(line, state, setting);
  return events.reduce((next, event) => adventure.evolve(next, event, setting), state);
}

/** Types every command in every position, breadth first, until it has `most` positions. */
export function explore(
  written: WrittenWorld,
  start: AdventureState,
  setting: Setting,
  most: number,
): Exploration {
  const hasChance =
    Object.values(creaturesOf(written)).some(
      ({ wanders, steals, attacks }) => wanders || steals || attacks,
    ) || (written.rules ?? []).some(({ chance }) => chance !== undefined);
  const paces = Object.values(creaturesOf(written)).map(({ route }) => route?.every ?? 1);
  const keyOf = (state: AdventureState): string =>
    `${hasChance && state.moves % ROLLS} ${paces.map((every) => state.moves % every)} ${describe(setting.content, state)}`;
  const seen = new Map<string, Reached>([
    [keyOf(start), { state: start, commands: [], sources: [] }],
  ]);
  for (const here of seen.values()) {
    if (seen.size >= most) break;
    if (here.state.ending !== undefined) continue;
    for (const command of commandsAt(written, setting.content, here.state)) {
      const state = typed(here.state, command, setting);
      // A rule may change things without taking a move.
      if (state.moves === here.state.moves && written.rules === undefined) continue;
      const key = keyOf(state);
      const known = seen.get(key);
      if (!known) seen.set(key, { state, commands: [...here.commands, command], sources: [here] });
      else if (!hasChance || known.state.moves === state.moves) known.sources.push(here);
    }
  }
  const positions = [...seen.values()];
  const winnable = new Set(positions.filter(({ state }) => state.ending === "win"));
  for (const { sources } of winnable) for (const source of sources) winnable.add(source);
  return { positions, winnable, isComplete: !hasChance && seen.size < most };
}

const creaturesOf = ({
  monsters,
  people,
}: WrittenWorld): NonNullable<WrittenWorld["monsters"]> => ({ ...monsters, ...people });

/** What holds a thing, from the nearest outwards. */
export function holders(world: World, state: AdventureState, id: string): string[] {
  const place = placeOf({ world, state }, id);
  return world.things.has(place) ? [place, ...holders(world, state, place)] : [place];
}

/** Each verb that can change anything, with each thing nearby that the file makes it fit. */
function* commandsAt(written: WrittenWorld, world: World, state: AdventureState): Iterable<string> {
  const whereIs = (id: string): string | undefined => holders(world, state, id).at(-1);
  const near = <Entry>(kind: string, section?: Record<string, Entry>): [string, Entry][] =>
    Object.entries(section ?? {}).filter(
      ([id]) =>
        ["player", state.room].includes(whereIs(`${kind}:${id}`) ?? "") ||
        holders(world, state, `${kind}:${id}`).includes("door:gate"),
    );
  const objects = near("object", written.objects);
  const carried = objects.map(([id]) => id).filter((id) => whereIs(`object:${id}`) === "player");

  yield "wait";
  if (state.menu) yield* ["1", "2"];
  if (JSON.stringify(written.rules ?? "").includes("{code}")) {
    yield* [0, 1, 2, 3, 4]
      .flatMap((number) => [`dial ${number}`, `wait ${number}`])
      .concat("dial zero");
  }
  if (written.kinds) yield* ["wave", "talk to pal"];
  if (state.within) yield* ["get up", "out", "row north"];
  for (const [id, { enterable, vehicle }] of objects) {
    if (enterable || vehicle)
      yield* ["enter", "sit on", "climb", "get out of"].map((verb) => `${verb} ${id}`);
  }
  if (written.rules)
    yield* linesForRules(
      objects.map(([id]) => id),
      Object.keys(written.rooms),
    );
  for (const [id, { wearable, worn, edible, drinkable }] of objects) {
    if (wearable || worn) yield* [`wear ${id}`, `take off ${id}`];
    if (edible || drinkable) yield `${edible ? "eat" : "drink"} ${id}`;
  }
  yield* Object.keys(written.rooms[state.room.replace("room:", "")]?.exits ?? {});
  for (const [id, { light, container, surface, state: lid, enterable, vehicle }] of objects) {
    yield `take ${id}`;
    if (light) yield* [`light ${id}`, `extinguish ${id}`];
    if (container || surface || lid || enterable || vehicle) {
      yield* carried.map((thing) => `put ${thing} ${surface ? "on" : "in"} ${id}`);
    }
  }
  yield* carried.map((id) => `drop ${id}`);
  const lidded = objects.filter(([, object]) => object.state);
  for (const [id, { key }] of [...lidded, ...Object.entries(written.doors ?? {})]) {
    yield* [`open ${id}`, `close ${id}`];
    if (key && carried.includes(key)) yield* [`unlock ${id}`, `lock ${id}`];
  }
  for (const [id] of near("monster", creaturesOf(written))) {
    yield `attack ${id}`;
    for (const thing of carried) yield* [`give ${thing} to ${id}`, `attack ${id} with ${thing}`];
  }
}

/** Words that only rules care about, and other ways to put a deed, which rules can tell apart. */
function* linesForRules(things: readonly string[], rooms: readonly string[]): Iterable<string> {
  yield* ["hum", "hum loudly", "bow", "look", "inventory", "score", "take all", "go up"];
  yield* rooms.map((room) => `go ${room}`);
  for (const id of things) {
    yield* ["rub", "wipe", "grab", "examine", "discard", "wear", "open", "put", "ring"].map(
      (verb) => `${verb} ${id}`,
    );
    yield* things.filter((other) => other !== id).map((other) => `drop ${id} in ${other}`);
  }
}

/** Leaves out only what is named here, so that a new part of the state tells positions apart. */
function describe(world: World, state: AdventureState): string {
  const { conversation, journal, known, score, moves, cameFrom, shown, mentioned, ...lasting } =
    state;
  const { places, contents, openings, lights, wounds, ...rest } = lasting;
  const now = { world, state };
  return JSON.stringify([
    rest,
    world.rules.size > 0 && [...world.rooms.keys()].map((id) => HashSet.has(known, id)),
    [...world.things.keys()].map((id) => [placeOf(now, id), openingOf(now, id), isLit(now, id)]),
    [...world.monsters.keys()].map((id) => woundsOf(now, id)),
  ]);
}
