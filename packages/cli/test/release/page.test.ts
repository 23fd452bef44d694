import { afterAll, describe, expect, test } from "vitest";
import { accessibilityFaults, launchChromium, openFile } from "../support/browser.ts";
import { exampleGame, inDecide } from "../support/example-game.ts";
import { sandbox } from "../support/sandbox.ts";

const browser = await launchChromium();
afterAll(() => browser.close());

const DESK = { width: 1280, height: 800 };
const PHONE = { width: 320, height: 568 };
const SIDEWAYS = { width: 667, height: 331 };
const HANGMAN = "hangman -f words.txt";
const SEWERS = "ratrace -f mazes/sewers@1";
const NOW = ".turn:last-child";

/** Opens the replay of these inputs. `edits` make the example game into the one that is played. */
async function open(inputs, { game = HANGMAN, edits, viewport = DESK, colorScheme } = {}) {
  const box = sandbox({ "words.txt": "banana", "game.mjs": exampleGame(...(edits ?? [])) });
  const plugin = edits ? "--plugin game.mjs " : "";
  box.run(`${plugin}play ${edits ? "higher-lower" : game} -s1 --log log`, inputs);
  expect(box.run(`${plugin}replay log --format html -o replay.html`).status).toBe(0);
  const opened = await openFile(browser, box.path("replay.html"), { viewport, colorScheme });
  const { page } = opened;
  return {
    ...opened,
    turn: async () => Number(await page.inputValue("#scrubber")),
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
    overflow: (pane) =>
      page.$eval(pane, (it) => [
        it.scrollWidth - it.clientWidth,
        it.scrollHeight - it.clientHeight,
      ]),
  };
}

const CRASHES_ON_X = [inDecide('if (line === "x") throw new Error("boom")')];
const prompting = (lines) => [
  ["prompt: ({ low, high }) => [", `prompt: ({ low, high }) => [...${JSON.stringify(lines)},`],
];

test("keys and the scrubber show a turn's output, events and changes", async () => {
  const { page, incidents, turn, press } = await open([..."azb"]);
  await press("ArrowRight");
  expect(await page.innerText(NOW)).toMatch(/^> a\nYes, A is in the word/);
  expect(await page.innerText("#events")).toBe('LetterRevealed {"letter":"a","places":[1]}');
  expect(await page.innerText("#changes")).toContain('round.shown: "------" → "-a----"');
  await press("End");
  expect(await turn()).toBe(4);
  await page.fill("#scrubber", "3");
  expect(await page.innerText(NOW)).toContain("ba----");
  expect(incidents).toEqual([]);
});

test("the address opens the turn that was shown, and Back doesn't retrace the steps", async () => {
  const { page, turn, press } = await open([..."banan".repeat(10)]);
  const visited = await page.evaluate("history.length");
  await press(...Array(47).fill("ArrowRight"));
  expect(await page.evaluate("[location.hash, history.length]")).toEqual(["#47", visited]);
  await page.reload();
  expect(await turn()).toBe(47);
});

test("search counts, highlights across tones, and goes both ways", async () => {
  const { page, turn, press } = await open([..."zaqbx"]);
  await press("/");
  await page.keyboard.type("missed {");
  expect(await page.innerText("#count")).toBe("3 turns");
  await press("Enter", "Enter");
  expect([await turn(), await page.innerText("#count")]).toEqual([3, "2 of 3"]);
  expect(await page.locator("mark").allTextContents()).toEqual(["Missed", " {"]);
  await press("Shift+Enter", "Escape", "N");
  expect(await turn()).toBe(5);
  await page.fill("#query", "no such text");
  expect([await page.innerText("#count"), await page.locator("mark").count()]).toEqual([
    "No match",
    0,
  ]);
});

describe("Play", () => {
  const INPUTS = [..."azb".repeat(10)];

  test("goes at the chosen speed, pauses, and stops at the end", async () => {
    const { page, turn, press } = await open(INPUTS);
    await press("Space");
    await page.clock.runFor(1000);
    expect(await turn()).toBe(2);
    await press("+");
    await page.clock.runFor(1000);
    await page.click("text=Pause");
    await page.clock.runFor(5000);
    expect(await turn()).toBe(7);
    await page.selectOption("#speed", "100");
    await page.click("#play");
    await page.clock.runFor(300);
    expect([await turn(), await page.innerText("#play")]).toEqual([31, "Play"]);
  });

  test("has Space after a button is clicked, but not after one is tabbed to", async () => {
    const { page, turn, press } = await open(INPUTS);
    await press("PageDown");
    await page.getByRole("button", { name: "Previous turn" }).click();
    await press("Space");
    expect([await turn(), await page.innerText("#play")]).toEqual([9, "Pause"]);
    await page.focus("#play");
    await press("Tab", "Space");
    expect([await turn(), await page.innerText("#play")]).toEqual([10, "Play"]);
  });

  test("leaves alone a turn's number as it is typed", async () => {
    const { page, turn, press } = await open(INPUTS);
    await press("Space");
    await page.click("#turn");
    await press("2");
    await page.clock.runFor(2000);
    await press("5", "Enter");
    expect(await turn()).toBe(25);
  });
});

test("crashes are marked on the scrubber, and a button and a key go to them", async () => {
  const { page, turn, press } = await open(["a", "b", "x"], { edits: CRASHES_ON_X });
  const tick = await page.locator(".tick").boundingBox();
  await page.mouse.click(tick.x + tick.width / 2, tick.y + tick.height / 2);
  expect(await turn()).toBe(3);
  await press("Home");
  await page.getByRole("button", { name: "Crash at turn 3" }).click();
  expect(await page.innerText(NOW)).toMatch(/^> x\nCrash\nThe game crashed: .*boom/);
  await press("Home", "m");
  expect(await turn()).toBe(3);
});

test("text from the log stays text", async () => {
  const markup = `</script><!--<img src=x onerror="alert(1)">&amp; $& \${1}`;
  const { page, incidents, press } = await open(["$", markup]);
  await press("End");
  expect(await page.innerText("#output")).toContain(`Save to ${markup}?`);
  await page.fill("#query", markup);
  expect(await page.locator("img").count()).toBe(0);
  expect(incidents).toEqual([]);
});

test("prose wraps on a phone, whatever its words", async () => {
  const prose = [
    "Supercalifragilistic".repeat(4),
    `https://example.com/${"a1/".repeat(40)}`,
    "暗い洞窟の入口です。".repeat(9),
  ];
  const edits = [...prompting(prose), ["MOST = 50", "MOST = 9"]];
  const { overflow } = await open([], { edits, viewport: PHONE });
  expect((await overflow("#output"))[0]).toBe(0);
});

test("a large drawing doesn't wrap, and keeps the reader's place from turn to turn", async () => {
  const { page, press } = await open([..."abc"], {
    edits: prompting(Array(90).fill("#.".repeat(150))),
  });
  const place = () => page.locator(`${NOW} .drawing`).boundingBox();
  await press("ArrowRight", ">");
  await page.$eval("#output", (pane) => pane.scrollBy(0, 300));
  const before = await place();
  expect([before.x < 0, before.y < 0]).toEqual([true, true]);
  await press("ArrowRight");
  expect((await place()).x).toBe(before.x);
  expect(Math.abs((await place()).y - before.y)).toBeLessThan(2);
});

test("Fallout's dump is narrow on a phone and wide on a desk, and fits both", async () => {
  const { page, overflow } = await open([], { game: "fallout", viewport: PHONE });
  expect([await page.isVisible(".narrow"), (await overflow("#output"))[0]]).toEqual([true, 0]);
  await page.setViewportSize(DESK);
  expect([await page.isVisible(".narrow"), await page.isVisible(".wide")]).toEqual([false, true]);
});

describe.each([DESK, PHONE, SIDEWAYS])("at $width×$height", (viewport) => {
  test("a full-screen game's score and both its rats are in view", async () => {
    const { page, press, overflow } = await open([..."ddssjjkk"], { game: SEWERS, viewport });
    await press("End");
    const screen = await page.innerText("#screen");
    expect(screen).toMatch(/^Jen: \d +Steve: \d +Sprouts left: \d+\n/);
    expect(screen.split("\n").slice(2).join("").match(/[JS]/g).sort()).toEqual(["J", "S"]);
    expect(await overflow("#screen")).toEqual([0, 0]);
  });

  test("10,000 turns work, with every control in view and room in every pane", async () => {
    const inputs = [...Array(10_000).fill("a"), "x", ":note odd"];
    const { page, incidents, turn, press } = await open(inputs, { edits: CRASHES_ON_X, viewport });
    await press("m");
    expect(await turn()).toBe(10_001);
    for (const part of await page.locator(".pane:visible, button, input, select").all()) {
      const { x, y, width, height } = await part.boundingBox();
      const least = (await part.getAttribute("tabindex")) === null ? 24 : 100;
      const fits = [x >= 0, x + width <= viewport.width, y + height <= viewport.height];
      expect([...fits, height >= least, width >= least]).not.toContain(false);
    }
    expect(incidents).toEqual([]);
  });

  test.each(["light", "dark"])("axe finds nothing in the %s", async (colorScheme) => {
    for (const played of [{ edits: CRASHES_ON_X }, { game: SEWERS }]) {
      const { page, press } = await open(["?", "25", "d", "x", ":note odd"], {
        ...played,
        viewport,
        colorScheme,
      });
      await press("End", "/", "e");
      expect(await accessibilityFaults(page)).toEqual([]);
    }
  });
});

/** Jen eats every sprout of the pantry. */
const RACE = ["ddss wddw dddd sdds waas aaaa ss aaaa dddddddddddd"];

test.each([DESK, PHONE])("the end of a race has its winner in view, in %j", async (viewport) => {
  const { page, press } = await open(RACE, { game: "ratrace -f mazes/pantry@1", viewport });
  await press("End");
  const isInView = await page
    .locator(NOW)
    .getByText(/wins!|draw!/)
    .evaluate((verdict) => {
      const { left, top, height } = verdict.getBoundingClientRect();
      return verdict.contains(document.elementFromPoint(left + 2, top + height / 2));
    });
  expect(isInView).toBe(true);
});
