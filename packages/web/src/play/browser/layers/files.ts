import type { Files } from "@ludolog/core/live";
import * as Effect from "effect/Effect";
import { download } from "../download.ts";

/** A save is a download. The browser never replaces a file unasked, so none is said to exist. */
export const downloadedFiles: Files["Type"] = {
  access: (request) =>
    Effect.sync(() => {
      if (request.type === "checkFile") return { type: "FileChecked", exists: false };
      download(request.name, request.text());
      return { type: "FileWritten" };
    }),
};
