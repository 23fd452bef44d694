/** A page among others: its address, its links, Back, and a host that frames it. */
import { afterAll, expect, test } from "vitest";
import { launchChromium } from "../support/browser.ts";
import { player, published, serve } from "../support/published.ts";

const browser = await launchChromium();
afterAll(() => browser.close());

test("a bookmark opens the latest game, and Back the menu", async () => {
  const { open } = await published(browser, "publish");
  const first = await open();
  await first.press(/^Rock/);
  await first.type("r");
  const bookmark = first.page.url();
  await first.press("New game");
  await first.sees("Round 1:");
  await first.type("p", "s");
  await first.page.goBack();
  await first.sees("Choose a game");
  await first.page.goForward();
  await first.sees("Round 3:");
  expect(await (await open(bookmark)).download()).toEqual(["p", "s"]);
});

test("Share copies a link that deals a friend the same game", async () => {
  const { box, open } = await published(
    browser,
    "publish",
    {},
    { permissions: ["clipboard-read", "clipboard-write"] },
  );
  const mine = await open(`${await serve(box)}/game.html#game=hangman`);
  await mine.type("e");
  await mine.download("mine");
  await mine.press("Share");
  await mine.sees("Link copied.");
  const elsewhere = await browser.newPage();
  await elsewhere.goto(await mine.page.evaluate("navigator.clipboard.readText()"));
  expect(await player(elsewhere, box).download("theirs")).toEqual([]);
  expect(box.log("theirs")[1].events).toEqual(box.log("mine")[1].events);
  await elsewhere.close();
});

test("Share promises no seed for a session with other options, and no friend a file's link", async () => {
  const { box, open } = await published(browser, "publish hangman");
  box.run("play hangman -g3 -s5 --log theirs", ["e"]);
  const { page, openLog, press, scores, sees } = await open();
  await openLog("theirs");
  await expect.poll(scores).toMatch(/left [23] /);
  await press("Share");
  await sees("works only on this device");
  expect(await page.getByLabel("Link").inputValue()).toMatch(/game.html$/);
});

test("a log goes to the share sheet as a file that report finds", async () => {
  const { box, open, context } = await published(browser, "publish rps");
  await context.addInitScript(() => {
    navigator.canShare = ({ files }) => files[0].name.endsWith(".txt");
    navigator.share = async ({ files }) => {
      globalThis.shared = files[0];
    };
  });
  const { page, type, press } = await open();
  await type("r", ":note sent");
  await press("Share");
  await press("Send log");
  const [name, text] = await page.evaluate(async () => [shared.name, await shared.text()]);
  box.write(`inbox/${name}`, text);
  expect(box.run("report inbox").stdout).toContain("sent");
});

test("a double click makes one fork, which the list tells apart", async () => {
  const { open } = await published(browser, "publish hangman -f w.txt", { "w.txt": "banana" });
  const { page, type, press, choose, button, log, download, sees } = await open();
  await type("z", "q");
  await choose("Look back");
  await press("Previous turn");
  await button("Play on from here").dblclick({ delay: 60 });
  await expect.poll(() => log.textContent()).not.toContain("no Q");
  expect(await download()).toEqual(["z"]);
  await press("Menu");
  await sees("Sessions");
  expect(await page.locator(".sessions .about").allInnerTexts()).toEqual([
    expect.stringMatching(/fork at turn 1\sMisses left 9/),
    expect.stringMatching(/^Hangman\sMisses left 8/),
  ]);
});

test.each(["adventure", "ratrace", "hangman"])(
  "%s in a cross-site frame leaves its host alone until it is played",
  async (game) => {
    const { box, open } = await published(browser, `publish ${game}`);
    const origin = await serve(box);
    box.write(
      "host.html",
      `<div style="height: 3000px"></div><iframe src="${origin}/game.html" width="700" height="600"></iframe>`,
    );
    const { page } = await open(`${origin.replace("127.0.0.1", "localhost")}/host.html`);
    const { log, type, download } = player(page, box, page.frameLocator("iframe"));
    await log.locator(".turn").waitFor({ state: "attached" });
    await page.waitForTimeout(300);
    expect(await page.evaluate("[scrollY, document.activeElement.tagName]")).toEqual([0, "BODY"]);
    await type("ss");
    expect(await download()).toEqual(["ss"]);
  },
);
