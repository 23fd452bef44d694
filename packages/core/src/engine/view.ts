import type { Game, GameEvent } from "../contract/game.ts";
import { accent, bad, dim, heading, type Line } from "../text/line.ts";
import { commandsOf } from "./commands.ts";
import { isSessionEvent, ownAmong, type SessionEvent } from "./events.ts";
import { savePrompt, viewSave } from "./save-dialogue.ts";
import { PROGRESS, type Session, sessionAt } from "./session.ts";

/** A turn's whole output, given the session after it. */
export function view(events: readonly GameEvent[], session: Session): readonly Line[] {
  const told = tell(events, session);
  return wantsPrompt(events, told) ? told.concat(prompt(session)) : told;
}

/** A turn's output without the prompt, for a screen that always shows where things stand. */
export function tell(events: readonly GameEvent[], session: Session): readonly Line[] {
  const { game, state, context } = session;
  if (!events.some(isSessionEvent)) return game.view(events, state, context);
  const own = ownAmong(events);
  const story = own.length > 0 ? game.view(own, state, context) : [];
  const notes = events.filter(isSessionEvent).flatMap((fact) => viewSessionEvent(fact, session));
  return events[0]?.type === "session.Started" ? notes.concat(story) : story.concat(notes);
}

function wantsPrompt(events: readonly GameEvent[], told: readonly Line[]): boolean {
  // Under the rules of its day, a stored turn may have finished a game that would now stay open.
  if (events.at(-1)?.type === "session.Finished") return false;
  switch (events[0]?.type) {
    case "session.Crashed":
      return false;
    case "session.Ticked":
      return told.length > 0;
    case "session.Resumed":
      // The recap belongs to one run, not to the log; but a save that starts again is news.
      return events.length > 1;
    default:
      return true;
  }
}

export function prompt(session: Session): readonly Line[] {
  const { game, state, context, awaited } = session;
  if (awaited.type !== "line") return [];
  const { save } = session[PROGRESS];
  return save === undefined ? (game.prompt?.(state, context) ?? []) : savePrompt(save);
}

/** Where things stand, for a player who is coming back. */
export function recap(session: Session): readonly Line[] {
  const progress = session[PROGRESS];
  // The resume itself asks again for the name of a save that was under way.
  if (progress.save !== undefined) return scene(session);
  const returned = sessionAt(session, session.turns, { ...progress, presence: "present" });
  return scene(session).concat(prompt(returned));
}

function scene({ game, state, context }: Session): readonly Line[] {
  return game.recap?.(state, context) ?? [];
}

const REFUSALS = {
  nothingToUndo: "There is no move to undo.",
  nothingToRedo: "There is no move to redo.",
  unknownCommand: "There is no such command. :help lists them.",
  notYesOrNo: "Please answer y or n.",
  emptyNote: "Type your remark after :note, on the same line.",
  noCheat: "This game has no secret to show.",
  gameOver: "The game is over.",
} as const;

function viewSessionEvent(fact: SessionEvent, session: Session): readonly Line[] {
  const { game, state, context, seed } = session;
  switch (fact.type) {
    case "session.Started":
      return [
        heading(`Welcome to ${game.about.title}.`),
        dim(`Commands: ${[...shortcutsOf(game), ":undo", ":help"].join(", ")}`),
        `Seed: ${seed}`,
      ];
    case "session.Left":
      return game.closing?.(state, context) ?? ["Goodbye."];
    case "session.HistoryShown":
      return game.history?.(state, context) ?? ["This game keeps no history."];
    case "session.HelpShown":
      return helpLines(game, game.about.help);
    case "session.Noted":
      return [dim("Noted. It is in the log, for the game's author.")];
    case "session.Undone":
      return ["Move undone.", ...scene(session)];
    case "session.Redone":
      return ["Move redone.", ...scene(session)];
    case "session.Refused":
      return [REFUSALS[fact.reason]];
    case "session.Crashed":
      return [bad(`The game crashed: ${fact.message}`)];
    case "session.Resumed":
    case "session.Ticked":
    case "session.Finished":
    case "session.Cheated":
    case "session.AnsweredPrivately":
    case "session.RecordsConsulted":
    case "session.Ignored":
      return [];
    default:
      return viewSave(fact);
  }
}

/** The one-key commands that a game offers, as in "? cheat". */
export function shortcutsOf({ cheat, history }: Game): string[] {
  return [...(cheat ? ["? cheat"] : []), ...(history ? ["* history"] : []), "$ save", "! quit"];
}

export function helpLines(game: Game, paragraphs: readonly string[]): readonly Line[] {
  return [
    heading(game.about.title),
    ...paragraphs,
    "",
    ...commandsOf(game).map(({ inputs, about }) => [
      "  ",
      accent(inputs.join(" ").padEnd(12)),
      about,
    ]),
    "",
  ];
}
