/** Games that are read: where a reply opens, what can be tapped, and the author's own look. */
import { afterAll, describe, expect, test } from "vitest";
import { accessibilityFaults, launchChromium } from "../support/browser.ts";
import { ABOVE_KEYBOARD, published, TALL_PHONE, TOUCH } from "../support/published.ts";

const browser = await launchChromium();
afterAll(() => browser.close());

const svg = (width) => `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="20"/>`;
const LONG = `First words. ${"And on it goes. ".repeat(150)}Last words.`;

const WORLD = {
  title: "The Hall",
  start: "hall",
  cover: "art/cover.svg",
  rooms: {
    hall: {
      name: "Hall",
      description: "A rug hides a trap.",
      scenery: { rug: "Red." },
      exits: { north: "yard", east: "pit", climb: "yard" },
    },
    yard: {
      name: "Yard",
      description: "שלום עולם.",
      picture: "art/yard.svg",
      points: 5,
      exits: { south: "hall", east: "hall" },
    },
    pit: { name: "Pit", description: "Deep.", ends: "lose" },
  },
  objects: {
    coin: { name: "gold coin", in: "hall" },
    box: { name: "box", in: "hall", container: true },
    book: { name: "book", in: "hall", text: LONG },
    trap: { name: "trap", in: "hall", listed: false, fixed: true },
  },
};
const FILES = {
  "story/w.yaml": JSON.stringify(WORLD),
  "story/art/cover.svg": svg(11),
  "story/art/yard.svg": svg(22),
};
const PUBLISH = "publish adventure -f story/w.yaml";

async function story(options = TOUCH, flags = "", files = {}) {
  const site = await published(browser, PUBLISH + flags, { ...FILES, ...files }, options);
  const player = await site.open();
  return {
    ...site,
    ...player,
    thing: (name) => player.log.getByRole("button", { name, exact: true }).last(),
  };
}

/** How far below the top of the log the latest reply starts. */
const startOfReply = (log) =>
  log.evaluate(
    (pane) =>
      [...pane.querySelectorAll(".echo")].at(-1).getBoundingClientRect().top -
      pane.getBoundingClientRect().top,
  );

describe("a long reply", () => {
  test("opens at its start, and stays there as a keyboard comes up", async () => {
    const { page, type, log, button, press } = await story();
    await type("read book");
    for (const size of [TALL_PHONE, ABOVE_KEYBOARD]) {
      await page.setViewportSize(size);
      await expect.poll(async () => Math.round((await startOfReply(log)) / 20)).toBe(0);
    }
    expect((await log.boundingBox()).height).toBeGreaterThan(ABOVE_KEYBOARD.height * 0.6);
    while (await button("More").isVisible()) await press("More");
    expect(
      await log.evaluate((it) => it.scrollHeight - it.scrollTop - it.clientHeight),
    ).toBeLessThan(30);
  });

  test("is paged from the box, and so are the turns before a reload", async () => {
    const { page, box, openLog, log, sees, command } = await story({});
    box.run("play adventure -f story/w.yaml --log long", [
      ":note the first",
      ...Array(150).fill("look"),
      "read book",
    ]);
    await openLog("long");
    await sees("Last words.");
    await page.reload();
    await sees("Last words.");
    expect(await log.textContent()).not.toContain("the first");
    await command.focus();
    const pagedUp = async () => {
      for (let presses = 0; presses < 10; presses++) await page.keyboard.press("PageUp");
      return log.textContent();
    };
    await expect.poll(pagedUp, { timeout: 20_000 }).toContain("Note: the first");
    expect(await log.locator(".echo", { hasText: /^look$/ }).count()).toBe(150);
  });
});

test("the cover, the pictures and the author's style are all in the file", async () => {
  const css = {
    "look/own.css": '.place::after { content: "</style><b>" } .log { background: url(dot.svg) }',
    "look/dot.svg": svg(1),
  };
  const { page, press, sees, log, incidents } = await story(TOUCH, " --css look/own.css", css);
  await press("North");
  await sees("שלום");
  await expect
    .poll(() => log.locator("img").evaluateAll((all) => all.map((it) => [it.alt, it.naturalWidth])))
    .toEqual([
      ["Cover", 11],
      ["Yard", 22],
    ]);
  expect(await page.innerText(".place")).toBe("Yard");
  expect(await page.$eval(".place", (it) => getComputedStyle(it, "::after").content)).toBe(
    '"</style><b>"',
  );
  expect(await log.evaluate((it) => getComputedStyle(it).backgroundImage)).toContain(
    "data:image/svg+xml",
  );
  const directionOf = (text) =>
    log
      .getByText(text)
      .last()
      .evaluate((it) => getComputedStyle(it).direction);
  expect([await directionOf("שלום"), await directionOf("You can go")]).toEqual(["rtl", "ltr"]);
  expect([await accessibilityFaults(page), incidents]).toEqual([[], []]);
});

test("text can be made larger, and stays so", async () => {
  const { page, choose, log } = await story();
  const size = () =>
    log
      .locator(".prose")
      .first()
      .evaluate((it) => Number.parseFloat(getComputedStyle(it).fontSize));
  const usual = await size();
  await choose("Larger text");
  await page.reload();
  expect(await size()).toBeGreaterThan(usual * 1.1);
});

test("an exit has the same place in every room", async () => {
  const { button, press, sees } = await story();
  const [north, east] = [await button("North").boundingBox(), await button("East").boundingBox()];
  await press("Climb");
  await sees("שלום");
  const south = await button("South").boundingBox();
  expect([await button("East").boundingBox(), south.x, south.y > north.y]).toEqual([
    east,
    north.x,
    true,
  ]);
});

test("a listed thing offers the same verbs as any other, and completes a command", async () => {
  const { page, thing, press, sees, command, download, log } = await story();
  const offered = async (name) => {
    await thing(name).tap();
    return page.locator(".offers button").allInnerTexts();
  };
  expect(await offered("box")).toEqual(await offered("gold coin"));
  expect(await log.getByRole("button").allInnerTexts()).toEqual(["gold coin", "box", "book"]);
  await press("Take");
  await sees("You take");
  await thing("gold coin").tap();
  await press("Put in…");
  expect(await page.locator(".offers button").allInnerTexts()).toEqual(["box", "book"]);
  await thing("box").tap();
  await sees("You put");
  await command.fill("look in ");
  await thing("box").tap();
  await command.press("Enter");
  await press("North");
  await sees("שלום");
  expect(await log.getByRole("button").count()).toBe(0);
  expect(await download()).toEqual([
    "take gold coin",
    "put gold coin in box",
    "look in box",
    "north",
  ]);
});

test("after a death, Undo is as large as Restart", async () => {
  const { page, button, press } = await story();
  await press("East");
  const { width, height, y } = await button("Restart").boundingBox();
  expect(await button("Undo").boundingBox()).toMatchObject({ width, height, y });
  await press("Undo");
  await expect.poll(() => page.innerText(".place")).toBe("Hall");
});

test("restore speaks of the page, which opens what save gives", async () => {
  const { page, type, press, saved, openLog, log, sees, scores, button, box } = await story();
  await type("n", "restore", "save", "mine.txt");
  await saved("mine.txt", () => press("Yes"));
  expect(await log.textContent()).toMatch(/Open log takes/);
  expect(await log.textContent()).not.toContain("-f");
  await press("New game");
  await expect.poll(scores).toBe("Score 0/5 Moves 0");
  await openLog("mine.txt");
  await expect.poll(scores).toBe("Score 5/5 Moves 1");
  expect([await page.innerText(".place"), await button("Move to the new version").count()]).toEqual(
    ["Yard", 0],
  );
  box.write("broken.txt", box.read("mine.txt").replace(/start"?: "?yard/, "start: [yard"));
  await openLog("broken.txt");
  await sees(/Nor is it a saved world: broken.txt:\d/);
});

test("a move to a new version says first what it would cost", async () => {
  const { page, type, box, publish, press, scores, sees } = await story(TOUCH, " --id one");
  await type("n");
  box.write("story/w.yaml", FILES["story/w.yaml"].replace('"north":"yard",', ""));
  publish();
  await page.reload();
  await press("Move to the new version");
  expect(await page.getByRole("dialog").innerText()).toMatch(
    /Now\s+Yard · Score 5\/5.*After the move\s+Hall · Score 0\/5/s,
  );
  await press("Stay here");
  expect(await scores()).toBe("Score 5/5 Moves 1");
  await press("Move to the new version");
  await press("Move");
  await expect.poll(scores).toBe("Score 0/5 Moves 0");
  await press("Menu");
  await sees("Sessions");
  expect(await page.locator(".sessions .about").allInnerTexts()).toEqual([
    expect.stringMatching(/now\sHall · Score 0/),
    expect.stringMatching(/old version\sYard · Score 5/),
  ]);
});

test("the Enter that confirms a composition sends nothing, even as Safari gives it", async () => {
  const { command, type, download } = await story();
  await command.fill("にほ");
  await command.evaluate((field) =>
    field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", keyCode: 229 })),
  );
  await type("look");
  expect(await download()).toEqual(["look"]);
});
