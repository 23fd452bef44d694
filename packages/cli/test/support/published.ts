import { createServer } from "node:http";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished } from "vitest";
import { sandbox } from "./sandbox.ts";

export const DESK = { width: 1280, height: 800 };
export const PHONE = { width: 320, height: 568 };
export const TALL_PHONE = { width: 390, height: 720 };
export const ABOVE_KEYBOARD = { width: 390, height: 400 };
export const TOUCH = { viewport: TALL_PHONE, hasTouch: true, isMobile: true };
export const SIDEWAYS = { width: 667, height: 331 };

/** Runs `ludolog COMMAND -o game.html` among these files, and gives a browser profile for it. */
export async function published(browser, command, files = {}, options = {}) {
  const box = sandbox(files);
  const publish = (words = command, name = "game.html") =>
    expect(box.run(`${words} -o ${name}`)).toMatchObject({ status: 0 });
  publish();
  const context = await browser.newContext({ viewport: DESK, ...options });
  onTestFinished(() => context.close());
  context.setDefaultTimeout(20_000);
  const incidents = [];
  for (const kind of ["weberror", "console", "dialog"])
    context.on(kind, (what) => incidents.push(what.error?.() ?? what.text?.() ?? kind));
  context.on(
    "request",
    (request) => request.isNavigationRequest() || incidents.push(request.url()),
  );

  async function open(address = "game.html") {
    const page = await context.newPage();
    await page.goto(new URL(address, pathToFileURL(box.path("_"))).href);
    return player(page, box);
  }
  return { box, context, incidents, publish, open };
}

/** What a player does and sees in a page, or in a frame of it. */
export function player(page, box, within = page) {
  const log = within.getByRole("log");
  const command = within.getByRole("textbox", { name: "Command" });
  const button = (name) => within.getByRole("button", { name, exact: typeof name === "string" });
  const saved = async (name, start) => {
    const [download] = await Promise.all([page.waitForEvent("download"), start()]);
    await download.saveAs(box.path(name));
    return download.suggestedFilename();
  };
  return {
    page,
    log,
    command,
    button,
    saved,
    press: (name) => button(name).click(),
    sees: (text) => within.getByText(text).last().waitFor({ state: "attached" }),
    scores: () =>
      within
        .getByRole("list", { name: "Scores" })
        .innerText()
        .then((text) => text.replace(/\s+/g, " ")),
    /** Sends each line, and waits for its turn to be shown. */
    async type(...lines) {
      for (const line of lines) {
        await command.waitFor();
        await log
          .locator(".turn")
          .last()
          .evaluate((last) => last.classList.add("before"));
        await command.fill(line);
        await command.press("Enter");
        await log
          .locator(".turn.before ~ .turn:not(.before)")
          .first()
          .waitFor({ state: "attached" });
        await log
          .locator(".turn")
          .evaluateAll((all) => all.map((turn) => turn.classList.add("before")));
      }
    },
    /** Downloads the log, and gives the lines that were typed in it. */
    async download(name = "log") {
      await log.waitFor();
      await log.locator(".turn").first().waitFor({ state: "attached" });
      // Beside a board it is a step away.
      const isInMenu = !(await button("Download log").isVisible());
      if (isInMenu) await button("Menu").click();
      await saved(name, () => button("Download log").click());
      if (isInMenu) await button("Close").click();
      return box.log(name).flatMap(({ input }) => (typeof input === "string" ? [input] : []));
    },
    /** Presses a button of the menu. */
    async choose(name) {
      await button("Menu").click();
      await within
        .getByRole("dialog")
        .getByRole("button", { name, exact: typeof name === "string" })
        .click();
    },
    openLog: (name) => within.getByLabel("Open log").setInputFiles(box.path(name)),
  };
}

/** Serves a sandbox's files, and gives its address. */
export async function serve(box) {
  const server = createServer(({ url }, response) =>
    response.setHeader("content-type", "text/html").end(box.exists(url) ? box.read(url) : ""),
  );
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}
