import { readFile } from "node:fs/promises";
import type { Plugin } from "esbuild";

/** An import that ends in `?raw` gives the file's text, as it does in Vitest. */
export const rawText: Plugin = {
  name: "raw-text",
  setup({ onLoad }) {
    onLoad({ filter: /./ }, async ({ path, suffix }) =>
      suffix === "?raw" ? { contents: await readFile(path), loader: "text" } : undefined,
    );
  },
};
