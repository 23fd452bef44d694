import { readSync, writeSync } from "node:fs";

/** Gives fewer bytes only at the file's end. */
export function readAt(descriptor: number, position: number, length: number): Buffer {
  const bytes = Buffer.allocUnsafe(length);
  return bytes.subarray(0, readSync(descriptor, bytes, { position }));
}

/** A filling disk takes part of a write without an error, which only the next write gets. */
export function writeAt(descriptor: number, position: number, bytes: Buffer): void {
  for (let done = 0; done < bytes.length; ) {
    done += writeSync(descriptor, bytes, done, bytes.length - done, position + done);
  }
}

const SEARCH_BYTES = 4096;

/** Where the line that reaches `limit` starts: just after the last newline before it, or at 0. */
export function startOfLine(descriptor: number, limit: number, newline: Buffer): number {
  const unit = newline.length;
  for (let end = limit - (limit % unit); end > 0; end -= SEARCH_BYTES) {
    const start = Math.max(end - SEARCH_BYTES, 0);
    const bytes = readAt(descriptor, start, end - start);
    let at = bytes.lastIndexOf(newline);
    // In UTF-16, the halves of two characters can look like a newline.
    while (at > 0 && at % unit !== 0) at = bytes.lastIndexOf(newline, at - 1);
    if (at >= 0) return start + at + unit;
  }
  return 0;
}
