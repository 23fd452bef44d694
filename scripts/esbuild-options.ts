import type { BuildOptions } from "esbuild";
import { inlinePageBundles } from "./page-bundles.ts";
import { rawText } from "./raw-text.ts";

/** For one file that needs nothing but Node. CommonJS, because Node starts it sooner. */
export const selfContained: BuildOptions = {
  bundle: true,
  format: "cjs",
  platform: "node",
  target: "node20.19",
  plugins: [rawText, inlinePageBundles],
  // CommonJS has no import.meta, which a dependency of tinyglobby hands to createRequire.
  define: { "import.meta.url": "__filename" },
  logLevel: "warning",
};
