/** Drives WebKitGTK, which has Safari's engine. Playwright drives only its own build of WebKit. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { By, Key, until, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

const PATIENCE = 30_000;

function miniBrowser() {
  const path = readdirSync("/usr/lib")
    .flatMap((arch) =>
      ["4.1", "4.0"].map((api) => `/usr/lib/${arch}/webkit2gtk-${api}/MiniBrowser`),
    )
    .find(existsSync);
  if (!path) throw new Error("WebKit is missing. Install webkit2gtk-driver, xvfb and xauth.");
  return path;
}

/** Sends a signal to a process group, and says whether anything was left in it. */
function signalGroup(leader, signal) {
  try {
    return process.kill(-leader, signal);
  } catch (error) {
    if (error.code === "ESRCH") return false;
    throw error;
  }
}

/**
 * Starts a browser with an empty profile and a display of its own. `close` ends all its processes.
 * Nothing here needs Vitest, so a script can use it too.
 */
export async function startWebKit() {
  const binary = miniBrowser();
  const port = await findFreePort("127.0.0.1");
  const home = mkdtempSync(join(tmpdir(), "ludolog-webkit-"));
  const display = ["--auto-servernum", "--server-args=-screen 0 1920x1200x24"];
  const server = spawn("xvfb-run", [...display, "WebKitWebDriver", `--port=${port}`], {
    // The display, the driver and the browser are then one process group.
    detached: true,
    stdio: "ignore",
    env: { PATH: process.env.PATH, HOME: home, TMPDIR: home, LANG: "C.UTF-8" },
  });
  await once(server, "spawn");
  const exited = once(server, "exit");

  async function close() {
    // Xvfb leaves its lock file behind if it is killed outright.
    signalGroup(server.pid, "SIGTERM");
    await exited;
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }

  try {
    const address = `http://127.0.0.1:${port}`;
    await waitForServer(address, PATIENCE);
    const driver = WebDriver.createSession(new Executor(new HttpClient(address)), {
      "webkitgtk:browserOptions": { binary, args: ["--automation"] },
    });
    await driver.getSession();
    return { ...controls(driver), close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** What a player does and sees, in the page or in the frame last entered. */
function controls(driver) {
  const find = (selector) => driver.wait(until.elementLocated(By.css(selector)), PATIENCE);
  const enterFrame = async () => driver.switchTo().frame(await find("iframe"));
  return {
    driver,
    open: (address) => driver.get(address),
    reload: () => driver.navigate().refresh(),
    enterFrame,
    /** The driver's own scrolling stops at the edge of another site's frame, so its clicks miss. */
    async scrollToFrame() {
      await driver.switchTo().defaultContent();
      await driver.executeAsyncScript(`document.querySelector("iframe").scrollIntoView();
        requestAnimationFrame(() => requestAnimationFrame(arguments[0]));`);
      await enterFrame();
    },
    text: (selector) =>
      driver.executeScript(
        "return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent).join('\\n')",
        selector,
      ),
    click: (selector) => find(selector).click(),
    async type(line) {
      const command = await find("input[aria-label=Command]");
      // WebKit gives another site's frame no focus until the player has clicked in it.
      await command.click();
      await command.sendKeys(line, Key.ENTER);
    },
    /** Sets the size of the page. The toolbar keeps it from being narrower than about 450 pixels. */
    async resize({ width, height }) {
      const window = driver.manage().window();
      const outer = await window.getRect();
      const inner = await driver.executeScript("return { width: innerWidth, height: innerHeight }");
      await window.setRect({
        width: width + outer.width - inner.width,
        height: height + outer.height - inner.height,
      });
    },
    /** The bytes of a PNG. */
    screenshot: async () => Buffer.from(await driver.takeScreenshot(), "base64"),
  };
}
