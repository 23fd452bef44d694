import { execSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { afterAll, expect, test } from "vitest";
import { sandbox } from "../support/sandbox.ts";

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
});
afterAll(() => browser.close());

/** Opens the replay of these inputs, offline. Anything that goes wrong in it lands in `incidents`. */
async function open(inputs, viewport = { width: 1100, height: 700 }) {
  const box = sandbox({ "words.txt": "banana" });
  box.run("play hangman -f words.txt --log log", inputs);
  box.run("replay log --format html -o replay.html");
  const page = await browser.newPage({ viewport, offline: true });
  const url = pathToFileURL(box.path("replay.html")).href;
  const incidents = [];
  for (const kind of ["pageerror", "console", "dialog"])
    page.on(kind, (what) => incidents.push(what));
  page.on("request", (request) => request.url() !== url && incidents.push(request.url()));
  await page.clock.install();
  await page.goto(url);
  return { page, incidents, turn: async () => Number(await page.inputValue("#turn")) };
}

test("keys, the scrubber and search show a turn's output, events and changes", async () => {
  const { page, incidents, turn } = await open([..."azb"]);
  await page.keyboard.press("ArrowRight");
  expect(await page.innerText(".turn:last-child")).toMatch(/^> a\nYes, A is in the word/);
  expect(await page.innerText("#events")).toBe('LetterRevealed {"letter":"a","places":[1]}');
  expect(await page.innerText("#changes")).toContain('round.shown: "------" → "-a----"');
  await page.keyboard.press("End");
  expect(await turn()).toBe(4);
  await page.fill("#scrubber", "3");
  expect(await page.innerText(".turn:last-child")).toContain("ba----");
  await page.keyboard.press("/");
  await page.keyboard.type("no z\n");
  expect(await turn()).toBe(2);
  expect(incidents).toEqual([]);
});

test("it plays, pauses, and stops at the end", async () => {
  const { page, turn } = await open([..."azb".repeat(10)]);
  await page.keyboard.press("Space");
  await page.clock.runFor(1300);
  await page.click("text=Pause");
  const paused = await turn();
  expect(paused).toBeGreaterThanOrEqual(2);
  await page.clock.runFor(5000);
  expect(await turn()).toBe(paused);
  await page.click("#play");
  await page.clock.runFor(60_000);
  expect([await turn(), await page.innerText("#play")]).toEqual([31, "Play"]);
});

test("text from the log stays text", async () => {
  const markup = `</script><!--<img src=x onerror="alert(1)">&amp; $& \${1}`;
  const { page, incidents } = await open(["$", markup]);
  await page.keyboard.press("End");
  expect(await page.innerText("#output")).toContain(`Save to ${markup}?`);
  expect(await page.locator("img").count()).toBe(0);
  expect(incidents).toEqual([]);
});

test("10,000 turns work at phone width, with every control in view", async () => {
  const { page, incidents, turn } = await open([..."banan".repeat(2000)], {
    width: 320,
    height: 640,
  });
  await page.keyboard.press("End");
  expect(await turn()).toBe(10_001);
  expect(await page.innerText(".turn:last-child")).toContain("Goodbye.");
  for (const part of await page.locator(".pane, button, input").all()) {
    const { x, y, width, height } = await part.boundingBox();
    expect([x >= 0, x + width <= 320, y + height <= 640, height >= 24]).not.toContain(false);
  }
  expect(incidents).toEqual([]);
});
