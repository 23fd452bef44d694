import { closeSync, fsyncSync, openSync } from "node:fs";
import { codeOf } from "./system-error.ts";

/** A person's moves can't be piped in again after a power cut, so only theirs wait for the disk. */
export const flushesEachTurn = (): boolean => process.stdin.isTTY === true;

/** From Windows, some network disks, and a folder that may be written to but not listed. */
const CANNOT_BE_FLUSHED = ["EACCES", "EBADF", "EINVAL", "EISDIR", "ENOTSUP", "EPERM"];

/** A new or renamed file outlasts a power cut only once its folder has been flushed too. */
export function flushFolder(path: string): void {
  try {
    const descriptor = openSync(path, "r");
    try {
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
  } catch (thrown) {
    if (!CANNOT_BE_FLUSHED.includes(codeOf(thrown))) throw thrown;
  }
}
