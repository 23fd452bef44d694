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

export const shortcutFor = (line: string): string | undefined => SHORTCUTS.get(line.toLowerCase());
