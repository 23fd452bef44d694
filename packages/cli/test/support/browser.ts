import { execSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { onTestFinished } from "vitest";

export const launchChromium = () =>
  chromium.launch({
    executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
  });

/** Opens a file offline, with a clock that the test runs. Anything that goes wrong lands in `incidents`. */
export async function openFile(browser, path, options = {}) {
  const page = await browser.newPage({ offline: true, ...options });
  onTestFinished(() => page.close());
  const url = pathToFileURL(path).href;
  const incidents = [];
  for (const kind of ["pageerror", "console", "dialog"])
    page.on(kind, (what) => incidents.push(what));
  page.on("request", (request) => request.url().startsWith(url) || incidents.push(request.url()));
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.goto(url);
  return { page, incidents };
}

/** All that axe finds wrong with the page as it stands. It leaves the page's clock running. */
export async function accessibilityFaults(page) {
  await page.clock.resume();
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run()");
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}
