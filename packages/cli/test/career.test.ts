import { describe, expect, test } from "vitest";
import { sandbox } from "./support/sandbox.ts";
import { terminal } from "./support/terminal.ts";

const PLAY = "play hangman-career -f words.txt -s1";
const RECORDS = "home/records/hangman-career.jsonl";
const BIRTHDAY = "25 December 1987";
/** Any spelling of the birthday, but not its digits inside a time or a session's id. */
const TRACE_OF_BIRTHDAY = /December|(?<![\w-])1987\b/i;

const newHome = () => sandbox({ "words.txt": "teacher\n" });
const solvedBy = (box, name) => Number(/solved: (\d+)/.exec(box.run(["stats", name]).stdout)?.[1]);

/** A home in which Mark has solved one word with 2 letters, in the log `first`. */
function marksHome() {
  const box = newHome();
  const played = box.run(`${PLAY} --log first`, ["Mark", BIRTHDAY, "a", "e", "teacher", "n"]);
  expect(played.status).toBe(0);
  return box;
}

describe("players", () => {
  test("a returning player isn't asked for a birthday, and adds to a lifetime", () => {
    const { stdout } = marksHome().run(PLAY, [" mARK ", "t", "teaser", "teacher"]);
    expect(stdout).not.toContain("birthday");
    expect(stdout).toMatch(/Session.*\n.*solved: 1\n.*a word: 1.0\n.*guesses: 2\n/);
    expect(stdout).toMatch(/Lifetime.*\n.*solved: 2\n.*a word: 1.5\n.*guesses: 3\n/);
  });

  test("stats tells of everyone, or of one player", () => {
    const box = marksHome();
    box.run(PLAY, ["Zoë", BIRTHDAY]);
    expect(box.run("stats").stdout).toMatch(/for Mark\n.*solved: 1\n.*for Zoë\n.*solved: 0\n/s);
    const { stdout } = box.run(["stats", "ZOE\u0308"]);
    expect(stdout).toContain("for Zoë");
    expect(stdout).not.toContain("Mark");
    expect(box.run("stats Ann").stdout).toBe("There are no statistics for Ann yet.\n");
  });

  test("a name is never a path", () => {
    const box = newHome();
    box.run(`${PLAY} --log first`, ["../../Mark", BIRTHDAY, "teacher"]);
    expect(solvedBy(box, "../../mark")).toBe(1);
    expect(box.list()).toEqual(["first", "home", "words.txt"]);
    expect(box.list("home/records")).toEqual(["hangman-career.jsonl", "sessions"]);
  });

  test("every unusable list of a folder is named", () => {
    const box = sandbox({ "l/easy.txt": "", "l/medium.txt": "planet", "l/hard.txt": "1 2" });
    const { status, stderr } = box.run("play hangman-career -f l");
    expect(stderr).toMatch(/l\/easy.txt: .*empty.*l\/hard.txt: .*letters only/s);
    expect(status).toBe(2);
  });
});

describe("each word counts once", () => {
  test("replay and verify store nothing, and a resume only what is new", () => {
    const box = marksHome();
    const records = box.read(RECORDS);
    for (const command of ["replay", "verify", "resume"]) {
      expect(box.run([command, "first"]).status).toBe(0);
    }
    expect(box.read(RECORDS)).toBe(records);
    box.run("resume first", ["y", "teacher"]);
    expect(solvedBy(box, "Mark")).toBe(2);
  });

  test("in forks from before the solve, and from before its result was stored", () => {
    const box = marksHome();
    const { turn } = box.log("first").find(({ input }) => input === "teacher");
    const before = box.run(`resume first --at ${turn - 1} --log before`, ["teacher"]);
    const during = box.run(`resume first --at ${turn} --log during`, ["y", "teacher"]);
    expect(before.stdout).toMatch(/is correct.*Lifetime statistics for Mark\n +Words solved: 1/s);
    expect(during.stdout).toMatch(/Lifetime statistics for Mark\n +Words solved: 2/);
  });

  test("two sessions at once, which both register the player, lose nothing", async () => {
    const box = newHome();
    const sessions = [box.start(PLAY), box.start(PLAY)];
    for (const { child } of sessions) child.stdin.write("Mark\n");
    for (const session of sessions) {
      await expect.poll(() => session.stdout, { timeout: 20_000 }).toContain("birthday");
    }
    for (const { child } of sessions) child.stdin.end(`${BIRTHDAY}\n${"teacher\ny\n".repeat(50)}`);
    expect(await Promise.all(sessions.map(({ ended }) => ended))).toEqual([0, 0]);
    expect(box.run("stats").stdout.match(/solved: \d+/g)).toEqual(["solved: 100"]);
  });

  test("another home's log changes no record", () => {
    const [box, log] = [marksHome(), marksHome().read("first")];
    const records = box.read(RECORDS);
    box.write("theirs", log);
    expect(box.run("resume theirs", ["y", "teacher"]).stdout).toContain("is correct");
    expect(box.run("resume theirs --at 0 --log fork", ["Ann", BIRTHDAY]).stdout).toContain(
      "no lifetime statistics for Ann",
    );
    expect(box.read(RECORDS)).toBe(records);
  });
});

describe("a birthday", () => {
  test("is in no log or echo, and the logs work where the player is unknown", () => {
    const box = newHome();
    const refused = ["3/4/1987", "32 December 1987", "December 1987"];
    const played = {
      first: box.run(`${PLAY} --log first`, ["Mark", ...refused, BIRTHDAY, "teacher", "*", "n"]),
      second: box.run(`${PLAY} --log second`, ["mark", "teacher", "n"]),
    };
    expect(played.first.stdout.match(/^> \(private\)$/gm)).toHaveLength(4);
    expect(box.read(RECORDS)).toMatch(TRACE_OF_BIRTHDAY);

    for (const [name, { stdout }] of Object.entries(played)) {
      expect(stdout + box.read(name)).not.toMatch(TRACE_OF_BIRTHDAY);
      const elsewhere = sandbox({ log: box.read(name) });
      expect(elsewhere.run("replay log").stdout).toBe(stdout);
      elsewhere.run("replay log --format transcript -o made.transcript");
      expect(elsewhere.run("verify log made.transcript").stdout).toContain("2 passed, 0 failed");
      expect(elsewhere.exists(RECORDS)).toBe(false);
    }
  });

  test("that a returning player's script still holds costs nothing and is not in the log", () => {
    const box = marksHome();
    const { stdout } = box.run(`${PLAY} --log second`, [
      `Mark ${BIRTHDAY}`,
      "Mark",
      BIRTHDAY,
      `I said ${BIRTHDAY}!`,
      "teacher",
    ]);
    expect(stdout).toMatch(/like a date.*no digits.*You needed 0 letters and 1 word guess\./s);
    const turns = box.log("second").map(({ input, events }) => [input, events]);
    expect(stdout + JSON.stringify(turns)).not.toMatch(TRACE_OF_BIRTHDAY);
  });

  test("stays out of line recall, even if it is typed ahead", async () => {
    const term = await terminal(newHome());
    term.ludolog(PLAY);
    await term.sees("What is your name?");
    term.type(`Mark\r${BIRTHDAY}\r`);
    await term.sees("Enter the next letter");
    term.type("\x1b[A");
    await term.sees(/guess of the word:\n> Mark$/);
    term.type("\x15!\r");
    await term.exitsWith(0);
  });
});

describe("records that were edited", () => {
  const MARK = '{"type":"player","name":"Mark","birthday":"1987-12-25"}';
  const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
  const withRecords = (content) => sandbox({ "words.txt": "teacher\n", [RECORDS]: content });

  test.each([
    ["no last newline", MARK],
    ["a byte-order mark", `\ufeff${MARK}\r\n`],
    ["UTF-16LE", utf16(`${MARK}\r\n`)],
    ["UTF-16BE and no last newline", utf16(MARK).swap16()],
    ["UTF-8 added after UTF-16", Buffer.concat([utf16("\r\n"), Buffer.from(`\n${MARK}\n`)])],
  ])("with %s are read and added to", (_, content) => {
    const box = withRecords(content);
    const { stdout, stderr } = box.run(PLAY, ["Mark", "teacher", "y", "teacher"]);
    expect(stdout + stderr).not.toMatch(/birthday|warning/);
    expect(stdout).toMatch(/Lifetime.*\n.*solved: 2/);
    expect(solvedBy(box, "Mark")).toBe(2);
  });

  test("stay in UTF-16", () => {
    const box = withRecords(utf16(MARK));
    box.run(PLAY, ["Mark", "teacher"]);
    expect(box.bytes(RECORDS).toString("utf16le")).toContain('"type":"result"');
  });

  test.each([
    [`${MARK.slice(0, -1)}\n`, /not valid JSON/],
    [MARK.slice(0, -1), /not valid JSON/],
    [MARK.replace("1987-12-25", "2000-31-12"), /a real day/],
    [MARK.replace("1987-12-25", "2001-02-29"), /a real day/],
    [Buffer.from(MARK.replace("Mark", "Zoë"), "latin1"), /UTF-8/],
  ])("into %s get one warning with the line and the cause", (content, cause) => {
    const { stderr } = withRecords(content).run(PLAY, ["Ann", BIRTHDAY, "teacher"]);
    expect(stderr.match(/warning: .*jsonl:1: .*/g)).toEqual([expect.stringMatching(cause)]);
  });

  test("during a session are read afresh", async () => {
    const box = marksHome();
    const running = box.start(PLAY);
    running.child.stdin.write("Mark\n");
    await expect.poll(() => running.stdout, { timeout: 20_000 }).toContain("next letter");
    box.write(RECORDS, `${MARK}\n`);
    running.child.stdin.end("teacher\n");
    await running.ended;
    expect(running.stdout).toMatch(/Lifetime.*\n.*solved: 1/);
  });
});
