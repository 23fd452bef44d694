import type { Game, GameEvent } from "../contract/game.ts";
import type { SessionEvent } from "./events.ts";
import type { Session } from "./session.ts";
import { back, forth } from "./timeline.ts";

/** A command that every game has. */
interface CommonCommand {
  readonly inputs: readonly string[];
  readonly about: string;
  decide(session: Session): readonly (SessionEvent | GameEvent)[];
}

const always = (fact: SessionEvent) => (): SessionEvent[] => [fact];

const quit: CommonCommand = {
  inputs: ["!", ":quit"],
  about: "Leave. `ludolog resume` goes on from here.",
  decide: always({ type: "session.Left" }),
};

const commonCommands: readonly CommonCommand[] = [
  quit,
  {
    inputs: ["?", ":cheat"],
    about: "Cheat: show the game's secret.",
    decide: ({ game, state, context }) => [
      { type: "session.Cheated" },
      ...game.cheat(state, context),
    ],
  },
  {
    inputs: ["*", ":history"],
    about: "Show the rounds so far.",
    decide: always({ type: "session.HistoryShown" }),
  },
  {
    inputs: ["$", ":save"],
    about: "Write the game's report to a file.",
    decide: always({ type: "session.SaveAsked" }),
  },
  {
    inputs: [":undo"],
    about: "Take back the last move.",
    decide: ({ timeline, state }): SessionEvent[] => [
      back(timeline, state)
        ? { type: "session.Undone" }
        : { type: "session.Refused", reason: "nothingToUndo" },
    ],
  },
  {
    inputs: [":redo"],
    about: "Put back a move that was undone.",
    decide: ({ timeline, state }): SessionEvent[] => [
      forth(timeline, state)
        ? { type: "session.Redone" }
        : { type: "session.Refused", reason: "nothingToRedo" },
    ],
  },
  { inputs: [":help"], about: "Show this help.", decide: always({ type: "session.HelpShown" }) },
];

const byInput = new Map(
  commonCommands.flatMap((command) => command.inputs.map((input) => [input, command] as const)),
);

export function commonCommand(line: string): CommonCommand | undefined {
  return byInput.get(line.toLowerCase());
}

export function isQuit(line: string): boolean {
  return commonCommand(line) === quit;
}

/** Every command of a game, the common ones last. */
export function commandsOf(game: Game): readonly Pick<CommonCommand, "inputs" | "about">[] {
  const own = Object.entries(game.commands ?? {});
  return [...own.map(([name, { about }]) => ({ inputs: [`:${name}`], about })), ...commonCommands];
}
