/** The buttons that a page shows: the game's own, and those for what the engine gives every game. */

import type { Game } from "../contract/game.ts";
import type { Button, ButtonGroup } from "../contract/page.ts";
import { capital } from "../text/phrases.ts";
import type { Question } from "./awaited.ts";
import { questionIn } from "./awaited.ts";
import type { Session } from "./session.ts";
import { PROGRESS } from "./session.ts";

const UNDO = ":undo";
/** How many of a game's own commands are always in view. */
const COMMANDS_IN_VIEW = 2;

const canUndo = ({ [PROGRESS]: { timeline } }: Session): boolean => timeline.undoable > 0;

function ownCommands({ commands = {} }: Game): Button[] {
  return Object.entries(commands).map(([name, { label = capital(name) }]) => ({
    input: `:${name}`,
    label,
  }));
}

/** The game's own, or the answers to the engine's question while it saves. */
export function buttonsOf(session: Session): readonly ButtonGroup[] {
  const { game, state, context, awaited } = session;
  const question = questionIn(awaited);
  if (question?.askedBy === "engine") return [answersTo(question, session)];
  const groups = [...(game.page?.buttons?.(state, context) ?? []), namedKeys(game)];
  // While the game asks, the line is its own to make sense of.
  if (question || canUndo(session)) return groups;
  const unlessUndo = (button: Button): Button =>
    button.input === UNDO ? { ...button, disabled: true } : button;
  return groups.map((group) => ({ ...group, buttons: group.buttons.map(unlessUndo) }));
}

function answersTo({ cancel = "" }: Question, { game, state, context }: Session): ButtonGroup {
  const name = `${game.page?.display?.(state, context).title ?? game.about.name}.txt`;
  const agree = cancel === "" ? { input: name } : { input: "y", label: "Yes" };
  return {
    name: "Answers",
    buttons: [
      { ...agree, tone: "accent" },
      { input: cancel, label: "Cancel" },
    ],
  };
}

/** A phone has none of these keys. */
function namedKeys({ screen }: Game): ButtonGroup {
  const keys = Object.entries(screen?.keys ?? {});
  return { name: "Keys", buttons: keys.map(([key, input]) => ({ input, label: capital(key) })) };
}

/** The commands that are always in view, but for those that `shown` has already. */
export function toolsOf(session: Session, shown: readonly ButtonGroup[]): ButtonGroup {
  const isShown = ({ input }: Button): boolean =>
    shown.some(({ buttons }) => buttons.some((button) => button.input === input));
  const tools = [
    { input: UNDO, label: "Undo", disabled: !canUndo(session) },
    ...ownCommands(session.game).slice(0, COMMANDS_IN_VIEW),
  ];
  // A question would take a command for its answer.
  const isAsking = questionIn(session.awaited) !== undefined;
  return { name: "Tools", buttons: isAsking ? [] : tools.filter((tool) => !isShown(tool)) };
}

/** Those that are wanted less often. */
export function otherCommandsOf({ game, awaited, [PROGRESS]: { timeline } }: Session): Button[] {
  const question = questionIn(awaited);
  const commands: Button[] = [
    { input: ":redo", label: "Redo", disabled: timeline.redoable === 0 },
    ...(game.history ? [{ input: ":history", label: "History" }] : []),
    ...ownCommands(game).slice(COMMANDS_IN_VIEW),
    ...(game.cheat ? [{ input: ":cheat", label: "Cheat" }] : []),
    { input: ":save", label: game.file?.loadsReport ? "Save" : "Save report" },
  ];
  return [
    ...commands.map((command) => (question ? { ...command, disabled: true } : command)),
    { input: ":note ", label: "Note", unfinished: true, disabled: question?.askedBy === "engine" },
    { input: ":quit", label: "Leave" },
  ];
}

/** What the button for this line is called, so that an echo shows what was pressed. */
export function labelOf(before: Session, line: string): string | undefined {
  const own = buttonsOf(before);
  const all = [...own, toolsOf(before, own), { buttons: otherCommandsOf(before) }];
  const pressed = all.flatMap(({ buttons }) => buttons).find(({ input }) => input === line);
  const label = pressed?.name ?? pressed?.label;
  return label?.toLowerCase() === line.toLowerCase() ? undefined : label;
}
