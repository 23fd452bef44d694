/** Words that players of other adventures type, and the common commands that they stand for. */
const SHORTCUTS: ReadonlyMap<string, string> = new Map([
  ["undo", ":undo"],
  ["redo", ":redo"],
  ["save", ":save"],
  ["quit", ":quit"],
  ["q", ":quit"],
  ["help", ":help"],
  ["hint", ":cheat"],
  ["history", ":history"],
]);

/** Testers mark a remark with a star. A star alone is the history. */
const NOTE = /^\*\s*(\S.*)$/s;

export function shortcutFor(line: string): string | undefined {
  const remark = NOTE.exec(line)?.[1];
  return remark === undefined ? SHORTCUTS.get(line.toLowerCase()) : `:note ${remark}`;
}
