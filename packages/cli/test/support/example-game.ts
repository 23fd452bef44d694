import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { transformSync } from "esbuild";
import { expect } from "vitest";
import { repository } from "./sandbox.ts";

const source = readFileSync(join(repository, "examples/higher-lower/game.ts"), "utf8");
const library = pathToFileURL(join(repository, "dist/plugin.js")).href;

/** The example game as a module that loads from anywhere, with each `[from, to]` edit made to it. */
export function exampleGame(...edits) {
  const edited = edits.reduce(
    (text, [from, to]) => {
      expect(text).toContain(from);
      return text.replace(from, () => to);
    },
    source.replace("ludolog/plugin", library),
  );
  return transformSync(edited, { loader: "ts" }).code;
}

/** An edit that puts a statement at the top of `decide`. */
export const inDecide = (statement) => [
  "const { secret } = state;",
  `${statement}; const { secret } = state;`,
];
