/** Builds the `ludolog` program into `dist`, as one file: loading many costs more than play does. */
import { buildSync } from "esbuild";

buildSync({
  entryPoints: ["packages/cli/src/main.ts"],
  outfile: "dist/ludolog.cjs",
  bundle: true,
  format: "cjs",
  platform: "node",
  target: "node20.19",
  loader: { ".txt": "text", ".yaml": "text" },
  // CommonJS has no import.meta, which a dependency of tinyglobby hands to createRequire.
  define: { "import.meta.url": "__filename" },
  banner: { js: "#!/usr/bin/env node" },
  logLevel: "warning",
});
