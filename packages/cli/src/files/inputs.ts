/**
 * The files that this process has read, and those that its logs name. Each reader notes its own,
 * so that no command has to list what its `-o` must spare.
 */
import { basename, dirname, resolve, win32 } from "node:path";
import { crc32 } from "node:zlib";
import { printable, printableText, type Source } from "@ludolog/core";
import { isSameFile } from "./identity.ts";

const read = new Set<string>();
const logged = { paths: new Set<string>(), names: new Set<string>(), texts: new Set<string>() };

const fingerprint = (text: string): string => `${text.length}:${crc32(text)}`;

export function noteInput(path: string): void {
  read.add(path);
}

export function noteLoggedSource(log: string, source: Source | undefined): void {
  if (source === undefined || "builtIn" in source) return;
  for (const { name, text } of "folder" in source ? source.files : [source]) {
    logged.paths.add(resolve(name)).add(resolve(dirname(log), name));
    // A log from any system: this splits at both kinds of slash.
    logged.names.add(printable(win32.basename(name)));
    logged.texts.add(fingerprint(text));
  }
}

export function isInput(path: string): boolean {
  return [...read].some((input) => isSameFile(path, input));
}

/** A log doesn't say which folder it was played in, so a like name or text counts as well. */
export function isLoggedSource(paths: readonly string[], text: string): boolean {
  return (
    logged.texts.has(fingerprint(printableText(text))) ||
    paths.some((path) => logged.names.has(printable(basename(path)))) ||
    paths.some((path) => [...logged.paths].some((named) => isSameFile(path, named)))
  );
}
