import { accent, bad, counted, dim, good, type Line } from "@ludolog/core";
import * as List from "effect/List";
import { drawDump } from "./drawing.ts";
import type { FalloutEvent, WordHinted } from "./events.ts";
import type { Clues, Denial, FalloutState } from "./state.ts";

/** It takes the row of a move's news, where there is none. */
const LEGEND = dim(
  "Likeness: letters in the right place. A bracket run, like <%;#>, removes a dud.",
);

const REFUSALS = {
  noSuchWord: "That word is not on the screen.",
  noSuchRun: "That is not a bracket run on the screen.",
} as const;

/**
 * The dump, a move's news and the prompt just fill 24 rows. So the dump is no part of the prompt,
 * where it would push help and history off the screen; each move draws it again.
 */
export function view(events: readonly FalloutEvent[], { board }: FalloutState): Line[] {
  return events.flatMap((event) => tell(event, board));
}

function tell(event: FalloutEvent, board: Clues): Line[] {
  switch (event.type) {
    case "BoardDealt":
      return [drawDump(board), ...(event.number === 1 ? [LEGEND] : [])];
    case "DumpShown":
      return [drawDump(board), LEGEND];
    case "WordDenied":
      return [
        ...(event.attemptsLeft > 0 ? [drawDump(board)] : []),
        [
          bad(`Access denied. ${event.word} has likeness ${event.likeness}.`),
          dim(` ${counted(event.likeness, "letter is", "letters are")} in the right place.`),
        ],
      ];
    case "AccessGranted":
      return [good(`Access granted! The password was ${event.password}. On to the next terminal:`)];
    case "LockedOut":
      return [bad(`Locked out. The password was ${event.password}. On to the next terminal:`)];
    case "DudRemoved":
      return [drawDump(board), good(`Dud removed: ${event.word}.`)];
    case "AttemptsRestored":
      return [drawDump(board), good("Attempts restored.")];
    case "WordRepeated":
      return [`You already tried ${event.word} (likeness ${event.likeness}). That cost nothing.`];
    case "EntryRefused":
      return [`${REFUSALS[event.reason]} That cost nothing.`];
    case "PasswordPeeked":
      return [["The password is ", accent(event.password), "."]];
    case "WordHinted":
      return [
        [accent(`Try ${event.word}.`), ` ${odds(event)}`],
        ...(event.run === undefined ? [] : [`This bracket run may help first: ${event.run}`]),
      ];
  }
}

function odds({ suspects, found, isProbe }: WordHinted): string {
  if (suspects === 1) return "It is the only word that fits what you can see.";
  const fit = isProbe
    ? `It is ruled out, but best sorts the ${suspects} words that fit`
    : `It is one of ${suspects} words that fit`;
  return found === suspects
    ? `${fit}, and leads to a sure win.`
    : `${fit}; your chance of winning is ${found} in ${suspects}.`;
}

export function recap({ board }: FalloutState): Line[] {
  return [drawDump(board)];
}

export function prompt({ board }: FalloutState): Line[] {
  const tried = board.denials.map(({ word, likeness }) => `${word} ${likeness}`);
  return [
    ...(tried.length > 0 ? [`Tried: ${tried.join(", ")}`] : []),
    `Terminal ${board.number}, ${counted(board.attemptsLeft, "attempt")} left. Type a word or a bracket run (Enter redraws).`,
  ];
}

export function history({ board, ended }: FalloutState): Line[] {
  const listDenials = (denials: readonly Denial[]): string[] =>
    denials.map(({ word, likeness }) => `  ${word}: likeness ${likeness}`);
  return [
    ...List.toArray(ended)
      .reverse()
      .flatMap(({ number, result, password, denials }) => [
        `Terminal ${number}: ${result === "won" ? "access granted" : "locked out"}. The password was ${password}.`,
        ...listDenials(denials),
      ]),
    `Terminal ${board.number}: in play.`,
    ...listDenials(board.denials),
  ];
}

export function closing({ won, lost }: FalloutState): Line[] {
  return [`Goodbye. You got into ${counted(won, "terminal")} and were locked out of ${lost}.`];
}
