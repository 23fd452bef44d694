import { basename, dirname, resolve } from "node:path";
import type { Problem } from "@ludolog/core";
import { asError, describeProblem } from "@ludolog/core";
import * as Effect from "effect/Effect";
import type { Message, Plugin } from "esbuild";
import { type BadInput, orUnusable, unusable } from "../../exit.ts";
import { diskReader } from "../../files/read-text.ts";
import { type Output, remark } from "../../terminal/output.ts";
import { FOR_BROWSERS } from "./for-browsers.ts";

const INLINED = ["png", "jpg", "jpeg", "gif", "webp", "avif", "svg", "woff", "woff2", "ttf", "otf"];

/** A page makes no request, so what an address names would silently be missing. */
const withoutAddresses: Plugin = {
  name: "without-addresses",
  setup({ onResolve }) {
    onResolve({ filter: /^(https?:)?[/][/]/ }, ({ path }) => ({
      errors: [
        { text: `a page loads nothing from the web, so put a copy of ${path} beside this file` },
      ],
    }));
  },
};

/** An author's style sheet, with the sheets, fonts and images that it names inside it. */
export function styleSheet(file: string): Effect.Effect<string, BadInput, Output> {
  const problemOf = ({ text, location }: Message): Problem => ({
    file: location?.file ?? file,
    ...(location && { line: location.line }),
    message: text,
  });
  return Effect.gen(function* () {
    const contents = yield* orUnusable(diskReader().read(file));
    const line = contents.split("\n").findIndex((text) => text.includes("\ufffd")) + 1;
    if (line > 0)
      return yield* unusable({ file, line, message: "this isn't UTF-8; save the file as that" });
    const { outputFiles, warnings } = yield* Effect.tryPromise({
      try: async () =>
        (await import("esbuild")).build({
          ...FOR_BROWSERS,
          stdin: {
            contents,
            loader: "css",
            sourcefile: basename(file),
            resolveDir: resolve(dirname(file)),
          },
          loader: Object.fromEntries(INLINED.map((ending) => [`.${ending}`, "dataurl"])),
          plugins: [withoutAddresses],
          logLevel: "silent",
          write: false,
        }),
      catch: (thrown) => {
        const { errors }: { errors?: readonly Message[] } = Object(thrown);
        return unusable(errors?.map(problemOf) ?? { file, message: asError(thrown).message });
      },
    });
    yield* remark(
      ...warnings.map((warning) =>
        describeProblem({ ...problemOf(warning), message: `warning: ${warning.text}` }),
      ),
    );
    return outputFiles.map(({ text }) => text).join("");
  });
}
