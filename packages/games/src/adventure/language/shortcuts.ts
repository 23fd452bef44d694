import { sameJson } from "@ludolog/core";
import { asWord } from "../model/rule.ts";
import type { RuleGroup } from "../model/rule-index.ts";
import type { World } from "../model/world.ts";

/** Words that players of other adventures type, and the common commands that they stand for. */
const SHORTCUTS: ReadonlyMap<string, string> = new Map([
  ["undo", ":undo"],
  ["redo", ":redo"],
  ["save", ":save"],
  ["quit", ":quit"],
  ["q", ":quit"],
  ["help", ":help"],
  ["hint", ":cheat"],
  ["hints", ":cheat"],
  ["exit game", ":quit"],
  ["history", ":history"],
]);

/** Longer ways to say one of them, with the shortcut in a group. */
const WORDY =
  /^(?:please )?(?:(save|quit)(?: (?:the |my )?game)?|(undo)(?: that|(?: (?:my |the )?last)? (?:move|turn))?|(help)(?: me)?|(?:give me a |i need (?:a )?)?(hints?|help))(?:,? please)?[.!?]*$/;

/** Testers mark a remark with a star. A star alone is the history. */
const NOTE = /^\*\s*(\S.*)$/s;

/** A world's rule for `help` takes the word, and leaves the game's own help to `:help`. */
export function inputFor(world: World, line: string): string {
  const shortcut = shortcutFor(line) ?? line;
  const isOwnHelp = ({ pattern }: RuleGroup): boolean => sameJson(pattern.terms, [asWord("help")]);
  const isTaken =
    shortcut === ":help" && line !== shortcut && world.commandRules.find(["help"]).some(isOwnHelp);
  return isTaken ? "help" : shortcut;
}

export function shortcutFor(line: string): string | undefined {
  const remark = NOTE.exec(line)?.[1];
  if (remark !== undefined) return `:note ${remark}`;
  const typed = line.toLowerCase();
  return SHORTCUTS.get(WORDY.exec(typed)?.slice(1).find(Boolean) ?? typed);
}
