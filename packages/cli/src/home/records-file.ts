import { closeSync, existsSync, fdatasyncSync, fstatSync, openSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { readAt } from "../files/at-position.ts";
import { type Encoding, encode, encodingOf } from "../files/encoding.ts";
import { flushesEachTurn, flushFolder } from "../files/flush.ts";
import { OWNER_ONLY_FILE } from "./home.ts";

export interface NewText {
  readonly text: string;
  /** Whether it is the whole file, and so takes the place of all that was read before. */
  readonly isFromStart: boolean;
}

/** How much of the last read is compared, to tell an edit from an addition. */
const OVERLAP_BYTES = 256;

/** A file that sessions add to, and that a person may edit and save in any encoding meanwhile. */
export class RecordsFile {
  private readonly path: string;
  private seen: { inode: number; size: number; ending: Buffer } = {
    inode: -1,
    size: 0,
    ending: Buffer.of(),
  };
  private utf8 = new TextDecoder();

  constructor(path: string) {
    this.path = path;
  }

  /** Only what is new is read, so that a request doesn't cost more as the file grows. */
  readNew(): NewText {
    if (!existsSync(this.path)) {
      this.seen = { ...this.seen, inode: -1 };
      return { text: "", isFromStart: true };
    }
    return this.opened("r", (descriptor) => {
      const { ino: inode, size } = fstatSync(descriptor);
      const { seen } = this;
      const isFromStart =
        inode !== seen.inode || !endingAt(descriptor, seen.size).equals(seen.ending);
      if (isFromStart) this.utf8 = new TextDecoder();
      const from = isFromStart ? 0 : seen.size;
      const bytes = readAt(descriptor, from, size - from);
      this.seen = { inode, size, ending: endingAt(descriptor, size) };
      return { text: this.decode(bytes, encodingOf(readAt(descriptor, 0, 4))), isFromStart };
    });
  }

  /** One write in append mode can't interleave with another session's. */
  add(text: string): void {
    this.opened("a+", (descriptor) => {
      const { size } = fstatSync(descriptor);
      const endsInUtf16 = size <= 2 || readAt(descriptor, size - 2, 2).includes(0);
      const encoding = endsInUtf16 ? encodingOf(readAt(descriptor, 0, 4)) : "utf-8";
      writeFileSync(descriptor, encode(text, encoding));
      if (!flushesEachTurn()) return;
      fdatasyncSync(descriptor);
      flushFolder(dirname(this.path));
    });
  }

  /** Ludolog 0.1 added UTF-8 even to a UTF-16 file. Only UTF-16 has zero bytes, which parts them. */
  private decode(bytes: Buffer, encoding: Encoding): string {
    const boundary = encoding === "utf-8" ? 0 : (bytes.lastIndexOf(0) | 1) + 1;
    const before = new TextDecoder(encoding).decode(bytes.subarray(0, boundary));
    return before + this.utf8.decode(bytes.subarray(boundary), { stream: true });
  }

  private opened<Value>(flags: string, use: (descriptor: number) => Value): Value {
    const descriptor = openSync(this.path, flags, OWNER_ONLY_FILE);
    try {
      return use(descriptor);
    } finally {
      closeSync(descriptor);
    }
  }
}

function endingAt(descriptor: number, end: number): Buffer {
  const start = Math.max(end - OVERLAP_BYTES, 0);
  return readAt(descriptor, start, end - start);
}
