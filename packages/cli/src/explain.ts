/** The wording of errors, which stay tagged until they get here. */
import { describeProblem, type LogFault } from "@ludolog/core";
import { builtInGames } from "@ludolog/games/built-in";
import type { Unusable } from "./exit.ts";

export function describeUnusable(error: Unusable): string {
  switch (error._tag) {
    case "BadInput": {
      const { fault } = error;
      return typeof fault === "string" ? fault : [fault].flat().map(describeProblem).join("\n");
    }
    case "ShellFailure":
      return `${error.place}: can't ${error.action}: ${error.reason}`;
    default:
      return describeProblem({ ...error, message: explain(error) });
  }
}

/** Why a log doesn't open, and what to do about it on the command line. */
export function explain(fault: LogFault): string {
  switch (fault._tag) {
    case "NewerFormat":
      return `${fault.message}; upgrade Ludolog`;
    case "NewerRules": {
      const owner = Object.hasOwn(builtInGames, fault.game)
        ? "Ludolog"
        : `the ${fault.game} plugin`;
      return `${fault.message}; upgrade ${owner}`;
    }
    case "UnknownGame":
      return `${fault.message}; load another with --plugin`;
    case "BadTurn": {
      const { message, lastSoundTurn: turn } = fault;
      return turn === undefined
        ? message
        : `${message}\nThe part before it still opens with replay --until ${turn} or resume --at ${turn}.`;
    }
    case "NotALog":
    case "BadHeader":
      return fault.message;
  }
}
