/** Builds the `ludolog` program and `ludolog/plugin` into `dist`. */
import { readFile } from "node:fs/promises";
import { type BuildOptions, build, type Plugin } from "esbuild";

/** An import that ends in `?raw` gives the file's text, as it does in Vitest. */
const rawText: Plugin = {
  name: "raw-text",
  setup({ onLoad }) {
    onLoad({ filter: /./ }, async ({ path, suffix }) =>
      suffix === "?raw" ? { contents: await readFile(path), loader: "text" } : undefined,
    );
  },
};

const common: BuildOptions = {
  bundle: true,
  platform: "node",
  target: "node20.19",
  plugins: [rawText],
  logLevel: "warning",
};

await Promise.all([
  build({
    ...common,
    entryPoints: ["packages/cli/src/main.ts"],
    outfile: "dist/ludolog.cjs",
    format: "cjs",
    // CommonJS has no import.meta, which a dependency of tinyglobby hands to createRequire.
    define: { "import.meta.url": "__filename" },
    banner: { js: "#!/usr/bin/env node" },
  }),
  build({
    ...common,
    entryPoints: ["packages/core/src/plugin.ts"],
    outfile: "dist/plugin.js",
    format: "esm",
  }),
]);
