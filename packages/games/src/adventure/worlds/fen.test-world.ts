import { reportOf, type Scenario, type ScenarioSettings, scenario } from "@ludolog/core";
import adventure from "../index.ts";
import type { AdventureEvent } from "../model/events.ts";
import type { AdventureOptions } from "../model/options.ts";
import type { AdventureState } from "../model/state.ts";
import { checkWorld } from "../survey/check.ts";

/** Three rooms in a row and a loft. Each section takes more lines, and `top` more fields. */
export interface FenExtras {
  readonly top?: string;
  readonly kinds?: readonly string[];
  readonly objects?: readonly string[];
  readonly people?: readonly string[];
  readonly rules?: readonly string[];
}

const indented = (lines: readonly string[] = []): string =>
  lines.map((line) => `\n  ${line}`).join("");

export const fenWith = ({
  top = "",
  kinds,
  objects,
  people,
  rules,
}: FenExtras): string => `title: Fen
start: lane
vars: {flood: false, asked: false, code: 0}
rooms:
  lane: {name: Lane, kind: low, exits: {north: green}}
  green: {name: Green, kind: low, exits: {south: lane, east: gate}}
  gate: {name: Gate, exits: {west: green}}
kinds:
  low: {}${indented(kinds)}
objects:
  pie: {name: pie, in: lane}${indented(objects)}
people:${indented(people)}
rules:
  - {command: pray, do: set flood, say: Rain.}${indented(rules?.map((rule) => `- {${rule}}`))}
${top}
`;

type Game = Scenario<AdventureState, AdventureEvent>;

export const fen = (extras: FenExtras, settings: ScenarioSettings<AdventureOptions> = {}): Game =>
  scenario(adventure, { ...settings, file: fenWith(extras) });

/** The reply to each line in turn, with its own lines joined by " / ". */
export function replies(start: Game, ...lines: readonly string[]): string[] {
  let game = start;
  return lines.map((line) => {
    game = game.when(line);
    return game.output.filter((row) => row !== "").join(" / ");
  });
}

export const reloaded = ({ session }: Game): Game =>
  scenario(adventure, { file: reportOf(session) ?? "" });

/** Each as "line: message". */
export const faultsIn = (text: string): string[] =>
  checkWorld({ name: "w", text }).match(
    () => [],
    (faults) => faults.map(({ line, message }) => `${line}: ${message}`),
  );
