import { execSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { expect, onTestFinished, test } from "vitest";
import { sandbox } from "../support/sandbox.ts";

test("Firefox plays a page, reloads it, and downloads a log that verifies", async () => {
  const box = sandbox({ "downloads/.keep": "" });
  expect(box.run("publish -o game.html").status).toBe(0);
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
    },
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  const output = () => page.evaluate('document.querySelector("[role=log]")?.textContent');
  const sees = (text) => expect.poll(output, { timeout: 30_000 }).toContain(text);
  const type = (line) => page.type("[aria-label=Command]", `${line}\n`);

  await page.goto(`${pathToFileURL(box.path("game.html"))}#game=rps&seed=7`);
  await sees("Round 1");
  await type("r");
  await sees("Round 2");
  await page.reload();
  await sees("Round 2");
  await type("p");
  await sees("Round 3");
  await page.click('[title="Download log"]');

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
