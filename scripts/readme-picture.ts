/** Makes the README's picture: plants a bug in the example game, plays into it, and shows the log. */
import { execSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { transformSync } from "esbuild";
import { chromium } from "playwright-core";
import "./bundle.ts";

const SOUND_BAR = '"=".repeat(high - low + 1)';
/** It throws once a single number is left. */
const FAULTY_BAR = '"[" + "=".repeat(high - low - 1) + "]"';

const folder = mkdtempSync(join(tmpdir(), "ludolog-"));
const source = readFileSync("examples/higher-lower/game.ts", "utf8")
  .replace("ludolog/plugin", pathToFileURL("dist/plugin.js").href)
  .replace(SOUND_BAR, FAULTY_BAR);
writeFileSync(join(folder, "game.mjs"), transformSync(source, { loader: "ts" }).code);

function ludolog(command: string, input = ""): string {
  const args = [resolve("dist/ludolog.cjs"), "--plugin", "game.mjs", ...command.split(" ")];
  return spawnSync(process.execPath, args, { cwd: folder, input, encoding: "utf8" }).stdout;
}

const secret = Number(/It is (\d+)/.exec(ludolog("play higher-lower -s1 --log peek", "?"))?.[1]);
const guesses = [-9, 8, -4, 3, -1, 1].map((offset) => secret + offset);
ludolog("play higher-lower -s1 --log log", guesses.join("\n"));
ludolog("replay log --format html -o replay.html");

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
});
const page = await browser.newPage({ viewport: { width: 1000, height: 560 } });
await page.goto(`${pathToFileURL(join(folder, "replay.html"))}#${guesses.length}`);
await page.screenshot({ path: "docs/images/replay.png" });
await browser.close();
console.log(ludolog("shrink log"));
rmSync(folder, { recursive: true });
