import type { GameEvent } from "../contract/game.ts";
import { commonCommand, isQuit } from "./commands.ts";
import { consultation, EMPTY_DESK } from "./consultation.ts";
import type { SessionEvent } from "./events.ts";
import { evolveEvent } from "./evolve.ts";
import type { Input } from "./input.ts";
import { decideConfirmation, decideFileName, decideFileOutcome, type FileOutcome } from "./save.ts";
import { awaited, phaseOf, recordsRequest, type Session } from "./session.ts";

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
      // A path from the log may be a stranger's, so an unfinished save starts again.
      return [
        { type: "session.Resumed", rules: input.rules },
        ...(session.save === undefined ? [] : [{ type: "session.SaveAsked" }]),
      ];
    case "outcome":
      return decideOutcome(session, input.outcome);
    case "unanswered":
      return retryRequest(session);
  }
}

/** The records aren't in the log, so the nearest to the same request is one on an empty desk. */
function retryRequest(session: Session): Events {
  const request = recordsRequest(session);
  const consulted = request && consultation(session, request)(EMPTY_DESK);
  if (consulted?.isErr()) throw consulted.error;
  return [];
}

function decideOutcome(session: Session, outcome: unknown): Events {
  const { game, state, context, save } = session;
  if (recordsRequest(session) === undefined && save !== undefined && "name" in save) {
    // Admission has checked the outcome against this stage's schema.
    return [decideFileOutcome(save.name, outcome as FileOutcome)];
  }
  return [
    { type: "session.RecordsConsulted" },
    ...(game.records?.decide(outcome, state, context) ?? []),
  ];
}

function decideLine(session: Session, line: string): Events {
  const { game, state, context, save } = session;
  if (isQuit(line)) return [{ type: "session.Left" }];
  if (save?.stage === "naming") return [decideFileName(line)];

  const phase = phaseOf(session);
  if (phase === "askingPrivately") return [{ type: "session.AnsweredPrivately" }];
  if (phase === "asking") return game.decide(line, state, context);

  const command = commonCommand(line);
  if (command !== undefined) return command.decide(session);
  if (save?.stage === "confirming") return [decideConfirmation(save.name, line)];
  if (line.startsWith(":")) return decideGameCommand(session, line.slice(1).toLowerCase());
  if (game.interpret === undefined) return game.decide(line, state, context);
  return decideParts(session, game.interpret(line, state));
}

function decideGameCommand({ game, state, context }: Session, name: string): Events {
  const { commands = {} } = game;
  const command = Object.hasOwn(commands, name) ? commands[name] : undefined;
  return command?.decide(state, context) ?? [{ type: "session.Refused", reason: "unknownCommand" }];
}

/** Decides each part against the state that the last one left, while the game plays on. */
function decideParts(start: Session, parts: readonly string[]): Events {
  const events: GameEvent[] = [];
  let session = start;
  for (const [index, part] of parts.entries()) {
    const decided =
      commonCommand(part)?.decide(session) ??
      session.game.decide(part, session.state, session.context);
    for (const fact of decided) events.push(fact);
    if (index === parts.length - 1) break;
    session = decided.reduce(evolveEvent, session);
    if (awaited(session) !== "line" || phaseOf(session) !== "playing" || session.save) break;
  }
  return events;
}
