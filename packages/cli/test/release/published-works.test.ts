/** Whose sessions a page finds: by id, by fingerprint, by asking, and in older pages' databases. */
import { afterAll, describe, expect, test } from "vitest";
import { bankGame, PUBLISH_BANK } from "../support/bank-plugin.ts";
import { accessibilityFaults, launchChromium } from "../support/browser.ts";
// What pages from an earlier Ludolog stored at one path: Home, then Away, then a second version of Home.
import pathDatabase from "../support/path-database.json" with { type: "json" };
import { published, serve } from "../support/published.ts";

const browser = await launchChromium();
afterAll(() => browser.close());

const world = (title, hall, more = "") =>
  `{title: ${title}, start: hall, rooms: {hall: {name: Hall, description: ${hall}, points: 0, exits: {north: yard}}, yard: {name: Yard, description: Muddy., exits: {south: hall}}}${more}}\n`;
const HOME = world("Home", "Bare.");
const SWEPT = world("Home", "Swept.");

/** One origin, to which each upload is of a `world.yaml`. */
async function site() {
  const { box, open, publish, context, incidents } = await published(browser, "publish rps");
  const origin = await serve(box);
  const visit = (path) => open(`${origin}/${path}.html`);
  function upload(path, text, flags = "") {
    box.write("world.yaml", text);
    publish(`publish adventure -f world.yaml ${flags}`.trim(), `${path}.html`);
    return visit(path);
  }
  return { box, visit, upload, publish, context, incidents };
}

async function menuOf({ press, page }) {
  await press("Menu");
  const text = await page.getByRole("dialog").innerText();
  await press("Close");
  return text;
}

test.each([
  ["is unchanged", [HOME], [HOME]],
  [
    "has an id in its world",
    [world("Home", "Bare.", ", id: A")],
    [world("New", "Swept.", ", id: A")],
  ],
  ["has an --id", [HOME, "--id A"], [SWEPT, "--id A"]],
  ["gains an --id", [HOME], [HOME, "--id A"]],
])("a work that %s finds its session and records at a new path", async (_, before, after) => {
  const { upload, incidents } = await site();
  await (await upload("one", ...before)).type("n", ":quit");
  const player = await upload("two", ...after);
  expect(await player.download()).toEqual(["n", ":quit"]);
  expect(await menuOf(player)).toContain("Home: unfinished after 1 move");
  expect(incidents).toEqual([]);
});

test.each([
  ["other ids at one path", "one", [HOME, "--id A"], [HOME, "--id B"]],
  ["other titles and paths", "two", [HOME], [world("Away", "Far.")]],
])("works with %s never mix or ask", async (_, path, before, after) => {
  const { upload } = await site();
  await (await upload("one", ...before)).type("n", ":quit");
  const player = await upload(path, ...after);
  expect(await player.download()).toEqual([]);
  expect(await menuOf(player)).not.toMatch(/Played before|unfinished/i);
});

test("a page with no id goes by its path among works that are otherwise alike, or asks", async () => {
  const { upload } = await site();
  await (await upload("one", HOME, "--id A")).type("n");
  await (await upload("two", HOME, "--id B")).type("look");
  await (await upload("three", HOME)).sees("one of these");
  expect(await (await upload("two", HOME)).download()).toEqual(["look"]);
});

test("a page that can't tell asks, and remembers a yes", async () => {
  const { upload, visit } = await site();
  await (await upload("one", HOME)).type("n", "s");
  const player = await upload("two", world("Home", "Swept.", ", id: A"));
  await player.sees(/^Last played .* · turn 2 · 1 session$/);
  expect(await accessibilityFaults(player.page)).toEqual([]);
  await player.press(/^Yes, continue: Home/);
  await player.type("n");
  for (const path of ["two", "one"])
    expect(await (await visit(path)).download()).toEqual(["n", "s", "n"]);
});

test("a no is remembered, keeps two works at one path apart, and can be taken back", async () => {
  const { upload } = await site();
  await (await upload("game", HOME)).type("n", ":quit");
  const away = await upload("game", world("Away", "Far."));
  await away.press("No, another game");
  await away.type("z", "z", ":quit");
  await away.page.reload();
  expect(await away.download()).toEqual(["z", "z", ":quit"]);
  expect(await menuOf(away)).not.toContain("Home: unfinished");
  expect(await (await upload("game", HOME)).download()).toEqual(["n", ":quit"]);

  await away.press("Menu");
  await away.press(/^Yes, continue: Home/);
  await away.sees("Bare.");
  await away.page.reload();
  const menu = await menuOf(away);
  expect(menu.match(/· seed \d/g)).toHaveLength(2);
  expect(menu.match(/unfinished/g)).toHaveLength(2);
  expect(menu).not.toMatch(/Played before/i);
});

test("a late yes in one tab loses no turn of another", async () => {
  const { upload, visit } = await site();
  await (await upload("one", HOME)).type("n");
  const first = await upload("two", SWEPT);
  await first.press("No, another game");
  await first.type("z");
  const second = await visit("two");
  await second.press("New game");
  await first.press("Play here");
  await second.press("Menu");
  await second.press(/^Yes, continue: Home/);
  await first.press("Play here");
  await first.type("look");
  expect(await (await visit("two")).download()).toEqual(["z", "look"]);
});

test("a menu that gains a game asks about its sessions", async () => {
  const { box, visit, publish } = await site();
  publish("publish", "menu.html");
  const player = await visit("menu");
  await player.press(/^Rock/);
  await player.type("r");
  box.write("bank.ts", bankGame()["bank.ts"]);
  publish("--plugin bank.ts publish", "menu.html");
  await (await visit("menu")).sees("Played before?");
});

describe("what a page from an earlier Ludolog stored", () => {
  /** Stores the rows as such a page does, in a tab that then keeps its connection open. */
  async function storeByPath({ page }, rows = pathDatabase) {
    await page.evaluate(async (tables) => {
      const opening = indexedDB.open("ludolog /game", 1);
      opening.onupgradeneeded = () => {
        const made = opening.result;
        made.createObjectStore("sessions", { keyPath: "id" });
        made.createObjectStore("pieces");
        made.createObjectStore("records", { autoIncrement: true }).createIndex("game", "game");
        made.createObjectStore("ownSessions");
      };
      await new Promise((opened) => opening.addEventListener("success", opened));
      globalThis.old = opening.result;
      const change = old.transaction(Object.keys(tables), "readwrite");
      for (const [name, stored] of Object.entries(tables))
        for (const { key, value } of stored)
          change.objectStore(name).put(value, name === "sessions" ? undefined : key);
      await new Promise((done) => change.addEventListener("complete", done));
    }, rows);
  }

  async function oldSite() {
    const made = await site();
    const oldTab = await made.visit("empty");
    await storeByPath(oldTab);
    return { ...made, oldTab };
  }

  test.each([
    ["another path", "new", ""],
    [
      "its own path, where databases can't be listed",
      "game",
      "delete IDBFactory.prototype.databases",
    ],
  ])("comes from %s, without another work's", async (_, path, script) => {
    const { upload, context, box, incidents } = await oldSite();
    await context.addInitScript(script);
    const player = await upload(path, world("Away", "Far."));
    await player.type("n", "s", ":quit");
    expect(await player.download()).toEqual(["look", ":quit", "n", "s", ":quit"]);
    expect(box.run("verify log").status).toBe(0);
    const menu = await menuOf(player);
    expect(menu).toContain("Away: unfinished after 1 move");
    expect(menu).not.toContain("Home");
    expect(incidents).toEqual([]);
  });

  test("is asked about if only its title is the same, and stays where it was", async () => {
    const { upload, oldTab } = await oldSite();
    const player = await upload("new", world("Home", "Tiled."));
    await player.sees("2 sessions");
    await player.press(/^Yes, continue: Home/);
    await player.sees("Move to the new version");
    expect(await player.download()).toEqual(["n", "s", ":quit"]);
    const menu = await menuOf(player);
    expect(menu).toContain("Home: unfinished after 1 move");
    expect(menu).not.toMatch(/Away|Played before/i);
    const pieces = await oldTab.page.evaluate(async () => {
      const reading = old.transaction("pieces").objectStore("pieces").getAll();
      await new Promise((read) => reading.addEventListener("success", read));
      return reading.result;
    });
    expect(pieces).toEqual(pathDatabase.pieces.map(({ value }) => value));
  });

  test("is asked about by title, at its own path, if the work may have been renamed", async () => {
    const { upload } = await oldSite();
    const player = await upload("game", world("Renamed", "Tiled."));
    await player.sees("2 sessions");
    await player.press(/^Yes, continue: Away/);
    expect(await player.download()).toEqual(["look", ":quit"]);
    expect(await menuOf(player)).not.toContain("Home: unfinished");
  });

  test("is asked about at another path, if nothing shows it to be of the same plugin", async () => {
    const { box, visit, publish } = await site();
    const header = { ludolog: 1, game: "bank", rules: 1, seed: 1, options: {} };
    const value = { ...pathDatabase.sessions[0].value, game: "bank", title: "Bank" };
    await storeByPath(await visit("empty"), {
      sessions: [{ value }],
      pieces: [{ key: [value.id, 0], value: `${JSON.stringify(header)}\n` }],
    });
    box.write("bank.ts", bankGame()["bank.ts"]);
    publish(PUBLISH_BANK, "new.html");
    await (await visit("new")).sees("Played before?");
  });

  test("comes only once, unless an old tab has played on", async () => {
    const { upload, visit, oldTab } = await oldSite();
    const AWAY = world("Away", "Far.");
    await (await upload("new", AWAY)).type("n");
    expect((await menuOf(await upload("newer", AWAY))).match(/· seed \d/g)).toHaveLength(1);
    const { key, value } = pathDatabase.sessions.find(({ value }) => value.title === "Away");
    await storeByPath(oldTab, { sessions: [{ key, value: { ...value, lastTurn: 9 } }] });
    const player = await visit("new");
    await player.press("Menu");
    await player.press(/^Yes, continue: Away/);
    await expect.poll(() => player.page.getByRole("dialog").count()).toBe(0);
    expect((await menuOf(player)).match(/· seed \d/g)).toHaveLength(2);
  });

  test("may be anything, and its text stays text", async () => {
    const { upload, visit, incidents } = await site();
    const markup = "<img src=x onerror=alert(1)>";
    const [sound, ...others] = pathDatabase.sessions.map(({ value }) => value);
    const sessions = [
      { ...sound, title: markup },
      { ...others[0], title: markup, playedAt: 1e99 },
      { ...others[1], title: {} },
      { id: 7 },
    ];
    await storeByPath(await visit("empty"), {
      ...pathDatabase,
      sessions: sessions.map((value) => ({ value })),
      records: [
        { key: 1, value: null },
        { key: 2, value: { game: "adventure", entry: 1n } },
      ],
    });
    const { sees, press, type, page } = await upload("new", world(`"${markup}"`, "Tiled."));
    await sees(/1 session$/);
    expect(await page.locator(".sessions b").textContent()).toBe(markup);
    await press(/^Yes, continue/);
    await type("s");
    expect(incidents).toEqual([]);
  });
});
