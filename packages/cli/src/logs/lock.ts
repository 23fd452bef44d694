import { closeSync, constants, openSync, statSync } from "node:fs";
import { createServer } from "node:net";
import * as Effect from "effect/Effect";
import type * as Scope from "effect/Scope";
import { type Unusable, unusable } from "../exit.ts";
import { cannot, codeOf } from "../files/system-error.ts";

/** From <fcntl.h> on macOS and the BSDs; Node has no name for it. */
const O_EXLOCK = 0x20;

/**
 * Keeps other processes from appending to a log until the scope closes. The lock is one that the
 * system itself drops when its holder dies, so a killed process leaves nothing behind, while one
 * that is only suspended keeps its hold. Lock files can promise neither.
 */
export function lockLog(path: string): Effect.Effect<void, Unusable, Scope.Scope> {
  const hold = ["linux", "android", "win32"].includes(process.platform) ? holdName : holdFile;
  return Effect.acquireRelease(
    Effect.tryPromise({
      try: () => hold(path),
      catch: (thrown) =>
        ["EADDRINUSE", "EAGAIN"].includes(codeOf(thrown))
          ? unusable({ file: path, message: "this log is in use by another ludolog process" })
          : cannot("open this log", path)(thrown),
    }),
    (release) => Effect.sync(release),
  ).pipe(Effect.asVoid);
}

/** Only one process can listen on an abstract socket (Linux) or a named pipe (Windows). */
function holdName(path: string): Promise<() => void> {
  // Named after the file itself, so that every path and link to it shares the lock.
  const { dev, ino } = statSync(path, { bigint: true });
  const name = `${process.platform === "win32" ? "\\\\.\\pipe\\" : "\0"}ludolog-${dev}-${ino}`;
  return new Promise((resolve, reject) => {
    const server = createServer((socket) => socket.destroy()).once("error", reject);
    server.listen({ path: name, exclusive: true }, () => resolve(() => server.close()));
  });
}

async function holdFile(path: string): Promise<() => void> {
  const descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK | O_EXLOCK);
  return () => closeSync(descriptor);
}
