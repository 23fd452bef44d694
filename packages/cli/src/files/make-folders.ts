import { existsSync, mkdirSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { flushFolder } from "./flush.ts";

/** Makes a folder and any that are missing above it, so that they outlast a power cut. */
export function makeFolders(path: string, mode?: number): void {
  const missing: string[] = [];
  for (let at = resolve(path); !existsSync(at) && at !== dirname(at); at = dirname(at)) {
    missing.push(at);
  }
  mkdirSync(path, { recursive: true, mode });
  for (const folder of missing) flushFolder(dirname(folder));
}
