/** Games that are played on a board: tiles, verdicts, and what each of ours needs of a page. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { bankGame, PUBLISH_BANK } from "../support/bank-plugin.ts";
import { accessibilityFaults, launchChromium } from "../support/browser.ts";
import { ABOVE_KEYBOARD, PHONE, published, TALL_PHONE, TOUCH } from "../support/published.ts";
import { repository } from "../support/sandbox.ts";

const browser = await launchChromium();
afterAll(() => browser.close());

const WORDS = { "w.txt": "bud" };

/** Whether each of them is wholly in the window, with nothing over its middle. */
const areInView = (locator) =>
  locator.evaluateAll(
    (all) =>
      all.length > 0 &&
      all.every((one) => {
        const { left, top, right, bottom } = one.getBoundingClientRect();
        const isInside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
        return (
          isInside &&
          one.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2))
        );
      }),
  );

describe("Minesweeper", () => {
  async function minesweeper(options) {
    const files = { "game.ts": readFileSync(join(repository, "examples/minesweeper/game.ts")) };
    const site = await published(
      browser,
      "--plugin game.ts publish minesweeper -s1",
      files,
      options,
    );
    const player = await site.open();
    const tile = (name) => player.page.getByRole("gridcell", { name });
    return { ...site, ...player, tile };
  }

  test("takes taps and long presses on a phone, in tiles of 36 px or more", async () => {
    const { page, context, tile, download, button, log, box } = await minesweeper(TOUCH);
    const { x, y, width, height } = await tile("a1, covered").boundingBox();
    expect([Math.min(width, height) >= 36, await areInView(page.getByRole("gridcell"))]).toEqual([
      true,
      true,
    ]);
    expect(await button("Undo").isDisabled()).toBe(true);

    const devTools = await context.newCDPSession(page);
    await devTools.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: [{ x: x + 9, y: y + 9 }],
    });
    await tile("a1, flag").waitFor();
    // Long enough for the browser's own long press, which must not count again.
    await page.waitForTimeout(700);
    await devTools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await tile("e5, covered").tap();
    await tile("e5, 0").tap();
    expect(await button("Undo").isDisabled()).toBe(false);
    expect(await log.textContent()).not.toContain("# #");
    expect(await download()).toEqual(["flag a1", "e5"]);
    expect(box.run("--plugin game.ts verify log").status).toBe(0);
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  test("takes right clicks and keys, and keeps a lost board in view", async () => {
    const { page, tile, download, box, sees, press } = await minesweeper();
    await tile("a1, covered").click({ button: "right" });
    for (const key of ["ArrowDown", "ArrowRight", "Shift+Enter", "ArrowRight", "Space"])
      await page.keyboard.press(key);
    await tile("c2, 0").waitFor();
    expect(await download()).toEqual(["flag a1", "flag b2", "c2"]);
    const { mines } = box.log("log").at(-1).events[0];
    await page.getByRole("gridcell").nth(mines.at(-1)).click();
    await sees("Boom!");
    expect(await tile(/, (mine|blast)$/).count()).toBe(10);
    await press("Play again");
    await tile("c2, covered").waitFor();
  });
});

test("a board of a million tiles scrolls, and only those near the view exist", async () => {
  const grid = `{ rows: 1000, columns: 1000, tileAt: (row) => [{ text: "<b>" + row }],
    inputAt: (row, column) => String(row * 1000 + column), labelAt: (row, column) => row + "," + column }`;
  const { open } = await published(
    browser,
    PUBLISH_BANK,
    bankGame(`page: { display: () => ({ grid: ${grid} }) },`),
  );
  const { page, sees } = await open();
  await page.locator(".tiles").evaluate((pane) => pane.scrollTo(1e6, 1e6));
  const last = page.getByRole("gridcell", { name: "999,999" });
  await last.click();
  await sees("Total 999999");
  expect(await last.textContent()).toBe("<b>999");
  expect(await page.getByRole("gridcell").count()).toBeLessThan(3000);
});

test("a hand of ten cards fits the smallest phone, as buttons and as pictures", async () => {
  const page = `page: {
    buttons: () => [{ name: "Hand", buttons: hand.map((n) => ({ input: n, icon: [{ text: n }] })) }],
    display: () => ({ pictures: hand.map((n) => ({ sprite: [{ text: n }] })) }) },`;
  const files = bankGame(page, 'const hand = [..."0123456789"];');
  const player = await (await published(browser, PUBLISH_BANK, files, { viewport: PHONE })).open();
  await player.press("7");
  await player.sees("Total 7");
  const cards = player.page.locator(".cards > button, .picture");
  expect([await cards.count(), await areInView(cards)]).toEqual([20, true]);
});

describe("a word that ends", () => {
  test.each([
    ["at once", (letter) => letter.evaluate((it) => [it.click(), it.click()])],
    ["as a finger does", (letter) => letter.dblclick({ delay: 70 })],
  ])("stays until Next, and a second tap %s costs nothing", async (_, tapTwice) => {
    const { open } = await published(browser, "publish hangman -f w.txt", WORDS, {
      viewport: TALL_PHONE,
    });
    const { page, press, button, download, scores, log } = await open();
    await press("B");
    await press("U");
    await tapTwice(button("D"));
    await button("Next").waitFor();
    await page.keyboard.press("z");
    await page.reload();
    await button("Next").waitFor();
    expect(await page.getByRole("img", { name: "B U D" }).isVisible()).toBe(true);
    expect(await log.textContent()).not.toContain("Word 2");
    await button("Next").dblclick({ delay: 70 });
    await page.getByRole("img", { name: "blank blank blank" }).waitFor();
    expect(await scores()).toBe("Misses left 10 Won 1 Lost 0");
    expect(await download()).toEqual([..."bud"]);
  });

  test("in a loss is shown whole, with no gallows in text, and can be undone", async () => {
    const { open } = await published(browser, "publish hangman-classic -f w.txt --pieces 1", WORDS);
    const { page, press, log, scores } = await open();
    await press("Z");
    await page.getByRole("img", { name: "B U D" }).waitFor();
    expect(await log.locator(".drawing").count()).toBe(0);
    await press("Undo");
    await expect.poll(scores).toBe("Gallows 0/1 Won 0 Lost 0");
  });
});

test("how to play is told on a first visit, in the page's terms", async () => {
  const { open } = await published(browser, "publish hangman");
  const { page, press, type, log, sees } = await open();
  const howTo = page.getByRole("complementary", { name: "How to play" });
  expect(await howTo.innerText()).toContain("Find the secret word");
  await press("Help");
  const help = await page.getByRole("dialog").innerText();
  await press("Close");
  await type("e", ":help");
  expect(help + (await log.textContent())).not.toContain("--reveal-all");
  await press("New game");
  await expect.poll(() => log.textContent()).not.toContain(":help");
  await sees("Word 1 has");
  expect(await howTo.count()).toBe(0);
});

test("hangman's History keeps the word in play, and its echo is the button's name", async () => {
  const { open } = await published(browser, "publish hangman -f w.txt", WORDS);
  const { press, choose, sees, log } = await open();
  await press("B");
  await choose("History");
  await sees("b--, in play");
  expect(await log.textContent()).not.toMatch(/bud|:history/);
});

test("a career names its player, keeps the word above a keyboard, and lets a birthday be mended", async () => {
  const lists = { "w/easy.txt": "bud", "w/medium.txt": "lemon", "w/hard.txt": "quixotic" };
  const { open } = await published(browser, "publish hangman-career -f w", lists, TOUCH);
  const { page, type, press, choose, sees, command, log } = await open();
  await type("Zoë", "1913-03-04", "quixotic");
  await press("Another word");
  await command.focus();
  for (const size of [ABOVE_KEYBOARD, { width: 320, height: 280 }]) {
    await page.setViewportSize(size);
    await expect.poll(() => areInView(page.locator(".word > span, .place > b"))).toBe(true);
  }
  await page.setViewportSize(TALL_PHONE);
  await press("Give up");
  await sees("Given up");
  expect(await log.textContent()).not.toContain(":giveup");

  await choose("Correct Zoë's birthday");
  await press("Erase");
  await press("Start a new game");
  await expect.poll(() => log.textContent()).not.toContain("Zoë");
  await type("Zoë", `${new Date().getFullYear() - 5}-03-04`);
  await sees("Your level is easy");
  await choose("Remove Zoë");
  await press("Keep");
  await press("Menu");
  await sees("Words solved: 1");
  await press("Remove Zoë");
  await press("Erase");
  await press("Close");
  await page.reload();
  await press("Menu");
  await sees("Sessions");
  expect(await page.getByRole("dialog").innerText()).not.toMatch(/Records/i);
});

test("Fallout shows a phone its whole dump, and its brackets and words can be tapped", async () => {
  const { box, open } = await published(browser, "publish fallout -s7", {}, TOUCH);
  const { page, sees, download } = await open();
  const phrases = page.locator(".pinned [role=button]");
  await phrases.first().waitFor();
  expect(await areInView(phrases)).toBe(true);
  const run = phrases.filter({ hasText: /^[([{<]/ }).first();
  const typed = [await run.textContent()];
  await run.tap();
  await sees("Dud removed");
  const word = phrases.filter({ hasText: /^[A-Z]+$/ }).first();
  typed.push(await word.textContent());
  await word.tap();
  await sees("Access denied");
  const denied = page.locator(".buttons .bad");
  expect([
    await denied.textContent(),
    await denied.evaluate((it) => getComputedStyle(it).opacity),
  ]).toEqual([expect.stringMatching(new RegExp(`^${typed[1]} \\d/8$`)), "1"]);
  expect(await download()).toEqual(typed);
  expect(box.run("verify log").status).toBe(0);
});
