import { execSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { expect, onTestFinished, test, vi } from "vitest";
import { BUSY_CLOCK, bankGame, PUBLISH_BANK } from "../support/bank-plugin.ts";
import { serve } from "../support/published.ts";
import { sandbox } from "../support/sandbox.ts";

async function firefox(box, preferences = {}) {
  // Playwright drives only its own build of Firefox.
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath:
      process.env.FIREFOX ??
      execSync("command -v firefox-esr || command -v firefox").toString().trim(),
    timeout: 120_000,
    extraPrefsFirefox: {
      "browser.download.folderList": 2,
      "browser.download.dir": box.path("downloads"),
      ...preferences,
    },
  });
  onTestFinished(() => browser.close());
  return browser;
}

async function newTab(browser) {
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  const output = () => page.evaluate("document.querySelector('.app')?.textContent");
  const sees = (text) => expect.poll(output, { timeout: 30_000 }).toContain(text);
  const type = (line) => page.type("[aria-label=Command]", `${line}\n`);
  return { page, errors, output, sees, type };
}

test("Firefox plays a page, reloads it, and downloads a log that verifies", async () => {
  const box = sandbox({ "downloads/.keep": "" });
  expect(box.run("publish -o game.html").status).toBe(0);
  const { page, errors, sees, type } = await newTab(await firefox(box));

  await page.goto(`${pathToFileURL(box.path("game.html"))}#game=rps&seed=7`);
  await sees("Round 1");
  await type("r");
  await sees("Round 2");
  await page.reload();
  await sees("Round 2");
  await type("p");
  await sees("Round 3");
  await page.click('[title="Menu"]');
  await page.locator("dialog ::-p-text(Download log)").click();

  const logs = () =>
    box
      .list("downloads")
      .filter((name) => name !== ".keep")
      .map((name) => `downloads/${name}`);
  await expect
    .poll(() => logs().map(box.read), { timeout: 30_000 })
    .toEqual([expect.stringMatching(/"input":"r".*"resume".*"input":"p"/s)]);
  expect(box.run(["verify", ...logs()]).status).toBe(0);
  expect(errors).toEqual([]);
});

test("Firefox plays with cookies blocked", async () => {
  const box = sandbox();
  expect(box.run("publish rps -o game.html").status).toBe(0);
  const browser = await firefox(box, { "network.cookie.cookieBehavior": 2 });
  const { page, errors, sees, type } = await newTab(browser);
  await page.goto(`${await serve(box)}/game.html`);
  await sees("Storage is blocked here");
  await sees("Round 1");
  await type("r");
  await sees("Round 2");
  expect(errors).toEqual([]);
});

test("Firefox logs a turn that froze, and none that a reload cut short", async () => {
  const box = sandbox(bankGame(BUSY_CLOCK));
  expect(box.run(`${PUBLISH_BANK} -o game.html`).status).toBe(0);
  const browser = await firefox(box);
  const address = `${await serve(box)}/game.html`;
  const { page, output, sees, type } = await newTab(browser);
  await page.goto(address);
  let isFrozen = false;
  page.on("console", () => {
    isFrozen = true;
  });
  for (let reloads = 0; reloads < 5; reloads++) {
    await sees("Total");
    await page.reload();
  }
  await sees("Total");
  expect(await output()).not.toContain("crashed");
  // The tab may freeze before it has said that the last key is up.
  void type("hang").catch(() => {});
  await vi.waitUntil(() => isFrozen, { timeout: 30_000 });
  await page.close();
  const next = await newTab(browser);
  await next.page.goto(address);
  await next.sees("The game froze");
  await next.sees("hangThe game crashed: TurnStopped");
});
