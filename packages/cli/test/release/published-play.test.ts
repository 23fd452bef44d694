import { readFileSync } from "node:fs";
import { join } from "node:path";

import { afterAll, describe, expect, test } from "vitest";
import { fenWith } from "../../../games/src/adventure/worlds/fen.test-world.ts";
import { accessibilityFaults, launchChromium } from "../support/browser.ts";
import { exampleGame } from "../support/example-game.ts";
import {
  ABOVE_KEYBOARD,
  DESK,
  PHONE,
  published,
  SIDEWAYS,
  TALL_PHONE,
} from "../support/published.ts";
import { repository } from "../support/sandbox.ts";

const browser = await launchChromium();
afterAll(() => browser.close());

const SIZES = [
  PHONE,
  TALL_PHONE,
  ABOVE_KEYBOARD,
  { width: 844, height: 390 },
  SIDEWAYS,
  { width: 820, height: 1100 },
  DESK,
];
const PLAYS = {
  hangman: ["e", "z"],
  "hangman-classic": ["e", "z"],
  "hangman-career": ["Zoë", "2013-03-04", "e"],
  rps: ["r", ":note fine"],
  fallout: [":hint"],
  ratrace: [":cheat"],
  adventure: ["n"],
};

/** Whether the element's lower corner is in the window, and nothing covers or clips it. */
const isInView = (locator) =>
  locator.evaluate((element) => {
    const { left, right, bottom } = element.getBoundingClientRect();
    return right <= innerWidth && element.contains(document.elementFromPoint(left + 8, bottom - 8));
  });

test.each(["light", "dark"])(
  "in %s, every game fits every window, and axe finds nothing",
  async (colorScheme) => {
    const { open } = await published(
      browser,
      "publish",
      {},
      { colorScheme, reducedMotion: "reduce" },
    );
    const { page, type, press, log, command, button, sees } = await open();
    const cards = page.locator(".games button");
    for (const [index, [game, inputs]] of Object.entries(PLAYS).entries()) {
      await cards.nth(index).click();
      await type(...inputs);
      for (const size of SIZES) {
        await page.setViewportSize(size);
        const parts = [command, button("New game"), button("Share"), button("Menu")];
        await expect
          .poll(() => Promise.all(parts.map(isInView)), {
            message: `${game} at ${size.width}x${size.height}`,
          })
          .toEqual([true, true, true, true]);
        expect(await log.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
      }
      expect(await log.textContent()).not.toMatch(/Commands:|Seed:/);
      expect(await accessibilityFaults(page)).toEqual([]);
      await press("Share");
      expect(await accessibilityFaults(page)).toEqual([]);
      await press("Close");
      await press("All games");
    }
    await sees("Sessions");
    expect(await accessibilityFaults(page)).toEqual([]);
    await cards.first().click();
    for (const name of ["Menu", "Look back"]) {
      await press(name);
      await page.getByRole("dialog", { name }).waitFor();
      expect(await accessibilityFaults(page)).toEqual([]);
    }
  },
);

test("a keyboard alone plays: a letter guesses at once, other typing finds the box, and lines are recalled", async () => {
  const { open } = await published(browser, "publish hangman-classic -f w.txt", {
    "w.txt": "banana",
  });
  const { page, sees, button, download } = await open();
  await sees("Word 1 has");
  await page.keyboard.type("Bz");
  await sees("There is no Z.");
  await button("Q").focus();
  await page.keyboard.press("Enter");
  await sees("There is no Q.");
  expect(await button("Q").evaluate((it) => it === document.activeElement)).toBe(true);
  await page.keyboard.type(":undo\n");
  await sees("Move undone.");
  await page.keyboard.type("?");
  for (const key of ["ArrowUp", "ArrowUp", "ArrowUp", "ArrowDown", "Enter"])
    await page.keyboard.press(key);
  await page.keyboard.type("a");
  await sees("Yes, A is");
  expect(await download()).toEqual(["b", "z", "q", ":undo", "q", "a"]);
});

test("each reply is added to one live region, once", async () => {
  const { open } = await published(browser, "publish rps -s7");
  const { page, type, press, sees } = await open();
  await type("r");
  await page.evaluate(() => {
    globalThis.spoken = [];
    const live = "[role=log], [role=status], [role=alert], [aria-live], output";
    new MutationObserver((changes) => {
      for (const { target, addedNodes } of changes) {
        if (target.closest(live)) spoken.push(...[...addedNodes].map((node) => node.textContent));
      }
    }).observe(document.body, { subtree: true, childList: true });
  });
  await press("Paper");
  await sees("Round 3:");
  expect(await page.evaluate("spoken")).toEqual([
    expect.stringMatching(/^paperYou chose paper/),
    expect.stringMatching(/^Round 3/),
  ]);
});

describe("a plugin's page member", () => {
  const opened = async (member) => {
    const files = { "game.mjs": exampleGame(["  prompt:", `${member} prompt:`]) };
    return (await published(browser, "--plugin game.mjs publish higher-lower -s1", files)).open();
  };

  test("works as the manual has it", async () => {
    const manual = readFileSync(join(repository, "docs/buttons-and-pictures.md"), "utf8");
    const { press, sees, scores } = await opened(/```ts\n(.*?)```/s.exec(manual)[1]);
    await press("Halfway");
    await sees("than 25.");
    expect(await scores()).toBe("Round 1");
  });

  test("that always throws is the crash of the first turn", async () => {
    const { sees } = await opened('page: { display() { throw new Error("boom"); } },');
    await sees("The game crashed: Error: boom");
  });
});

describe("a full-screen game", () => {
  const MAZE = { "maze.txt": "###########\n#J@......@#\n#S.......@#\n###########\n" };

  test("takes two players' held keys at once, to the end of the race", async () => {
    const { open } = await published(browser, "publish ratrace -f maze.txt", MAZE);
    const { page, sees, scores, press } = await open();
    await sees("eats more sprouts");
    await page.keyboard.down("d");
    await page.keyboard.down("ArrowRight");
    await sees("Jen wins!");
    expect(await scores()).toBe("Jen 2 Steve 1 Sprouts left 0");
    await page.reload();
    await expect.poll(() => page.innerText(".banner > p")).toBe("Jen wins!");
    await press("Play again");
    await expect.poll(scores).toBe("Jen 0 Steve 0 Sprouts left 3");
  });

  test("has a touch pad for each player, and draws what they do", async () => {
    const { open } = await published(browser, "publish ratrace -f maze.txt", MAZE, {
      viewport: PHONE,
      hasTouch: true,
      reducedMotion: "reduce",
    });
    const { page, button, sees, download } = await open();
    const picture = () => page.$eval("canvas", (canvas) => canvas.toDataURL());
    await sees("eats more sprouts");
    await button(/^Steve right/).tap();
    const before = await picture();
    await button(/^Jen right/).tap();
    await sees("Jen eats a sprout.");
    await expect.poll(picture).not.toBe(before);
    expect((await download()).join("")).toMatch(/^l+d+$/);
  });

  test("plays from a plugin's text screen, with its named keys", async () => {
    const screen =
      'screen: { keys: { space: "5" }, draw: ({ low, high }) => ["[" + low + ".." + high + "]"] },';
    const game = exampleGame(["  prompt:", `${screen} prompt:`]);
    const { open } = await published(browser, "--plugin game.mjs publish higher-lower -s1", {
      "game.mjs": game,
    });
    const { page, download } = await open();
    const whole = await page.locator(".stage .row").textContent();
    await page.keyboard.press("Space");
    await expect.poll(() => page.textContent(".stage")).not.toBe(whole);
    await page.keyboard.type(":undo\n");
    await expect.poll(() => page.textContent(".stage")).toBe(whole);
    expect(await download()).toEqual(["5", ":undo"]);
  });
});

test("an adventure that has ended can be reloaded and begun again, and keeps its best score", async () => {
  const rooms = {
    hall: { name: "Hall", description: "Bare.", exits: { north: "yard" } },
    yard: { name: "Yard", description: "Free.", points: 5, ends: "win" },
  };
  const files = { "w.yaml": JSON.stringify({ title: "Out", start: "hall", rooms }) };
  const { box, open } = await published(browser, "publish adventure -f w.yaml", files);
  const { page, press, button, scores, download } = await open();
  await press("North");
  await button("Restart").waitFor();
  await page.reload();
  await press("Restart");
  await expect.poll(scores).toBe("Score 0/5 Moves 0");
  expect(await download()).toEqual(["north", "restart"]);
  expect(box.run("verify log").status).toBe(0);
  await press("Menu");
  expect(await page.getByRole("dialog").textContent()).toMatch(/Records.*Out.*5.*Sessions/);
});

test("the clock stands still in a hidden tab", async () => {
  const { box, open, context } = await published(browser, "publish adventure --realtime 10");
  await context.clock.install();
  const { page, type, download } = await open();
  const setHidden = (value) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  const ticksAfter = async (seconds) => {
    await context.clock.runFor(seconds * 1000);
    await type("score");
    await download();
    return box.log("log").filter(({ input }) => input?.type === "tick").length;
  };
  await type("look");
  await setHidden(true);
  const before = await ticksAfter(0);
  expect(await ticksAfter(100)).toBe(before);
  await setHidden(false);
  expect(await ticksAfter(10)).toBeGreaterThan(before);
});

test("a story's stress is shown, its markup isn't, and a menu's choices are buttons", async () => {
  const rule =
    'command: hum, say: "It is *very* **<b>wet</b>**.", menu: [{text: Why?, say: Rain.}]';
  const { open, incidents } = await published(browser, "publish adventure -f w.yaml", {
    "w.yaml": fenWith({ rules: [rule] }),
  });
  const { type, log, press, sees, button } = await open();
  await type("hum");
  expect(await log.locator(".turn em, .turn strong").allInnerTexts()).toEqual([
    "very",
    "<b>wet</b>",
  ]);
  await press("Why?");
  await sees("Rain.");
  expect([await button("Why?").count(), incidents]).toEqual([0, []]);
});
