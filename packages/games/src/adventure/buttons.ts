import type { Button, ButtonGroup, Display, Page, Setup } from "@ludolog/core";
import { rowsOf, stressed } from "@ludolog/core";
import { capital } from "./messages/blanks.ts";
import { Voice } from "./messages/voice.ts";
import { shownExits } from "./model/exits.ts";
import type { AdventureState, Situation } from "./model/state.ts";
import { DIRECTIONS } from "./model/words.ts";
import type { World } from "./model/world.ts";
import { choicesOnOffer } from "./rules/menus.ts";

const ACTIONS: readonly Button[] = [
  { input: "look", label: "Look" },
  { input: "inventory", label: "Inventory" },
  { input: "hint", label: "Hint" },
];

const RESTART: Button = { input: "restart", label: "Restart", tone: "accent" };

function exitButtons(now: Situation): Button[] {
  return shownExits(now).map(({ way, label }) => ({
    // A way such as "score" or "back" would be another command on its own.
    input: DIRECTIONS.has(way) ? way : `go ${way}`,
    label: capital(label),
    tone: "accent",
  }));
}

function choiceButtons(now: Situation): Button[] {
  const voice = new Voice(now);
  return choicesOnOffer(now).map(({ caught, label }, at) => ({
    input: String(at + 1),
    // A label can't show stress, so it goes without the stars.
    label: rowsOf([stressed(voice.about(caught, label))])
      .flat()
      .map(({ text }) => text)
      .join(""),
    tone: "accent",
  }));
}

function buttons(state: AdventureState, { content: world }: Setup<World, unknown>): ButtonGroup[] {
  if (state.ending !== undefined) return [{ name: "Actions", buttons: [RESTART] }];
  const choices = choiceButtons({ world, state });
  return [
    ...(choices.length > 0 ? [{ name: "Choices", buttons: choices }] : []),
    { name: "Exits", buttons: exitButtons({ world, state }) },
    { name: "Actions", buttons: ACTIONS },
  ];
}

function display({ score, moves }: AdventureState, { content }: Setup<World, unknown>): Display {
  const most = content.mostPoints;
  const points =
    most > 0 ? [{ name: "Score", value: `${score}/${most}`, tone: "accent" } as const] : [];
  return { title: content.title, scores: [...points, { name: "Moves", value: moves }] };
}

export const page: Page<AdventureState, World> = {
  icon: [
    { path: "M12 2.5a9.5 9.5 0 1 0 .01 0", fill: "#fbf3dc", stroke: "#c8901a" },
    { path: "m16.8 7.2-3.2 6.4-3.2-3.2z", fill: "#dd5a48" },
    { path: "m7.2 16.8 3.2-6.4 3.2 3.2z", fill: "#4b6478" },
    { path: "M12 4.5v1M12 18.5v1M4.5 12h1M18.5 12h1", stroke: "#b39b62", width: 0.8 },
  ],
  buttons,
  display,
};
