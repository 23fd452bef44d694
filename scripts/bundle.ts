/** Builds the `ludolog` command and the published modules into `dist`. */
import { execFileSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type BuildOptions, build } from "esbuild";
import { selfContained } from "./esbuild-options.ts";
import { bundledLicences } from "./licences.ts";
import { publishedModules } from "./modules.ts";
import { type PageBundle, pageBundlesBeside } from "./page-bundles.ts";
import { rawText } from "./raw-text.ts";

const pages: PageBundle[] = [];

const BUNDLES: readonly BuildOptions[] = [
  {
    entryPoints: ["packages/cli/src/bin.ts"],
    outfile: "dist/ludolog.cjs",
    banner: { js: "#!/usr/bin/env node" },
  },
  {
    entryPoints: ["packages/cli/src/main.ts"],
    outfile: "dist/program.cjs",
    plugins: [rawText, pageBundlesBeside((page) => pages.push(page))],
    // It runs a native program, so it is installed beside us. Reach it by `import("esbuild")`,
    // which becomes a `require` at that moment: bin.ts runs this as a script, which can't import.
    external: ["esbuild"],
    supported: { "dynamic-import": false },
  },
  publishedModules,
];

interface Bundle {
  readonly path: string;
  readonly text: string;
}

/**
 * Escapes what esbuild leaves, in regular expressions and comments. One character past ASCII makes
 * Node decode the whole file slowly, into a string of twice the size.
 */
function inAscii({ path, text }: Bundle): Bundle {
  const escaped = (unit: string): string =>
    `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return { path, text: text.replace(/[\u0080-\uffff]/g, escaped) };
}

function isUpToDate({ path, text }: Bundle): boolean {
  return existsSync(path) && readFileSync(path, "utf8") === text;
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

const programs = await Promise.all(
  BUNDLES.map((bundle) => build({ ...selfContained, ...bundle, write: false, metafile: true })),
);
const built = [...programs, ...pages];
const files = built.flatMap(({ outputFiles }) => outputFiles).map(inAscii);

// Every `start` builds, so an unchanged `dist` is left alone for whatever is running from it.
if (!files.every(isUpToDate)) {
  mkdirSync("dist", { recursive: true });
  // The types are made by types.ts.
  for (const name of readdirSync("dist").filter((entry) => entry !== "types")) {
    rmSync(join("dist", name), { recursive: true });
  }
  for (const { path, text } of files) writeFileSync(path, text, { mode: 0o755 });
  writeFileSync("dist/LICENCES.txt", bundledLicences(built.map(({ metafile }) => metafile)));
  saveCompiledCode();
}
