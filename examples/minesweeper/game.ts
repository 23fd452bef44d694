import {
  bad,
  event,
  type Game,
  good,
  type Line,
  type Paint,
  Schema,
  type Shape,
  type Sprite,
} from "ludolog/plugin";

const SIDE = 9;
const MINES = 10;
const COLUMNS = "abcdefghi";
const TILES = Array.from({ length: SIDE * SIDE }, (_, tile) => tile);

const Event = Schema.Union(
  event("MinesLaid", { mines: Schema.Array(Schema.Int) }),
  event("TilesDug", { tiles: Schema.Array(Schema.Int) }),
  event("FlagMoved", { tile: Schema.Int }),
  event("FieldEnded", { result: Schema.Literal("won", "lost") }),
  event("LineRefused", { reason: Schema.String }),
);
type Event = typeof Event.Type;

interface State {
  readonly mines: readonly number[];
  readonly dug: readonly number[];
  readonly flags: readonly number[];
  readonly result?: "won" | "lost";
}

const rowOf = (tile: number): number => Math.floor(tile / SIDE);
const nameOf = (tile: number): string => `${COLUMNS[tile % SIDE]}${rowOf(tile) + 1}`;
const touches = (one: number, other: number): boolean =>
  Math.abs(rowOf(one) - rowOf(other)) <= 1 && Math.abs((one % SIDE) - (other % SIDE)) <= 1;
const around = (tile: number, among: readonly number[]): number[] =>
  among.filter((other) => touches(tile, other));

/** A tile with no mine beside it opens those around it too. */
function dig(tile: number, { mines, dug }: State): Event[] {
  const opened = new Set([tile]);
  for (const next of opened) {
    if (around(next, mines).length === 0) for (const near of around(next, TILES)) opened.add(near);
  }
  const tiles = [...opened].filter((one) => !dug.includes(one));
  const events: Event[] = [{ type: "TilesDug", tiles }];
  if (mines.includes(tile)) return [...events, { type: "FieldEnded", result: "lost" }];
  const isClear = dug.length + tiles.length === TILES.length - MINES;
  return isClear ? [...events, { type: "FieldEnded", result: "won" }] : events;
}

/** All that the player may know of a tile. Both boards are drawn from this. */
function faceOf(tile: number, { mines, dug, flags, result }: State): Face {
  if (mines.includes(tile) && result === "lost") return dug.includes(tile) ? "blast" : "mine";
  if (dug.includes(tile)) return around(tile, mines).length;
  return flags.includes(tile) || result === "won" ? "flag" : "covered";
}

const square = (fill: Paint): Sprite => [{ path: "M2 2h20v20H2z", fill, stroke: fill, width: 2.4 }];
const MINE: Sprite = [
  { path: "M12 5v14M5 12h14M7 7l10 10M17 7 7 17", stroke: "heading", width: 2 },
];
const FLAG: Sprite = [{ path: "M9 19V5l8 3.5L9 12", fill: "#ffd75e", stroke: "#fff" }];
const FACES = {
  covered: { letter: "#", sprite: square("#4f86a6") },
  flag: { letter: "F", sprite: [...square("#4f86a6"), ...FLAG] },
  mine: { letter: "*", sprite: MINE },
  blast: { letter: "X", sprite: [...square("#e5533d"), ...MINE] },
};
type Face = keyof typeof FACES | number;
const VERDICTS = { won: good("Cleared!"), lost: bad("Boom!") };
const COUNT_TONES = ["accent", "good", "bad"] as const;

function spriteOf(face: Face): Sprite {
  if (typeof face !== "number") return FACES[face].sprite;
  const count: Shape = { text: String(face), fill: COUNT_TONES[face - 1] ?? "heading" };
  return face > 0 ? [count] : [];
}

function boardOf(state: State): string[] {
  const letters = TILES.map((tile) => faceOf(tile, state)).map((face) =>
    typeof face === "number" ? face || "." : FACES[face].letter,
  );
  const rows = [...COLUMNS].map((_, row) => [row + 1, ...letters.splice(0, SIDE)]);
  return [[" ", ...COLUMNS], ...rows].map((row) => row.join(" "));
}

const game: Game<State, Event> = {
  about: {
    name: "minesweeper",
    title: "Minesweeper",
    summary: "Dig every tile that hides no mine",
    rules: 1,
    help: [
      'Type a tile such as "c4" to dig it, or "flag c4". A number counts the mines around it.',
    ],
  },
  events: Event,
  initial: () => ({ mines: [], dug: [], flags: [] }),
  phase: ({ result }) => (result ? "ended" : "playing"),

  decide(line, state, { chance }) {
    const refuse = (reason: string): Event[] => [{ type: "LineRefused", reason }];
    const [, flag, name] = /^(flag +)?(.*)$/.exec(line.toLowerCase()) ?? [];
    const tile = TILES.find((one) => nameOf(one) === name);
    if (state.result) return refuse("The game is over.");
    if (tile === undefined) return refuse("Name a tile from a1 to i9.");
    if (state.dug.includes(tile)) return refuse("That tile has been dug.");
    if (flag) return [{ type: "FlagMoved", tile }];
    if (state.flags.includes(tile)) return refuse("Take its flag away first.");
    if (state.mines.length > 0) return dig(tile, state);
    // They are laid away from the first dig, so that it always opens some ground.
    const away = TILES.filter((other) => !touches(tile, other));
    const mines = chance("mines").shuffle(away).slice(0, MINES);
    return [{ type: "MinesLaid", mines }, ...dig(tile, { ...state, mines })];
  },

  evolve(state, fact) {
    const flagsBut = (tiles: readonly number[]): number[] =>
      state.flags.filter((tile) => !tiles.includes(tile));
    switch (fact.type) {
      case "MinesLaid":
        return { ...state, mines: fact.mines };
      case "TilesDug":
        return { ...state, dug: [...state.dug, ...fact.tiles], flags: flagsBut(fact.tiles) };
      case "FlagMoved": {
        const had = state.flags.includes(fact.tile);
        return { ...state, flags: had ? flagsBut([fact.tile]) : [...state.flags, fact.tile] };
      }
      case "FieldEnded":
        return { ...state, result: fact.result };
      case "LineRefused":
        return state;
    }
  },

  view: (events) =>
    events.flatMap((fact): Line[] => {
      if (fact.type === "LineRefused") return [fact.reason];
      if (fact.type !== "FieldEnded") return [];
      return [fact.result === "won" ? good("Every mine is found.") : bad("That was a mine.")];
    }),
  prompt: boardOf,

  page: {
    icon: FACES.flag.sprite,
    help: () => [
      "Tap a tile to dig it. A number counts the mines around it. Press and hold, or right-click, to plant a flag.",
    ],
    display(state) {
      const { result, flags } = state;
      const face = (row: number, column: number): Face => faceOf(row * SIDE + column, state);
      const name = (row: number, column: number): string => nameOf(row * SIDE + column);
      const isOpen = (row: number, column: number): boolean =>
        result !== undefined || typeof face(row, column) === "number";
      return {
        scores: [{ name: "Mines left", value: result === "won" ? 0 : MINES - flags.length }],
        verdict: result && VERDICTS[result],
        grid: {
          rows: SIDE,
          columns: SIDE,
          tileAt: (...at) => spriteOf(face(...at)),
          labelAt: (...at) => `${name(...at)}, ${face(...at)}`,
          inputAt: (...at) => (isOpen(...at) || face(...at) === "flag" ? undefined : name(...at)),
          otherInputAt: (...at) => (isOpen(...at) ? undefined : `flag ${name(...at)}`),
        },
      };
    },
  },
};

export default game;
