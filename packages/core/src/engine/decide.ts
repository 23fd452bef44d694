import type { GameEvent } from "../contract/game.ts";
import { questionIn, requestIn } from "./awaited.ts";
import { commonCommand, isQuit } from "./commands.ts";
import type { SessionEvent } from "./events.ts";
import { evolveMidTurn } from "./evolve.ts";
import type { Input } from "./input.ts";
import { noteIn } from "./notes.ts";
import {
  decideFileOutcome,
  decideSaveAnswer,
  type FileOutcome,
  restartSave,
  takesAnyLine,
} from "./save-dialogue.ts";
import { PROGRESS, phaseOf, type Session } from "./session.ts";

type Events = readonly (SessionEvent | GameEvent)[];

/** The events that an input leads to: always one or more. The input has been admitted. */
export function decide(session: Session, input: Input): readonly GameEvent[] {
  const events =
    typeof input === "string" ? decideLine(session, input.trim()) : decideOther(session, input);
  if (!Array.isArray(events)) throw new TypeError("a decision must give a list of events");
  return events.length > 0 ? events : [{ type: "session.Ignored" }];
}

function decideOther(session: Session, input: Exclude<Input, string>): Events {
  const { game, state, context } = session;
  switch (input.type) {
    case "start":
      return [{ type: "session.Started" }, ...(game.start?.(state, context) ?? [])];
    case "tick":
      return [{ type: "session.Ticked" }, ...(game.clock?.decide(state, context) ?? [])];
    case "leave":
      return [{ type: "session.Left" }];
    case "resume":
      return [
        { type: "session.Resumed", rules: input.rules },
        ...restartSave(session[PROGRESS].save),
      ];
    case "window":
    case "tile":
      return [];
    case "outcome":
      return decideOutcome(session, input.outcome);
  }
}

function decideOutcome({ game, state, context, awaited }: Session, outcome: unknown): Events {
  const request = requestIn(awaited);
  if (request !== undefined && request.type !== "consultRecords") {
    // Admission has checked the outcome against this request's schema.
    return [decideFileOutcome(request, outcome as FileOutcome)];
  }
  return [
    { type: "session.RecordsConsulted" },
    ...(game.records?.decide(outcome, state, context) ?? []),
  ];
}

function decideLine(session: Session, line: string): Events {
  const { game, state, context } = session;
  const { save } = session[PROGRESS];
  if (isQuit(line)) return [{ type: "session.Left" }];
  if (save && takesAnyLine(save)) return [decideSaveAnswer(save, line)];

  const remark = decideNote(line);
  if (remark) return remark;

  const phase = phaseOf(session);
  if (phase === "askingPrivately") return [{ type: "session.AnsweredPrivately" }];
  if (phase === "asking") return game.decide(line, state, context);

  const command = commonCommand(line);
  if (command !== undefined) return command.decide(session);
  if (save) return [decideSaveAnswer(save, line)];
  if (line.startsWith(":")) return decideGameCommand(session, line.slice(1).toLowerCase());
  if (game.interpret === undefined) return game.decide(line, state, context);
  return decideParts(session, game.interpret(line, state, context));
}

function decideGameCommand({ game, state, context }: Session, name: string): Events {
  const { commands = {} } = game;
  const command = Object.hasOwn(commands, name) ? commands[name] : undefined;
  const reason = name === "note" ? "emptyNote" : "unknownCommand";
  return command?.decide(state, context) ?? [{ type: "session.Refused", reason }];
}

function decideNote(line: string): Events | undefined {
  const text = noteIn(line);
  return text === undefined ? undefined : [{ type: "session.Noted", text }];
}

/** Decides each part against the state that the last one left, while the game plays on. */
function decideParts(start: Session, parts: readonly string[]): Events {
  const events: GameEvent[] = [];
  let session = start;
  for (const [index, part] of parts.entries()) {
    const decided =
      commonCommand(part)?.decide(session) ??
      decideNote(part) ??
      session.game.decide(part, session.state, session.context);
    for (const fact of decided) events.push(fact);
    if (index === parts.length - 1) break;
    session = evolveMidTurn(session, decided);
    if (session.awaited.type !== "line" || questionIn(session.awaited)) break;
  }
  return events;
}
