/** Whatever goes wrong in a page is told, and is in its log. */
import { afterAll, describe, expect, test } from "vitest";
import { BUSY_CLOCK, bankGame, PUBLISH_BANK } from "../support/bank-plugin.ts";
import { launchChromium } from "../support/browser.ts";
import { DESK, PHONE, published, SIDEWAYS } from "../support/published.ts";

const browser = await launchChromium();
afterAll(() => browser.close());

const bank = (members, top) => published(browser, PUBLISH_BANK, bankGame(members, top));
const crashesIn = (box) =>
  box
    .log("log")
    .flatMap(({ input, events }) => (events?.[0].type === "session.Crashed" ? [input] : []));

function expectToolsShow(box, fault) {
  expect(box.run("--plugin bank.ts verify log")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(fault),
  });
  const { stdout, stderr } = box.run("--plugin bank.ts shrink log");
  expect(stdout + stderr).toContain(fault);
}

describe("a page that can't start says why", () => {
  test("if a plugin throws", async () => {
    const { open } = await bank("", 'if (globalThis.document) throw new Error("<b>no</b>");');
    await (await open()).sees("This game can't start: Error: <b>no</b>");
  });

  test("if its script can't be read", async () => {
    const { box, open } = await published(browser, "publish rps");
    box.write("game.html", box.read("game.html").replace("const definitions =", "const ="));
    await (await open()).sees("This game can't start: SyntaxError");
  });
});

test("a plugin's code means in a page what it means in Node", async () => {
  const top = String.raw`
    import required from "./required.cjs";
    class Goblin {}
    function sneak() {}
    const tag = (parts) => parts.raw[0];
    const results = [
      new Goblin().constructor.name, sneak.name, required,
      /(?<!--)a/.test("--a"), /(?<!--)a/u.test("-a"), /^\<!--$/.test("<!--"), /[<!--]/u.test("+"),
      /<script>[</script]/.test("<script>s"), /(?<script>a)\k<script>/u.test("aa"),
      tag${"`"}<!--<script>\n</SCRIPT>${"`"}, "<!--<script></script>",
    ].join(" ");`;
  const { box, open } = await published(browser, PUBLISH_BANK, {
    ...bankGame("prompt: () => [results],", top),
    "required.cjs":
      'module.exports = globalThis.document ? require("ludolog/plugin").counted(7, "cat") : 7;',
  });
  await (await open()).sees(
    "Goblin sneak 7 cats false true true true true true <!--<script>\\n</SCRIPT> <!--<script></script>",
  );
  expect(box.read("game.html")).not.toContain("required.cjs");
});

test("a typed game's grid is in view, without a screen", async () => {
  const grid = "{ rows: 5, columns: 5, figures: [], tileAt: () => [] }";
  const { open } = await bank(`page: { display: () => ({ grid: ${grid} }) },`);
  const { page, type, command } = await open();
  await type("1");
  for (const size of [DESK, PHONE, SIDEWAYS]) {
    await page.setViewportSize(size);
    const [board, box] = [await page.locator(".stage").boundingBox(), await command.boundingBox()];
    expect(board.height).toBeGreaterThan(size.height / 5);
    expect(box.y + box.height).toBeLessThan(size.height);
  }
});

describe("a fault in drawing", () => {
  const BUTTONS = 'page: { buttons: (total) => (total >= 100 ? fail("button") : []) },';
  const grid = (tile) =>
    `screen: { draw: () => [] },
    page: { display: (total) => ({ grid: { rows: 1, columns: 50, figures: [],
      tileAt: (_, column) => (total >= 100 && column === ${tile} ? fail("tile") : []) } }) },`;

  test.each([
    ["button", BUTTONS],
    ["display", 'page: { display: (total) => (total >= 100 ? fail("display") : {}) },'],
    ["tile", grid(3)],
    ["view", 'page: { view: (_, total) => [total >= 100 ? fail("view") : "Total " + total] },'],
    [
      "label",
      'page: { display: (total) => ({ grid: { rows: 1, columns: 1, tileAt: () => [], labelAt: () => (total >= 100 ? fail("label") : "") } }) },',
    ],
  ])("a %s is the crash of its turn, which changes nothing", async (what, members) => {
    const { box, open } = await bank(members);
    const { type, sees, press, download } = await open();
    await type("5", "100");
    await sees(`The game crashed: Error: no ${what}`);
    await press("Play on");
    await type("1");
    await sees("Total 6");
    await download();
    expect(crashesIn(box)).toEqual(["100"]);
    expectToolsShow(box, `no ${what}`);
  });

  test.each([
    ["tile", grid(40), { type: "tile", row: 0, column: 40 }],
    [
      "room",
      'screen: { draw: (total, { columns }) => (total >= 100 && columns < 60 ? fail("room") : ["$"]) },',
      expect.objectContaining({ type: "window" }),
    ],
  ])(
    "outside a turn, with no %s, is logged once, and play goes on",
    async (what, members, input) => {
      const { box, open } = await bank(members);
      const { type, sees, press, download, page } = await open();
      await type("100");
      if (what === "room") await page.setViewportSize(PHONE);
      await sees(`The game crashed: Error: no ${what}`);
      await press("Play on");
      await type("10", ":undo", ":undo", "20");
      await sees("Total 20");
      await download();
      expect(crashesIn(box)).toEqual([input]);
      expectToolsShow(box, `no ${what}`);
    },
  );

  test("where a session already stands can be undone", async () => {
    const { box, open } = await bank(BUTTONS);
    box.run("--plugin bank.ts play bank --log theirs", ["5", "100", "100"]);
    const { type, sees, press, openLog, download } = await open();
    await openLog("theirs");
    await sees("The game crashed: Error: no button");
    await press("Play on");
    await type(":undo");
    await sees("The game can't be drawn: Error: no button");
    await type(":undo", "1");
    await sees("Total 6");
    await download();
    expect(crashesIn(box)).toHaveLength(1);
  });
});

describe("a turn that freezes the tab", () => {
  /** Closes a tab once its game has said, by the console, that it is about to loop. */
  async function closeWhenFrozen(context, freeze) {
    const [message] = await Promise.all([context.waitForEvent("console"), freeze()]);
    await message.page().close();
  }

  test("is in the log afterwards, as a hang, and play goes on", async () => {
    const { box, open, context } = await bank();
    const first = await open();
    await first.type("5");
    await first.command.fill("hang");
    await closeWhenFrozen(context, () => void first.command.press("Enter").catch(() => {}));
    const { sees, saved, press, type, download } = await open();
    await sees("The game froze");
    await saved("log", () => press("Get the log"));
    expect(crashesIn(box)).toEqual(["hang"]);
    expect(box.run("--plugin bank.ts verify log --turn-limit 0.2")).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("TurnStopped"),
    });
    await press("Play on");
    await type("1");
    await sees("Total 6");
    expect(await download()).toEqual(["5", "hang", "1"]);
  });

  test("may be the very first", async () => {
    const { box, open, context } = await bank("start: hang,");
    await closeWhenFrozen(context, () => void open().catch(() => {}));
    const { sees, download } = await open();
    await sees("The game froze");
    await download();
    expect(crashesIn(box)).toEqual([{ type: "start" }]);
  });

  test("isn't made up by a reload, a close or a takeover in mid-turn", async () => {
    const { box, open } = await bank(BUSY_CLOCK);
    let player = await open();
    const playsOn = async () => {
      const text = await player.log.textContent();
      await expect.poll(() => player.log.textContent(), { timeout: 20_000 }).not.toBe(text);
    };
    for (let round = 0; round < 4; round++) {
      await playsOn();
      await player.page.reload();
      await playsOn();
      await player.page.close();
      player = await open();
      await playsOn();
      player = await open();
    }
    await player.download();
    expect(crashesIn(box)).toEqual([]);
  });
});
