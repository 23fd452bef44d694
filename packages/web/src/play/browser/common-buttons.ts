/** The buttons for what the engine gives every game. */
import { type Button, type ButtonGroup, type Game, questionIn, type Session } from "@ludolog/core";

/** The page finishes this line in the box, and doesn't send it. */
export const NOTE = ":note ";

const capital = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

export function toolsOf({ game, awaited }: Session): ButtonGroup {
  const question = questionIn(awaited);
  const commands: Button[] = [
    { input: ":undo", label: "Undo" },
    ...(game.commands?.hint ? [{ input: ":hint", label: "Hint" }] : []),
    ...(game.history ? [{ input: ":history", label: "History" }] : []),
    { input: ":help", label: "Help" },
  ];
  return {
    name: "Tools",
    buttons: [
      // A question would take a command for its answer.
      ...commands.map((command) => ({ ...command, disabled: question !== undefined })),
      { input: NOTE, label: "Note", disabled: question?.askedBy === "engine" },
    ],
  };
}

/** Those that are wanted less often, and so are in the menu. */
export function rareCommandsOf({
  commands = {},
  cheat,
}: Game): Required<Pick<Button, "input" | "label">>[] {
  return [
    { input: ":redo", label: "Redo" },

    ...(cheat ? [{ input: ":cheat", label: "Cheat" }] : []),
    { input: ":save", label: "Save report" },
    { input: ":quit", label: "Leave" },
    ...Object.entries(commands)
      .filter(([name]) => name !== "hint")
      .map(([name, { about }]) => ({ input: `:${name}`, label: about.replace(/\.$/, "") })),
  ];
}

/** The game's own buttons, or the answers to the engine's question while it saves. */
export function buttonsOf({ game, state, context, awaited }: Session): readonly ButtonGroup[] {
  const question = questionIn(awaited);
  if (question?.askedBy !== "engine")
    return [...(game.page?.buttons?.(state, context) ?? []), namedKeys(game)];
  const { cancel = "" } = question;
  const agree = cancel === "" ? { input: `${game.about.name}.txt` } : { input: "y", label: "Yes" };
  return [
    {
      name: "Answers",
      buttons: [
        { ...agree, tone: "accent" },
        { input: cancel, label: "Cancel" },
      ],
    },
  ];
}

/** A phone has none of these keys. */
function namedKeys({ screen }: Game): ButtonGroup {
  const buttons = Object.entries(screen?.keys ?? {}).map(([key, input]) => ({
    input,
    label: capital(key),
  }));
  return { name: "Keys", buttons };
}
