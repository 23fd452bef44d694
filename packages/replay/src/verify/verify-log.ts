import {
  bad,
  crashIn,
  type FoldedTurn,
  type Game,
  type GameEvent,
  good,
  type LogText,
  readLog,
  sameJson,
  takeTurn,
} from "@ludolog/core";
import { inputLine } from "../transcript/write.ts";
import { cutLineWarning, type Failure, stackOf, unusable, type Verdict } from "./verdict.ts";

/** Decides each stored input again, against the fold of the turns before it, and compares. */
export function verifyLog(text: LogText, games: readonly Game[]): Verdict {
  let failure: Failure | undefined;
  const read = readLog(text, games, {
    visit: (turn) => {
      failure ??= checkTurn(turn);
    },
  });
  const place = { file: text.name, name: text.name };
  if (read.isErr()) return { ...place, failure: failure ?? unusable(read.error) };
  const { cutLine, session } = read.value;
  if (session.turns === 0) {
    return { ...place, failure: unusable({ line: 1, message: "this log has no turns to verify" }) };
  }
  const warning = cutLine === undefined ? undefined : cutLineWarning(text.name, cutLine);
  return { ...place, failure, warning };
}

function checkTurn({ turn, line, input, events, before, rules }: FoldedTurn): Failure | undefined {
  const retaken = takeTurn(before, input);
  if (retaken.isErr()) return unusable({ line, message: retaken.error });
  const { crash, events: decided } = retaken.value;
  if (crash !== undefined) {
    const message = `the game crashes at turn ${turn}: ${crash}`;
    return { type: "crash", line, message, details: [inputLine(input), "", ...stackOf(crash)] };
  }
  // A logged crash that no longer happens has been fixed.
  if (crashIn(events) !== undefined || sameJson(events, decided)) return undefined;

  const { name, rules: today } = before.game.about;
  const listed = (facts: readonly GameEvent[]): string[] =>
    facts.map((fact) => `  ${JSON.stringify(fact)}`);
  return {
    type: "mismatch",
    line,
    message: `the events of turn ${turn} differ`,
    details: [
      inputLine(input),
      "",
      "In the log:",
      ...listed(events).map(bad),
      "Decided now:",
      ...listed(decided).map(good),
      ...(rules === today
        ? []
        : ["", `The rules of ${name} have changed since, from version ${rules} to ${today}.`]),
    ],
  };
}
