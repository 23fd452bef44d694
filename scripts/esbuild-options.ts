import { readFile } from "node:fs/promises";
import type { BuildOptions, Plugin } from "esbuild";

/** An import that ends in `?raw` gives the file's text, as it does in Vitest. */
const rawText: Plugin = {
  name: "raw-text",
  setup({ onLoad }) {
    onLoad({ filter: /./ }, async ({ path, suffix }) =>
      suffix === "?raw" ? { contents: await readFile(path), loader: "text" } : undefined,
    );
  },
};

/** For one file that needs nothing but Node. CommonJS, because Node starts it sooner. */
export const selfContained: BuildOptions = {
  bundle: true,
  format: "cjs",
  platform: "node",
  target: "node20.19",
  plugins: [rawText],
  // CommonJS has no import.meta, which a dependency of tinyglobby hands to createRequire.
  define: { "import.meta.url": "__filename" },
  logLevel: "warning",
};
