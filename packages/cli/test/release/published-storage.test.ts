import { afterAll, expect, test } from "vitest";
import { launchChromium } from "../support/browser.ts";
import { player, published, serve } from "../support/published.ts";

const browser = await launchChromium();
afterAll(() => browser.close());

test("a closed tab goes on where it was, and sessions can be resumed and deleted", async () => {
  const { open } = await published(browser, "publish rps");
  const first = await open("game.html#seed=7");
  await first.type("r", "p");
  await first.page.close();
  const { page, sees, press, choose, scores, type, download, button } = await open();
  await sees("Round 3:");
  await press("Menu");
  await page.getByLabel("Seed", { exact: true }).fill("1e3");
  await press("Start");
  await sees('not "1e3"');
  await page.getByLabel("Seed", { exact: true }).fill("8");
  await press("Start");
  await expect.poll(scores).toBe("You 0 Computer 0 Draws 0");
  await choose(/^Resume: .*seed 7/);
  await sees("Round 3:");
  await type("s");
  expect(await download()).toEqual([..."rps"]);
  await press("Menu");
  await press(/^Delete: .*seed 8/);
  await press("Delete for good");
  await expect.poll(() => button("Keep").count()).toBe(0);
  await page.reload();
  await press("Menu");
  await sees("Sessions");
  expect(await button(/^Delete: /).count()).toBe(1);
});

test.each([
  ["is told at once", () => {}],
  [
    "isn't told",
    () => {
      BroadcastChannel.prototype.postMessage = () => {};
    },
  ],
])("a tab that %s never writes to a session that another has taken", async (_, prepare) => {
  const { box, open, context } = await published(browser, "publish rps");
  await context.addInitScript(prepare);
  const first = await open();
  await first.type("r");
  const second = await open();
  await second.type("p");
  await first.page.locator("[value=rock]").dispatchEvent("click");
  await first.sees("in another tab");
  expect(await first.download()).toEqual(["r"]);
  await first.press("Play here");
  await first.sees("Round 3:");
  await first.type("s");
  expect(await first.download()).toEqual([..."rps"]);
  expect(box.run("verify log").status).toBe(0);
});

test.each(["disk", "site"])("two works on one %s don't mix", async (where) => {
  const { box, open, publish, incidents } = await published(browser, "publish rps --id one");
  publish("publish rps --id other", "other.html");
  const base = where === "site" ? `${await serve(box)}/` : "";
  await (await open(`${base}game.html`)).type("r");
  const other = await open(`${base}other.html`);
  await other.type("p");
  expect([await other.download(), incidents]).toEqual([["p"], []]);
});

test("a frame without storage says so, and plays, forks and downloads", async () => {
  const frame =
    '<iframe sandbox="allow-scripts allow-downloads" src="game.html" width="700" height="600"></iframe>';
  const { box, open, context } = await published(browser, "publish hangman-career", {
    "host.html": frame,
  });
  const errors = [];
  context.on("weberror", (error) => errors.push(error));
  const { page } = await open(`${await serve(box)}/host.html`);
  const { sees, type, download, press, log } = player(page, box, page.frameLocator("iframe"));
  await sees("Storage is blocked here");
  await type("Zoë", "2013-03-04", "e", "a");
  await press("Menu");
  await press("Look back");
  await press("Previous turn");
  await press("Play on from here");
  await expect.poll(() => log.locator(".echo").last().textContent()).toBe("e");
  expect(await download()).toEqual(["Zoë", "(private)", "e"]);
  expect(errors).toEqual([]);
  expect(box.run("verify log").status).toBe(0);
});

/** In a tab, storage is full while `isFull` is set. */
function canBeFull() {
  for (const method of ["put", "add"]) {
    const write = IDBObjectStore.prototype[method];
    IDBObjectStore.prototype[method] = function (...args) {
      const request = write.apply(this, args);
      if (!globalThis.isFull) return request;
      this.transaction.abort();
      request.addEventListener("error", (error) => error.preventDefault());
      throw new DOMException("", "QuotaExceededError");
    };
  }
}

test("full storage is told of, and gets the missing turns once it has room", async () => {
  const { open, context } = await published(browser, "publish rps");
  await context.addInitScript(canBeFull);
  const { page, type, sees, download } = await open();
  await type("r");
  await page.evaluate("isFull = true");
  await type("p");
  await sees("Storage is full");
  expect(await download()).toEqual([..."rp"]);
  await page.evaluate("isFull = false");
  await type("s");
  expect(await page.getByText("Storage is full").count()).toBe(0);
  await page.reload();
  expect(await download()).toEqual([..."rps"]);
});

test("a session that was left while storage was full is stored later, with its record", async () => {
  const { open, context } = await published(browser, "publish adventure");
  await context.addInitScript(canBeFull);
  const { page, type, press, sees } = await open();
  await type("look");
  await page.evaluate("isFull = true");
  await type("n", ":quit");
  await press("Start afresh");
  await expect.poll(() => page.locator(".is-over").count()).toBe(0);
  await type("look");
  await page.evaluate("isFull = false");
  await type("look");
  expect(await page.getByText("Storage is full").count()).toBe(0);
  await page.reload();
  await press("Menu");
  await sees(/turn 4\b/);
  await sees("unfinished after");
});

test("turns played while storage was full outlast another tab's taking the session", async () => {
  const { box, open, context } = await published(browser, "publish rps");
  await context.addInitScript(canBeFull);
  const first = await open();
  await first.type("r");
  await first.page.evaluate("isFull = true");
  await first.type("p", ":help");
  await first.sees("Download the log to keep your place");
  const second = await open();
  await second.type("s");
  await first.sees("in another tab");
  await first.page.evaluate("isFull = false");
  await first.press("Play here");
  await first.type("r");
  expect(await first.page.getByText("Storage is full").count()).toBe(0);
  await second.type("s", ":help");
  await second.sees("This page keeps your place");
  for (const { page } of [first, second]) await page.reload();
  expect(await second.download()).toEqual(["r", "s", "s", ":help"]);
  expect(await first.download()).toEqual(["r", "p", ":help", "r"]);
  expect(box.run("verify log").status).toBe(0);
});

test("a session is stored again, whole and with its right to records, when the site's data is cleared", async () => {
  const { box, open, context, publish } = await published(browser, "publish adventure");
  const origin = await serve(box);
  const { page, type, download, press, sees } = await open(`${origin}/game.html`);
  const devTools = await context.newCDPSession(page);
  const clear = () => devTools.send("Storage.clearDataForOrigin", { origin, storageTypes: "all" });
  await type("n", `:note ${"long ".repeat(2000)}`, "s");
  await clear();
  await type("n");
  expect(await page.locator(".notice").count()).toBe(0);
  await page.reload();
  expect(await download()).toHaveLength(4);
  await type(":quit");
  await press("Menu");
  await sees("unfinished after");
  await press("Close");
  await clear();
  await press("Play on");
  await type("look");
  expect(await download()).toHaveLength(6);
  // It is in the directory of works again, or a new version wouldn't find it.
  publish("publish adventure -f worlds/shed@1");
  await page.reload();
  await sees("Played before?");
});

test("a session that another tab has deleted isn't stored again", async () => {
  const { open, context } = await published(browser, "publish rps");
  await context.addInitScript(() => {
    BroadcastChannel.prototype.postMessage = () => {};
  });
  const first = await open("game.html#seed=1");
  await first.type("r");
  const second = await open("game.html#seed=2");
  await second.press("Menu");
  await second.press(/^Delete: .*seed 1,/);
  await second.press("Delete for good");
  await expect.poll(() => second.button("Keep").count()).toBe(0);
  await first.press(/^Rock/);
  await first.sees("in another tab");
  await first.press("Play here");
  await first.sees("no longer here");
});

test("lasting storage is asked for once there is a game to keep, and not at each visit", async () => {
  const { open, context } = await published(browser, "publish rps");
  let asks = 0;
  await context.exposeFunction("asked", () => asks++);
  await context.addInitScript("navigator.storage.persist = () => asked()");
  const { page, type } = await open();
  await type("r");
  expect(asks).toBe(0);
  await type("p", "s", "r");
  expect(asks).toBe(1);
  await page.reload();
  await type("p", "s", "r", "p");
  expect(asks).toBe(1);
});

test("a frame that may not download says Saved only when the player has the file", async () => {
  const frame =
    '<iframe sandbox="allow-scripts" src="game.html" width="700" height="600"></iframe>';
  const { box, open } = await published(browser, "publish", { "host.html": frame });
  const { page } = await open(`${await serve(box)}/host.html`);
  const within = page.frameLocator("iframe");
  const { sees, type, press, log } = player(page, box, within);
  await sees(/^Choose a game\.$/);
  await press(/against the computer/);
  await type("r", "$", "mine.txt");
  await press("Yes");
  expect(await within.getByRole("textbox", { name: "mine.txt" }).inputValue()).toMatch(/rock/i);
  await press("Close");
  await sees("Could not save to mine.txt");
  expect(await log.textContent()).not.toContain("Saved");
  await type("$", "mine.txt");
  await press("Yes");
  await press("I have the file");
  await sees("Saved to mine.txt");
});

test("a long session is stored whole, and only its last turns stay in the page", async () => {
  const { box, open } = await published(browser, "publish rps");
  const { page, command, sees, download, log } = await open();
  await sees("Round 1:");
  await command.evaluate(async (field) => {
    for (let turn = 0; turn < 400; turn++) {
      field.value = "r";
      field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
      if (turn % 7 === 0) await new Promise((later) => setTimeout(later));
    }
  });
  await sees("Round 401:");
  expect(await log.locator(".turn").count()).toBeLessThan(200);
  await page.reload();
  expect(await download()).toHaveLength(400);
  expect(box.run("verify log").status).toBe(0);
});
