import { expect, onTestFinished, test } from "vitest";
import { serve } from "../support/published.ts";
import { sandbox } from "../support/sandbox.ts";
import { startWebKit } from "../support/webkit.ts";

const LOG = "[role=log]";

async function webKit() {
  const browser = await startWebKit();
  onTestFinished(browser.close);
  const sees = (text, selector = ".app") =>
    expect.poll(() => browser.text(selector), { timeout: 30_000 }).toContain(text);
  return { ...browser, sees };
}

/** Opens the adventure in another site's frame, far out of sight, and enters the frame. */
async function framedAdventure(attributes = "") {
  const box = sandbox();
  expect(box.run("publish adventure -o game.html").status).toBe(0);
  const address = await serve(box);
  box.write(
    "host.html",
    `<!doctype html><div style="height: 3000px"></div>
    <iframe ${attributes} src="${address}/game.html" width="700" height="500"></iframe>`,
  );
  const browser = await webKit();
  await browser.open(`${address.replace("127.0.0.1", "localhost")}/host.html`);
  await browser.enterFrame();
  return browser;
}

async function playsAdventure({ scrollToFrame, sees, type }) {
  await sees("A stone jetty", LOG);
  await scrollToFrame();
  await type("north");
  await sees("A walled yard", LOG);
  await type("take petticoat");
  await sees("You take the flannel petticoat", LOG);
}

test("WebKit plays a page by typing, reloads it, and goes on", async () => {
  const box = sandbox();
  expect(box.run("publish rps -o game.html").status).toBe(0);
  const { open, reload, sees, type } = await webKit();
  await open(`${await serve(box)}/game.html`);
  await sees("Round 1");
  await type("r");
  await sees("Round 2");
  await reload();
  await sees("Round 2");
  await type("p");
  await sees("Round 3");
});

test("WebKit plays hangman by its buttons", async () => {
  const box = sandbox({ "words.txt": "bud\n" });
  expect(box.run("publish hangman -f words.txt -o game.html").status).toBe(0);
  const { open, click, sees, text } = await webKit();
  await open(`${await serve(box)}/game.html`);
  await click("button[value=b]");
  await sees("B is in the word", LOG);
  await click("button[value=u]");
  await sees("U is in the word", LOG);
  expect(await text(LOG)).not.toContain("bud");
  await click("button[value=d]");
  await sees("bud", LOG);
});

test("WebKit plays in another site's frame, far down its page", async () => {
  await playsAdventure(await framedAdventure());
});

test("WebKit plays in a frame that has no storage, and says so", async () => {
  const browser = await framedAdventure('sandbox="allow-scripts"');
  await browser.sees("Storage is blocked here", ".notice");
  await playsAdventure(browser);
});
