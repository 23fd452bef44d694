import {
  type BigIntStats,
  fstatSync,
  lstatSync,
  readlinkSync,
  realpathSync,
  statSync,
} from "node:fs";
import { basename, dirname, isAbsolute, join, sep } from "node:path";
import { Result } from "neverthrow";
import { codeOf } from "./system-error.ts";

const statsOf = Result.fromThrowable(
  (file: string | number): BigIntStats =>
    typeof file === "number" ? fstatSync(file, { bigint: true }) : statSync(file, { bigint: true }),
);

/** Whether paths or descriptors lead to one file, through symbolic and hard links too. */
export function isSameFile(one: string | number, other: string | number): boolean {
  return statsOf(one)
    .andThen((a) => statsOf(other).map((b) => a.dev === b.dev && a.ino === b.ino))
    .unwrapOr(false);
}

/** Where a path leads once every link is followed, even if nothing is there yet. */
export function destinationOf(path: string): string {
  try {
    return realpathSync.native(path);
  } catch (thrown) {
    if (codeOf(thrown) !== "ENOENT" || dirname(path) === path) throw thrown;
  }
  const folder = destinationOf(dirname(path));
  const here = join(folder, basename(path));
  if (!lstatSync(here, { throwIfNoEntry: false })?.isSymbolicLink()) return here;
  const link = readlinkSync(here);
  return destinationOf(isAbsolute(link) ? link : folder + sep + link);
}

/** The descriptor by which the shell has already opened this file for us, as for /dev/stdout. */
export function inheritedDescriptor(path: string): number | undefined {
  const named = /^\/(?:dev|proc\/self)\/fd\/(\d{1,9})$/.exec(path)?.slice(1).map(Number) ?? [];
  return [...named, 1, 2].find((descriptor) => isSameFile(path, descriptor));
}
