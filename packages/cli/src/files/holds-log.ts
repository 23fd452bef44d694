import { statSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { startsLikeLog } from "@ludolog/core";
import { Result } from "neverthrow";
import { chunksOf } from "./chunks.ts";

/** Whether a file is a log, whatever its name. A pipe is not looked into, which would drain it. */
export const holdsLog: (path: string) => Result<boolean, unknown> = Result.fromThrowable(
  (path: string) => {
    const [start] = statSync(path).isFile() ? chunksOf(path) : [];
    return start !== undefined && startsLikeLog(legacyHookDecode(start.subarray(0, 256)));
  },
);
