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
import { pathToFileURL } from "node:url";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { selfContained } from "./esbuild-options.ts";
import { bundledLicences } from "./licences.ts";
import { publishedModules } from "./modules.ts";
import { type PageBundle, pageBundlesBeside } from "./page-bundles.ts";
import { PLAYER_PARTS } from "./player-parts.ts";
import { rawText } from "./raw-text.ts";
import { sideBundles, sidesBeside } from "./side-bundles.ts";

const pages: PageBundle[] = [];

/** Effect's file system imports all of node:crypto to name temporary files, which slows every start. */
const cryptoOnDemand: Plugin = {
  name: "crypto-on-demand",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^node:crypto$/ }, ({ path, importer }) =>
      /platform-node-shared.*fileSystem\.js$/.test(importer)
        ? { path, namespace: "on-demand" }
        : undefined,
    );
    onLoad({ filter: /./, namespace: "on-demand" }, () => ({
      contents: 'export const randomBytes = (size) => require("node:crypto").randomBytes(size);',
    }));
  },
};

const BUNDLES: readonly BuildOptions[] = [
  {
    entryPoints: ["packages/cli/src/bin.ts"],
    outfile: "dist/ludolog.cjs",
    banner: { js: "#!/usr/bin/env node" },
  },
  {
    entryPoints: ["packages/cli/src/main.ts"],
    outfile: "dist/program.cjs",
    // bin.ts calls this function. Wrapping the text there would copy it at every start.
    banner: { js: "(function (require, __filename, importFromBin) {" },
    footer: { js: "})" },
    plugins: [
      rawText,
      cryptoOnDemand,
      sidesBeside,
      pageBundlesBeside((page) => pages.push(page), PLAYER_PARTS),
    ],
    // It runs a native program, so it is installed beside us. Reach it by `import("esbuild")`,
    // which becomes a `require` at that moment: bin.ts runs this as a script, which can't import.
    external: ["esbuild"],
    supported: { "dynamic-import": false },
    // For a quick start: a CommonJS package's exports are copied for each file that imports it, and
    // every byte is read and checked. Names stay, for the sake of stack traces.
    alias: {
      neverthrow: "./node_modules/neverthrow/dist/index.es.js",
      // That package is Node's own `parseArgs`, for platforms without it.
      "@pkgjs/parseargs": "node:util",
    },
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 200,
  },
  ...sideBundles,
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

/** The least that passes for a game, so that checking a plugin is among what gets compiled. */
const PLUGIN = `import { event } from "${pathToFileURL("dist/plugin.js")}";
  const about = { name: "least", title: "", summary: "", rules: 1, help: [] };
  export default { about, events: event("A", {}), initial() {}, decide() {}, evolve() {}, view() {} };`;

/** Plays a short game, and keeps what V8 compiled for it. */
function saveCompiledCode(): void {
  const home = mkdtempSync(join(tmpdir(), "ludolog-"));
  const saveOnExit = 'process.on("exit", require("./dist/ludolog.cjs").saveCompiledCode)';
  const plugin = join(home, "plugin.mjs");
  writeFileSync(plugin, PLUGIN);
  const args = ["ludolog", "--plugin", plugin, "play", "hangman"];
  execFileSync(process.execPath, ["--eval", saveOnExit, ...args], {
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
