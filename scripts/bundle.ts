/** Builds the `ludolog` command and `ludolog/plugin` into `dist`. */
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type BuildOptions, build, type OutputFile } from "esbuild";
import { selfContained } from "./esbuild-options.ts";
import { bundledLicences } from "./licences.ts";

const BUNDLES: readonly BuildOptions[] = [
  {
    entryPoints: ["packages/cli/src/bin.ts"],
    outfile: "dist/ludolog.cjs",
    banner: { js: "#!/usr/bin/env node" },
  },
  { entryPoints: ["packages/cli/src/main.ts"], outfile: "dist/program.cjs" },
  { entryPoints: ["packages/core/src/plugin.ts"], outfile: "dist/plugin.js", format: "esm" },
];

function isUpToDate({ path, contents }: OutputFile): boolean {
  return existsSync(path) && readFileSync(path).equals(contents);
}

/** Plays a short game, and keeps what V8 compiled for it. */
function saveCompiledCode(): void {
  const home = mkdtempSync(join(tmpdir(), "ludolog-"));
  const saveOnExit = 'process.on("exit", require("./dist/ludolog.cjs").saveCompiledCode)';
  execFileSync(process.execPath, ["--eval", saveOnExit, "ludolog", "play", "hangman"], {
    input: "e\n!\n",
    stdio: "pipe",
    env: { ...process.env, LUDOLOG_HOME: home },
  });
  rmSync(home, { recursive: true });
}

const built = await Promise.all(
  BUNDLES.map((bundle) => build({ ...selfContained, ...bundle, write: false, metafile: true })),
);
const files = built.flatMap(({ outputFiles }) => outputFiles);

// Every `start` builds, so an unchanged `dist` is left alone for whatever is running from it.
if (!files.every(isUpToDate)) {
  // V8 would take compiled code from an older program of the same length, so none may be left.
  rmSync("dist", { recursive: true, force: true });
  mkdirSync("dist");
  for (const { path, contents } of files) writeFileSync(path, contents, { mode: 0o755 });
  writeFileSync("dist/LICENCES.txt", bundledLicences(built.map(({ metafile }) => metafile)));
  saveCompiledCode();
}
