import { statSync } from "node:fs";
import { resolve } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { type FileReader, type Problem, startsLikeLog } from "@ludolog/core";
import { err, ok, Result } from "neverthrow";
import { chunksOf, NOT_TEXT } from "./chunks.ts";
import { reasonOf } from "./system-error.ts";

export const MEBIBYTE = 2 ** 20;
export const GAME_FILE_LIMIT = 64 * MEBIBYTE;
export const TRANSCRIPT_LIMIT = 256 * MEBIBYTE;

export interface TextFile {
  readonly bytes: Buffer;
  readonly text: string;
}

export const readBytes = Result.fromThrowable((path: string, limit: number): Buffer => {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for (const chunk of chunksOf(path)) {
    size += chunk.length;
    if (size > limit) throw new Error(`it is larger than the limit of ${limit / MEBIBYTE} MiB`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}, reasonOf);

/** Gives the reason if the file can't be read as text. */
export function readTextFile(path: string, limit: number): Result<TextFile, string> {
  return readBytes(path, limit).andThen((bytes) => {
    const text = legacyHookDecode(bytes);
    return text.includes("\0") ? err(NOT_TEXT) : ok({ bytes, text });
  });
}

export const isFolder = (path: string): boolean =>
  Result.fromThrowable(() => statSync(path).isDirectory())().unwrapOr(false);

function notOurOwnKind(text: string): Result<string, string> {
  if (startsLikeLog(text)) return err("it is a log, which `ludolog resume` opens");
  if (/^\$ ludolog play /m.test(text))
    return err("it is a transcript, which `ludolog verify` runs");
  return ok(text);
}

/** Reads a game's files, relative to a folder. */
export function diskReader(base = "."): FileReader {
  return {
    isFolder: (name) => isFolder(resolve(base, name)),
    read: (name) =>
      readTextFile(resolve(base, name), GAME_FILE_LIMIT)
        .andThen(({ text }) => notOurOwnKind(text))
        .mapErr((reason): Problem => ({ file: name, message: `can't read this file: ${reason}` })),
  };
}
