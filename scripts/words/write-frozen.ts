import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

/**
 * Writes the files (text by path) that do not exist yet. If any existing file differs it writes
 * nothing and returns the paths of those that do.
 */
export function writeFrozen(files: ReadonlyMap<string, string>): string[] {
  const conflicts = [...files]
    .filter(([path, text]) => existsSync(path) && readFileSync(path, "utf8") !== text)
    .map(([path]) => path);
  if (conflicts.length > 0) return conflicts;

  for (const [path, text] of files) {
    if (existsSync(path)) continue;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  return [];
}
