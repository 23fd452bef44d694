/** Makes the README's pictures, by playing real games and photographing their pages. */
import { execSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import "./bundle.ts";

const folder = mkdtempSync(join(tmpdir(), "ludolog-"));
const addressOf = (name: string): string => pathToFileURL(join(folder, name)).href;
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
});

function ludolog(command: string, input = ""): string {
  const args = [resolve("dist/ludolog.cjs"), ...command.split(" ")];
  const env = { ...process.env, LUDOLOG_HOME: join(folder, "home") };
  return spawnSync(process.execPath, args, { cwd: folder, env, input, encoding: "utf8" }).stdout;
}

interface Shot {
  /** The command line, but for `-o`. */
  readonly command: string;
  readonly inputs: readonly string[];
  readonly colorScheme: "light" | "dark";
}

const PHONE = { width: 350, height: 640 };
const SHOTS: readonly Shot[] = [
  {
    command: `publish adventure -f ${resolve("examples/high-water/world.yaml")}`,
    inputs: ["south", "north"],
    colorScheme: "light",
  },
  { command: "publish hangman-classic -s7", inputs: [..."eatiosrmudb"], colorScheme: "dark" },
  {
    command: `--plugin ${resolve("examples/minesweeper/game.ts")} publish minesweeper -s1`,
    inputs: ["e5", "a1", "flag e2", "flag b4", "flag c4", "e9"],
    colorScheme: "light",
  },
  {
    command: "publish ratrace -f mazes/pantry@1",
    inputs: ["ssssdddd", "jjkk"],
    colorScheme: "dark",
  },
];

async function photograph({ command, inputs, colorScheme }: Shot, index: number): Promise<string> {
  const page = await browser.newPage({
    viewport: PHONE,
    hasTouch: true,
    colorScheme,
    reducedMotion: "reduce",
    deviceScaleFactor: 1.5,
  });
  ludolog(`${command} -o ${index}.html`);
  await page.goto(addressOf(`${index}.html`));
  const box = page.getByRole("textbox", { name: "Command" });
  for (const input of inputs) {
    await box.fill(input);
    await box.press("Enter");
  }
  await page
    .locator(".echo")
    .nth(inputs.length - 1)
    .waitFor();
  await box.blur();
  const picture = (await page.screenshot()).toString("base64");
  return `<img width="${PHONE.width}" style="border-radius: 14px; outline: 1px solid #8886" src="data:image/png;base64,${picture}">`;
}

/** Published pages, side by side. */
async function publishedPicture(): Promise<void> {
  const pictures = await Promise.all(SHOTS.map(photograph));
  const page = await browser.newPage({
    viewport: { width: 2000, height: 800 },
    deviceScaleFactor: 1.5,
  });
  await page.setContent(
    `<main style="display: inline-flex; gap: 16px; padding: 2px">${pictures.join("")}</main>`,
  );
  await page
    .locator("main")
    .screenshot({ path: "docs/images/published.png", omitBackground: true });
}

const SOUND_BAR = '"=".repeat(high - low + 1)';
/** It throws once a single number is left. */
const FAULTY_BAR = '"[" + "=".repeat(high - low - 1) + "]"';

/** Plants a bug in the example game, plays into it, and shows the log. */
async function replayPicture(): Promise<void> {
  const source = readFileSync("examples/higher-lower/game.ts", "utf8");
  writeFileSync(join(folder, "game.ts"), source.replace(SOUND_BAR, FAULTY_BAR));
  const withGame = (command: string, input = ""): string =>
    ludolog(`--plugin game.ts ${command}`, input);
  const secret = Number(/It is (\d+)/.exec(withGame("play higher-lower -s1", "?"))?.[1]);
  const guesses = [-9, 8, -4, 3, -1, 1].map((offset) => secret + offset);
  withGame("play higher-lower -s1 --log log", guesses.join("\n"));
  withGame("replay log --format html -o replay.html");
  const page = await browser.newPage({ viewport: { width: 1000, height: 560 } });
  await page.goto(`${addressOf("replay.html")}#${guesses.length}`);
  await page.screenshot({ path: "docs/images/replay.png" });
  console.log(withGame("shrink log"));
}

await publishedPicture();
await replayPicture();
await browser.close();
rmSync(folder, { recursive: true });
