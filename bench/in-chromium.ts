/** Times a published page for published.ts, by the page's own clock, and prints the medians as JSON. */
import { execSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { chromium, type Page } from "playwright-core";
import { median } from "./measure.ts";

/** In seconds. */
export type PageTimes = Readonly<Record<"start" | "earlyTurn" | "lateTurn" | "reload", number>>;

const RUNS = 7;
const TURNS = 20;

const [file = "", game = "", shortLog = "", longLog = "", ...inputs] = process.argv.slice(2);

/** `shown()` waits for the next turn to be laid out in the log, and gives the time of that. */
const STOPWATCH = `
  globalThis.shown = () => new Promise((resolve) => {
    const before = [...document.querySelectorAll(".turn")].at(-1);
    new MutationObserver((_, observer) => {
      const last = [...document.querySelectorAll(".turn")].at(-1);
      if (last === before) return;
      observer.disconnect();
      last.getBoundingClientRect();
      resolve(performance.now());
    }).observe(document, { subtree: true, childList: true });
  });
  globalThis.opened = shown();`;

const secondsToOpen = async (page: Page): Promise<number> =>
  (await page.evaluate<number>("opened")) / 1000;

/** From Enter until the reply is stored and laid out, on average, since the page's clock is coarse. */
async function secondsPerTurn(page: Page, log: string): Promise<number> {
  await page.evaluate("void (opened = shown())");
  await page.getByLabel("Open log").setInputFiles(log);
  await secondsToOpen(page);
  await page.waitForTimeout(500);
  return page.evaluate(`(async (inputs) => {
    const field = document.querySelector("[aria-label=Command]");
    const start = performance.now();
    for (let turn = 0; turn < ${TURNS}; turn++) {
      const reply = shown();
      field.value = inputs[turn % inputs.length];
      field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
      await reply;
    }
    return (performance.now() - start) / ${TURNS * 1000};
  })(${JSON.stringify(inputs)})`);
}

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
});
const runs: PageTimes[] = [];
while (runs.length < RUNS) {
  // Each has a new profile, so nothing is cached.
  const page = await browser.newPage();
  await page.addInitScript(STOPWATCH);
  // Making the tab is the browser's work, and goes on for a moment after it is given to us.
  await page.waitForTimeout(1000);
  await page.goto(`${pathToFileURL(file)}#game=${game}`);
  const start = await secondsToOpen(page);
  // Once first, so that neither length pays for warming up.
  await secondsPerTurn(page, shortLog);
  const earlyTurn = await secondsPerTurn(page, shortLog);
  const lateTurn = await secondsPerTurn(page, longLog);
  await page.reload();
  runs.push({ start, earlyTurn, lateTurn, reload: await secondsToOpen(page) });
  await page.close();
}
await browser.close();
const middle = (of: keyof PageTimes): number => median(runs.map((run) => run[of]));
const times: PageTimes = {
  start: middle("start"),
  earlyTurn: middle("earlyTurn"),
  lateTurn: middle("lateTurn"),
  reload: middle("reload"),
};
console.log(JSON.stringify(times));
