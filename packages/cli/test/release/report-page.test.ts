import { afterAll, expect, test } from "vitest";
import { accessibilityFaults, launchChromium, openFile } from "../support/browser.ts";
import { sandbox } from "../support/sandbox.ts";
import { TOWER, WIN } from "../support/tested-world.ts";

const browser = await launchChromium();
afterAll(() => browser.close());

const MARKUP = `<img src=x onerror=alert(1)></style></svg>${"w".repeat(150)}`;

test.each([
  ["light", 1280],
  ["dark", 320],
])("the report's page works offline, in %s and %i pixels wide", async (colorScheme, width) => {
  const box = sandbox({ "tower.yaml": TOWER.replace("name: Pit", `name: "${MARKUP}"`) });
  const sessions = [WIN, [MARKUP, `:note ${MARKUP}`, "?", "down"], ["north"], ["north"]];
  for (const [number, lines] of sessions.entries()) {
    box.run(`play adventure -f tower.yaml --log ${number}.ludolog.jsonl`, lines);
  }
  expect(box.run("report . -f tower.yaml --format html -o report.html").status).toBe(0);
  const viewport = { width, height: 700 };
  const { page, incidents } = await openFile(browser, box.path("report.html"), {
    viewport,
    colorScheme,
  });

  expect(await page.innerText("blockquote")).toBe(MARKUP);
  expect(await page.locator("img").count()).toBe(0);
  const hall = page.locator(".place", { hasText: "Hall" });
  expect(await hall.textContent()).toContain("3 players, 2 stopped");
  const fills = await page.$$eval(".place > rect", (all) =>
    all.map((it) => getComputedStyle(it).fill),
  );
  // The rooms had 4, 3, 1, 0 and 1 of the players.
  expect(fills.map((fill) => fills.indexOf(fill))).toEqual([0, 1, 2, 3, 2]);

  await page.$$eval("details", (all) => all.map((it) => it.setAttribute("open", "")));
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(width);
  expect(incidents).toEqual([]);
  expect(await accessibilityFaults(page)).toEqual([]);
});
