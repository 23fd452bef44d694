/** What a page's player can press. All of it follows from what they have been told. */

import type { Button, ButtonGroup, Phrase, Setup } from "@ludolog/core";
import { capital, rowsOf, stressed } from "@ludolog/core";
import { Voice } from "./messages/voice.ts";
import { shownExits } from "./model/exits.ts";
import type { Id } from "./model/ids.ts";
import { isA, PLAYER } from "./model/ids.ts";
import { inScope, isListed } from "./model/senses.ts";
import type { AdventureState, Situation } from "./model/state.ts";
import { isLit, isWorn, placeOf } from "./model/state.ts";
import { DIRECTIONS, pluralOf } from "./model/words.ts";
import type { World } from "./model/world.ts";
import { fileUnder, thingOf } from "./model/world.ts";
import { choicesOnOffer } from "./rules/menus.ts";

/** Each way's label, in its place. */
const COMPASS: readonly (readonly (readonly [way: string, label: string] | undefined)[])[] = [
  [
    ["northwest", "NW"],
    ["north", "N"],
    ["northeast", "NE"],
    ["up", "Up"],
  ],
  [["west", "W"], undefined, ["east", "E"], undefined],
  [
    ["southwest", "SW"],
    ["south", "S"],
    ["southeast", "SE"],
    ["down", "Dn"],
  ],
];

const POINTS: ReadonlyMap<string, Button> = new Map(
  COMPASS.flatMap((points, row) =>
    points.flatMap((point, column): [string, Button][] => {
      if (point === undefined) return [];
      const [way, label] = point;
      return [
        [way, { input: way, label, name: capital(way), tone: "accent", at: { row, column } }],
      ];
    }),
  ),
);

const ACTIONS: readonly Button[] = [
  { input: "look", label: "Look" },
  { input: "inventory", label: "Inventory" },
  { input: "hint", label: "Hint" },
];

const AFTER_ENDING: readonly Button[] = [
  { input: ":undo", label: "Undo", tone: "accent" },
  { input: "restart", label: "Restart", tone: "accent" },
];

function exitGroups(now: Situation): ButtonGroup[] {
  const exits = shownExits(now);
  const others = exits
    .filter(({ way }) => !POINTS.has(way))
    .map(
      ({ way, label }): Button => ({
        // A way such as "score" or "back" would be another command on its own.
        input: DIRECTIONS.has(way) ? way : `go ${way}`,
        label: capital(label),
        tone: "accent",
      }),
    );
  const compass = {
    name: "Exits",
    buttons: exits.flatMap(({ way }) => POINTS.get(way) ?? []),
    size: { rows: 3, columns: 4 },
  };
  const hasCompass = [...POINTS.keys()].some((way) => now.world.ways.has(way));
  return hasCompass
    ? [compass, { name: "Other exits", buttons: others }]
    : [{ name: "Exits", buttons: others }];
}

function choiceButtons(now: Situation): Button[] {
  const voice = new Voice(now);
  return choicesOnOffer(now).map(({ caught, label }, at) => ({
    input: String(at + 1),
    label: unstressed(voice.about(caught, label)),
    tone: "accent",
  }));
}

/** A label can't show stress, so it goes without the stars. */
export function unstressed(text: string): string {
  return rowsOf([stressed(text)])
    .flat()
    .map((span) => span.text)
    .join("");
}

export function buttons(
  state: AdventureState,
  { content: world }: Setup<World, unknown>,
): ButtonGroup[] {
  if (state.ending !== undefined) return [{ name: "Actions", buttons: AFTER_ENDING }];
  return [
    { name: "Choices", buttons: choiceButtons({ world, state }) },
    ...exitGroups({ world, state }),
    { name: "Actions", buttons: ACTIONS },
  ];
}

/** Those that a description of the room or an inventory would name. */
function listedThings(now: Situation): Id[] {
  const doors = shownExits(now).flatMap(({ choices }) => choices.flatMap(({ door }) => door ?? []));
  const things = inScope(now).filter((id) => isA("object", id) || isA("monster", id));
  return [...things.filter((id) => isListed(now, id)), ...doors];
}

/** They differ only by what the player can see, since a verb that is offered only where it works gives a puzzle away. */
function verbsFor(now: Situation, name: string, alike: readonly Id[]): Button[] {
  const on = (verb: string): Button => ({ input: `${verb} ${name}`, label: capital(verb) });
  const begin = (verb: string, link: string): Button => ({
    input: `${verb} ${name} ${link} `,
    label: `${capital(verb)} ${link}…`,
    unfinished: true,
  });
  if (alike.some((id) => isA("monster", id)))
    return [on("examine"), on("talk to"), begin("ask", "about"), on("attack")];
  const held = alike.filter((id) => placeOf(now, id) === PLAYER).length;
  return [
    on("examine"),
    ...(held < alike.length ? [on("take")] : []),
    ...(held > 0 ? [on("drop")] : []),
    ...["open", "close", "read"].map(on),
    ...(held > 0
      ? [
          on(alike.some((id) => isLit(now, id)) ? "put out" : "light"),
          on(alike.some((id) => isWorn(now, id)) ? "remove" : "wear"),
          on("eat"),
          begin("put", "in"),
          begin("put", "on"),
          begin("give", "to"),
        ]
      : [on("push"), on("pull"), begin("unlock", "with")]),
  ];
}

export function phrases(
  state: AdventureState,
  { content: world }: Setup<World, unknown>,
): Phrase[] {
  if (state.ending !== undefined) return [];
  const now = { world, state };
  const byName = new Map<string, Id[]>();
  for (const id of listedThings(now)) fileUnder(byName, thingOf(world, id).name, id);
  return [...byName].flatMap(([name, alike]) => {
    const buttons = verbsFor(now, name, alike);
    const plurals = alike.slice(1, 2).map((id) => thingOf(world, id).plural ?? pluralOf(name));
    return [name, ...plurals].map((text) => ({ text, buttons }));
  });
}
