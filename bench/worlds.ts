/** The adventure worlds that the benchmarks load, walk about in and solve. */

import { chanceFrom } from "../packages/core/src/chance.ts";

export interface LargeWorld {
  readonly text: string;
  /** A walk that ends as it began, so that it can be repeated. Every command takes a move. */
  readonly commands: readonly string[];
}

const MONSTERS = 5;
const COLOURS = ["red", "green", "blue", "white", "black", "grey", "gold"];
const NOUNS = ["stone", "shell", "feather", "bead", "button"];

const count = (length: number): number[] => Array.from({ length }, (_, index) => index);

/** A ring of `size` rooms with one object in each, and five monsters whatever the size. */
export function largeWorld(size: number): LargeWorld {
  const nameOf = (index: number): string =>
    `${COLOURS[index % COLOURS.length]} ${NOUNS[index % NOUNS.length]}`;
  const text = [
    `title: Ring of ${size}`,
    "start: r0",
    "carry: 10",
    "rooms:",
    ...count(size).flatMap((index) => [
      `  r${index}:`,
      `    name: Room ${index}`,
      `    description: This is room ${index} of a long, curving corridor.`,
      `    exits: {east: r${(index + 1) % size}, west: r${(index + size - 1) % size}}`,
    ]),
    "objects:",
    ...count(size).map((index) => `  o${index}: {name: ${nameOf(index)}, in: r${index}}`),
    "monsters:",
    ...count(MONSTERS).map(
      (index) => `  m${index}: {name: rat, in: r${index % size}, wanders: 0.5}`,
    ),
    "",
  ].join("\n");
  const stretch = count(Math.min(size, 20));
  const commands = [
    ...stretch.flatMap((index) => [`take the ${nameOf(index)}`, "look", "drop it", "go east"]),
    ...stretch.map(() => "w"),
  ];
  return { text, commands };
}

const [WINGS, WING_COLUMNS, WING_ROWS] = [5, 4, 4];
const WING_ROOMS = WING_COLUMNS * WING_ROWS;

/**
 * 80 rooms and 12 objects: five wings of 4 by 4 rooms in a row. Each gate needs keys from the wing
 * before it, and turns back a player who carries a lodestone, which the gate before has needed.
 * The player can carry only four things, and the last exit needs a relic from the first wing.
 */
export function solverPuzzle(): string {
  const room = (wing: number, place: number): string => `r${wing * WING_ROOMS + place}`;
  const last = WING_ROOMS - 1;
  const gate = (wing: number): string => {
    const isFinal = wing === WINGS - 1;
    const needs = isFinal ? `key${wing}, relic, crown` : `key${wing}, stone${wing}`;
    const onward = `{to: ${isFinal ? room(wing, last) : room(wing + 1, 0)}, needs: [${needs}]}`;
    const back = `{to: ${room(wing, 0)}, needs: stone${wing - 1}}`;
    return wing === 0 ? onward : `[${back}, ${onward}]`;
  };
  const rooms = count(WINGS).flatMap((wing) =>
    count(WING_ROOMS).map((place) => {
      const [column, row] = [place % WING_COLUMNS, Math.floor(place / WING_COLUMNS)];
      const isGoal = wing === WINGS - 1 && place === last;
      const step = (way: string, to: number, exists: boolean): string[] =>
        exists && !(wing === WINGS - 1 && to === last) ? [`${way}: ${room(wing, to)}`] : [];
      const exits = [
        ...step("north", place - WING_COLUMNS, row > 0),
        ...step("south", place + WING_COLUMNS, row < WING_ROWS - 1),
        ...step("west", place - 1, column > 0),
        ...step("east", place + 1, column < WING_COLUMNS - 1),
        ...(place === 0 && wing > 0 ? [`down: ${room(wing - 1, last - 1)}`] : []),
        ...(place === last - 1 ? [`up: ${gate(wing)}`] : []),
      ];
      const rest = isGoal ? "ends: win" : `exits: {${exits.join(", ")}}`;
      return `  ${room(wing, place)}: {name: Wing ${wing} room ${place}, ${rest}}`;
    }),
  );
  const objects = count(WINGS).flatMap((wing) => [
    `  key${wing}: {name: ${COLOURS[wing]} key, in: ${room(wing, 3)}}`,
    `  stone${wing}: {name: ${COLOURS[wing]} lodestone, in: ${room(wing, 12)}}`,
  ]);
  return [
    ...["title: Five Wings", "start: r0", "carry: 4", "rooms:", ...rooms, "objects:", ...objects],
    `  relic: {name: relic, in: ${room(0, 6)}}`,
    `  crown: {name: crown, in: ${room(2, 9)}}`,
    "",
  ].join("\n");
}

/** A square of rooms with a pebble in each and a thief for each hundred. The key is in a far corner. */
export function thievesWorld(side: number): string {
  const dice = chanceFrom(1)("thieves");
  const cells = count(side).flatMap((y) => count(side).map((x) => [x, y] as const));
  const rooms = cells.map(([x, y]) => {
    const ways = { north: [x, y - 1], south: [x, y + 1], east: [x + 1, y], west: [x - 1, y] };
    const exits = Object.entries(ways)
      .filter(([, to]) => to.every((at) => at >= 0 && at < side))
      .map(([way, to]) => `${way}: r${to.join("_")}`);
    if (x === side - 1 && y === side - 1) exits.push("up: {to: end, needs: key}");
    return `  r${x}_${y}: {name: Room ${x} ${y}, exits: {${exits.join(", ")}}}`;
  });
  const thieves = count(Math.ceil(cells.length / 100)).map(
    (index) =>
      `  t${index}: {name: thief, in: r${dice.pick(cells).join("_")}, wanders: 0.5, steals: 0.3}`,
  );
  return [
    ...["title: Thieves", "start: r0_0", "rooms:", "  end: {name: End, ends: win}", ...rooms],
    ...["objects:", `  key: {name: key, in: r0_${side - 1}}`],
    ...cells.map(([x, y]) => `  o${x}_${y}: {name: pebble, in: r${x}_${y}}`),
    ...["monsters:", ...thieves, ""],
  ].join("\n");
}

/**
 * A ring of rooms, with boxes and thieves spread evenly, that takes a search its whole budget: the
 * way out needs a door to be both open and shut, which only trying everything would show.
 */
export function endlessWorld(rooms: number, boxes: number, thieves: number): string {
  const out = "[{to: r0, carry: 0}, {to: r0, door: gate}, {to: end, door: gate}]";
  return [
    ...["title: Endless", "start: r0", "carry: 5", "doors: {gate: {name: gate}}", "rooms:"],
    "  end: {name: End, ends: win}",
    ...count(rooms).map((index) => {
      const exits = `east: r${(index + 1) % rooms}, west: r${(index + rooms - 1) % rooms}`;
      return `  r${index}: {name: Room, exits: {${exits}${index === 0 ? `, out: ${out}` : ""}}}`;
    }),
    "objects:",
    ...count(boxes).map((index) => `  o${index}: {name: box, in: r${index % rooms}, state: open}`),
    "monsters:",
    ...count(thieves).map(
      (index) => `  t${index}: {name: thief, in: r${index % rooms}, wanders: 0.5, steals: 0.3}`,
    ),
    "",
  ].join("\n");
}

/** Six rooms, 17 objects and 25 rules. The shortest win takes 30 moves, and the tide comes at `tide`. */
export const timedPuzzle = (tide = 34): string => `title: The Tide Mill
start: quay
carry: 4
vars: {time: 0, turns: 0, oiled: false, belted: false, drained: false, fed: false, read: false, lit: false}
rooms:
  quay: {name: Quay, exits: {north: yard}}
  yard: {name: Yard, exits: {south: quay, east: shed, north: {to: mill, door: gate}}}
  shed: {name: Shed, exits: {west: yard}}
  mill: {name: Mill, exits: {south: yard, up: {to: loft, if: ladder in mill}, down: {to: race, if: drained}}}
  loft: {name: Loft, exits: {down: mill}}
  race: {name: Race, dark: not lit, exits: {up: mill}}
doors:
  gate: {name: gate, state: locked, key: key}
objects:
  boat: {name: boat, in: quay, fixed: true}
  fish: {name: fish, in: quay}
  net: {name: net, in: quay}
  cat: {name: cat, in: yard, fixed: true}
  key: {name: key, in: nowhere}
  bucket: {name: bucket, in: yard, container: true}
  ladder: {name: ladder, in: shed, weight: 2}
  oil: {name: oil, in: shed}
  rake: {name: rake, in: shed}
  wheel: {name: wheel, in: mill, fixed: true}
  lever: {name: lever, in: mill, fixed: true}
  sack: {name: sack, in: mill}
  belt: {name: belt, in: loft}
  ledger: {name: ledger, in: loft}
  candle: {name: candle, in: loft}
  safe: {name: safe, in: race, fixed: true}
  deeds: {name: deeds, in: nowhere}
rules:
  - {command: feed cat, if: carrying fish, do: [set fed, move fish to nowhere, move key to here]}
  - {command: feed cat, say: You have nothing that it wants.}
  - {command: eat fish, do: move fish to nowhere}
  - {command: take cat, say: It scratches.}
  - {command: oil wheel, if: carrying oil, do: [set oiled, move oil to nowhere]}
  - {command: oil lever, if: carrying oil, do: move oil to nowhere}
  - {command: fit belt, if: [carrying belt, at mill], do: [set belted, move belt to nowhere]}
  - {command: turn wheel, if: not oiled, say: It is rusted fast.}
  - {command: turn wheel, if: not belted, say: It spins idly.}
  - {command: turn wheel, if: turns < 3, do: add 1 to turns}
  - {command: turn wheel, do: set turns to 0}
  - {command: pull lever, if: turns = 3, do: set drained}
  - {command: pull lever, do: [clear belted, set turns to 0]}
  - {after: read ledger, do: set read}
  - {command: light candle, if: carrying candle, do: set lit}
  - {after: drop candle, do: clear lit}
  - {command: dial safe, if: read, once: true, do: move deeds to player}
  - {command: dial safe, say: Nothing comes of it.}
  - {command: cast net, if: at quay, do: move net to nowhere}
  - {command: rake *, if: carrying rake, say: You find nothing.}
  - {command: row boat, if: carrying deeds, do: win}
  - {command: row boat, do: lose}
  - {do: add 1 to time}
  - {if: time = ${tide - 5}, say: The tide has turned.}
  - {if: time >= ${tide}, do: lose}
`;
