import {
  closeSync,
  fdatasyncSync,
  fstatSync,
  ftruncateSync,
  openSync,
  type Stats,
  statSync,
} from "node:fs";
import { dirname } from "node:path";
import * as Effect from "effect/Effect";
import type * as Scope from "effect/Scope";
import { readAt, writeAt } from "../files/at-position.ts";
import { flushFolder } from "../files/flush.ts";
import { destinationOf } from "../files/identity.ts";
import { codeOf } from "../files/system-error.ts";
import { OWNER_ONLY_FILE } from "../home/home.ts";

/**
 * A log's file, open for adding to. It calls the system directly, since a thread pool would triple
 * a turn's cost, and not in append mode, in which Windows refuses to shorten a file.
 */
export class OpenLog {
  readonly path: string;
  readonly descriptor: number;
  /** As this process last left it. */
  size: number;
  private readonly opened: Stats;
  private isFolderFlushed = false;

  constructor(path: string, descriptor: number) {
    this.path = path;
    this.descriptor = descriptor;
    this.opened = fstatSync(descriptor);
    this.size = this.opened.size;
  }

  /** Whether its path still leads to it. It throws if the file itself has been written to. */
  isInPlace(): boolean {
    const found = statsAt(this.path);
    const isSame = found?.ino === this.opened.ino && found.dev === this.opened.dev;
    // The lock doesn't reach editors or other machines.
    const { size } = isSame ? found : fstatSync(this.descriptor);
    if (size !== this.size) throw new Error("another program has changed it");
    return isSame;
  }

  read(position: number, length: number): Buffer {
    return readAt(this.descriptor, position, length);
  }

  /** Adds all of the bytes, or none. */
  add(bytes: Buffer): void {
    try {
      writeAt(this.descriptor, this.size, bytes);
    } catch (thrown) {
      this.cutTo(this.size);
      throw thrown;
    }
    this.size += bytes.length;
  }

  cutTo(size: number): void {
    ftruncateSync(this.descriptor, size);
    this.size = size;
  }

  flush(): void {
    fdatasyncSync(this.descriptor);
    if (!this.isFolderFlushed) flushFolder(dirname(destinationOf(this.path)));
    this.isFolderFlushed = true;
  }
}

function statsAt(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch (thrown) {
    if (["ENOENT", "ENOTDIR"].includes(codeOf(thrown))) return undefined;
    throw thrown;
  }
}

/** Fails with whatever the system threw. */
export function openLog(
  path: string,
  which: "new" | "existing",
): Effect.Effect<OpenLog, unknown, Scope.Scope> {
  return Effect.acquireRelease(
    Effect.try({
      try: () => new OpenLog(path, openSync(path, which === "new" ? "wx+" : "r+", OWNER_ONLY_FILE)),
      catch: (thrown) => thrown,
    }),
    ({ descriptor }) => Effect.sync(() => closeSync(descriptor)),
  );
}
