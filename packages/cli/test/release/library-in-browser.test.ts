import { buildSync } from "esbuild";
import { expect, onTestFinished, test } from "vitest";
import { launchChromium, openFile } from "../support/browser.ts";
import { repository, sandbox } from "../support/sandbox.ts";

const PROGRAM = `
  import { fuzz, games, openLog, play, shrink, verify } from "./dist/index.js";
  const { log } = play(games.hangman, { seed: 7 })._unsafeUnwrap().send("e").send("a").send(":undo");
  const { transcript } = shrink(log, { outputContains: "Guessed   : E" })._unsafeUnwrap();
  window.results = {
    log,
    text: openLog(log)._unsafeUnwrap().text,
    passed: [verify(log).passed, verify(transcript).passed],
    finds: Object.values(games).flatMap((game) => fuzz(game, { runs: 1 })._unsafeUnwrap().find ?? []),
  };`;

test("a browser bundle of the library plays, verifies, shrinks and fuzzes", async () => {
  const box = sandbox({ "page.html": '<!doctype html><script src="page.js"></script>' });
  buildSync({
    stdin: { contents: PROGRAM, resolveDir: repository },
    bundle: true,
    outfile: box.path("page.js"),
  });
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const { page, incidents } = await openFile(browser, box.path("page.html"));
  expect(incidents.filter((what) => !String(what).endsWith("page.js"))).toEqual([]);

  const { log, text, ...verdicts } = await page.evaluate("results");
  expect(verdicts).toEqual({ passed: [true, false], finds: [] });
  box.write("log", log);
  expect(box.run("replay log").stdout).toContain(text);
});
