import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { launchChromium } from "../support/browser.ts";
import { exampleGame, inDecide } from "../support/example-game.ts";
import { published } from "../support/published.ts";
import { repository } from "../support/sandbox.ts";

const browser = await launchChromium();
afterAll(() => browser.close());

const EXAMPLE = { "game.ts": readFileSync(join(repository, "examples/higher-lower/game.ts")) };
const HANGMAN = ["publish hangman -f words.txt", { "words.txt": "banana" }];

test.each([
  ["hangman", ["e", "a"], ["t", ":undo", "o"]],
  ["hangman-classic", ["e", "z"], [":hint", "q"]],
  ["hangman-career", ["Zoë", "2013-03-04", "e"], ["a", ":giveup", "y"]],
  ["rps", ["r", "p"], ["s", "*"]],
  ["fallout", ["?", ":hint"], ["nonsense", ""]],
  ["ratrace", ["ssdd", "kkjj"], ["?", "ddss"]],
  ["adventure", ["n", "take all"], ["s", ":note fine"]],
  ["higher-lower", ["50"], ["25", "75"]],
])("%s survives a reload, and its log is the command line's", async (game, before, after) => {
  const plugin = game === "higher-lower" ? "--plugin game.ts " : "";
  const { box, open, incidents } = await published(browser, `${plugin}publish`, EXAMPLE);
  const player = await open(`game.html#game=${game}&seed=7`);
  await player.type(...before);
  const shown = await player.log.textContent();
  await player.page.reload();
  await expect.poll(() => player.log.textContent()).toBe(shown);
  await player.type(...after);
  await player.download();

  expect(box.run(`${plugin}verify log`).status).toBe(0);
  box.run(`${plugin}play ${game} -s7 --log piped`, [...before, ...after]);
  // The reload is a turn too, so an undo after it goes to a turn of another number.
  const unnumbered = (fact) => (fact.type === "session.Undone" ? fact.type : fact);
  const typedTurns = (name) =>
    box
      .log(name)
      .flatMap(({ input, events }) =>
        typeof input === "string" ? [{ input, events: events.map(unnumbered) }] : [],
      );
  expect(typedTurns("log")).toEqual(typedTurns("piped"));
  expect(box.run(`${plugin}resume log`, ["!"]).status).toBe(0);
  expect(incidents).toEqual([]);
});

describe("Open log", () => {
  async function withLog(edit, inputs = [..."ban"]) {
    const { box, open } = await published(browser, ...HANGMAN);
    box.run("play hangman -f words.txt -s5 --log theirs", inputs);
    box.write("theirs", edit(box.read("theirs")));
    return { box, ...(await open()) };
  }

  test.each([
    ["as it is", (log) => log],
    ["with CRLF and a byte-order mark", (log) => `\ufeff${log.replaceAll("\n", "\r\n")}`],
    ["in UTF-16", (log) => Buffer.from(`\ufeff${log}`, "utf16le")],
    ["without its last line end", (log) => log.trimEnd()],
    ["cut short", (log) => log.slice(0, -9)],
  ])("plays on from the command line's log %s", async (_, edit) => {
    const { box, openLog, sees, type, download } = await withLog(edit);
    await openLog("theirs");
    await sees("Yes, N is in the word.");
    await type("z");
    expect(await download()).toEqual([..."banz"]);
    expect(box.run("verify log").status).toBe(0);
  });

  test("takes a dropped file", async () => {
    const { box, page, sees } = await withLog(String);
    await sees("Word 1 has");
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "dropped"));
      return transfer;
    }, box.read("theirs"));
    await page.dispatchEvent("main", "drop", { dataTransfer });
    await sees("ban---");
  });

  test("names the damage, and offers the turns before it", async () => {
    const { openLog, sees, press, download } = await withLog((log) =>
      log.replace('{"turn":3', "{"),
    );
    await openLog("theirs");
    await sees(/^theirs:5: /);
    await press("Play on from turn 2");
    await sees("ba----");
    expect(await download()).toEqual([..."ba"]);
  });

  test("refuses what is no log, and play goes on", async () => {
    const { openLog, sees, type, download } = await withLog(() => "<b>hello</b>");
    await type("a");
    await openLog("theirs");
    await sees('this is not a Ludolog log: it begins "<b>hello</b>"');
    await type("n");
    expect(await download()).toEqual([..."an"]);
  });

  test("lets a stranger's session add nothing to the records", async () => {
    const { box, open } = await published(browser, "publish hangman-career", HANGMAN[1]);
    box.run("play hangman-career -f words.txt --log theirs", ["Mallory", "2013-03-04"]);
    const { openLog, sees, type, press, page } = await open();
    await openLog("theirs");
    await sees("Welcome, Mallory");
    await type("banana");
    await sees("play again");
    await press("Menu");
    expect(await page.getByRole("dialog").textContent()).not.toContain("Records");
  });

  test("asks again for the name of a save that a stranger left unfinished", async () => {
    const { page, openLog, log } = await withLog(String, ["$", "theirs.exe"]);
    const downloads = [];
    page.on("download", (download) => downloads.push(download));
    await openLog("theirs");
    await expect.poll(() => log.textContent()).toMatch(/Save to which file\? [^?]*$/);
    expect(downloads).toEqual([]);
  });
});

test("$ downloads the report that the command line writes", async () => {
  const { box, open } = await published(browser, ...HANGMAN);
  const { type, press, saved } = await open();
  await type("a", "$", "mine.txt");
  expect(await saved("downloaded", () => press("Yes"))).toBe("mine.txt");
  box.run("play hangman -f words.txt", ["a", "$", "mine.txt", "y"]);
  expect(box.read("downloaded")).toBe(box.read("mine.txt"));
});

test("a career outlives its session, and a birthday reaches neither the log nor recall", async () => {
  const { box, open } = await published(browser, "publish hangman-career -f words.txt", HANGMAN[1]);
  const { type, command, log, download, press, sees, page } = await open();
  await type("Zoë", "2013-03-04", "banana");
  await command.press("ArrowUp");
  await command.press("ArrowUp");
  expect(await command.inputValue()).toBe("Zoë");
  await download();
  expect(box.read("log") + (await log.textContent())).not.toContain("2013-");
  await page.reload();
  await press("Menu");
  await sees("Records");
  await press("Close");
  await press("Change player");
  await expect.poll(() => log.textContent()).not.toContain("Zoë");
  await type("Zoë");
  await sees("Welcome back, Zoë!");
});

test("a fork leaves its session whole, and a note leads to its turn", async () => {
  const { box, open } = await published(browser, ...HANGMAN);
  const { type, press, choose, command, page, sees, log, download, button, saved } = await open();
  await type("b");
  await choose("Note");
  await page.keyboard.type("so far so good");
  await command.press("Enter");
  await sees("Note: so far so good");
  await type("z", "q");
  await press("Menu");
  await press("Look back");
  await press("Note at turn 2");
  await press("Play on from here");
  await expect.poll(() => log.textContent()).not.toContain("There is no Z");
  await type("a");
  expect(await download()).toEqual(["b", ":note so far so good", "a"]);
  expect(box.run("verify log").status).toBe(0);
  await press("Menu");
  await saved("old", () =>
    button(/^Download: /)
      .last()
      .click(),
  );
  expect(box.log("old").at(-1).input).toBe("q");
});

test("a crash says so, and offers a log that shows it", async () => {
  const game = exampleGame(inDecide('if (line === "x") throw new Error("boom")'));
  const { box, open } = await published(browser, "--plugin game.mjs publish higher-lower", {
    "game.mjs": game,
  });
  const { type, sees, saved, press, download } = await open();
  await type("x");
  await sees("The game crashed: Error: boom");
  await saved("log", () => press("Get the log"));
  expect(box.run("--plugin game.mjs verify log")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("boom"),
  });
  await press("Play on");
  await type("50");
  expect(await download()).toEqual(["x", "50"]);
});

const world = (title, text) =>
  JSON.stringify({
    title,
    start: "hall",
    rooms: {
      hall: { name: "Hall", description: "Bare.", exits: { north: "yard" } },
      yard: { name: "Yard", description: text, exits: { south: "hall" } },
    },
  });

test("a republished page offers the move, and tells of the first difference", async () => {
  const { box, open, publish } = await published(browser, "publish adventure -f w.yaml", {
    "w.yaml": world("Home", "Muddy."),
  });
  const { type, page, press, sees, download, button } = await open();
  await type("look", "n", "s");
  box.write("w.yaml", world("Home", "Paved."));
  publish();
  await page.reload();
  await press(/^Yes, continue/);
  await press("Move to the new version");
  await sees("Turn 2 is the first that came out differently");
  expect(await page.getByRole("dialog").innerText()).toMatch(/Before:.*Muddy.*Now:.*Paved/s);
  await press("Move");
  await sees("Paved");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await page.reload();
  await type("n");
  expect(await button("Move to the new version").count()).toBe(0);
  expect(await download()).toEqual(["look", "n", "s", "n"]);
  expect(box.read("log")).not.toContain("Muddy");
  expect(box.run("verify log").status).toBe(0);
});

test.each([
  ["another title", { title: "Away" }, {}, 0],
  ["another id", { id: "theirs" }, { id: "ours" }, 0],
  ["the same title", {}, {}, 1],
  ["the same id", { id: "ours", title: "Draft" }, { id: "ours" }, 1],
])(
  "an opened log of a world with %s is offered the move only if it is this work",
  async (_, theirs, ours, offers) => {
    const edited = (text, fields) =>
      JSON.stringify({ ...JSON.parse(world("Home", text)), ...fields });
    const { box, open } = await published(browser, "publish adventure -f w.yaml", {
      "w.yaml": edited("Paved.", ours),
    });
    box.write("w.yaml", edited("Muddy.", theirs));
    box.run("play adventure -f w.yaml --log theirs", ["n"]);
    const { openLog, sees, button } = await open();
    await openLog("theirs");
    await sees("Muddy");
    expect(await button("Move to the new version").count()).toBe(offers);
  },
);

test("a world's and a player's markup stays text, the title included", async () => {
  const markup = "</title></script><!--<img src=x onerror=alert(1)> $& &amp;";
  const { open, incidents } = await published(browser, "publish adventure -f w.yaml", {
    "w.yaml": world(markup, markup),
  });
  const { type, page, log, press, sees } = await open();
  await type("n", `:note ${markup}`);
  await press("Menu");
  await sees("Sessions");
  expect([await page.title(), await page.innerText("h1")]).toEqual([markup, markup]);
  expect(await log.textContent()).toContain(`Yard${markup}`);
  expect([await page.locator("img").count(), incidents]).toEqual([0, []]);
});
