import { describe, expect, test } from "vitest";
import { sandbox } from "./support/sandbox.ts";

const START = "$ ludolog play hangman -f words.txt\n...\n";
const WORDS = "-- words.txt --\nbanana\n";
const GOOD = `${START}> a\nYes, A is in the word.\n...\n${WORDS}`;
const BAD = `${START}> z\n...\n> a\n[..] A [..]\nWord      : a-----\n...\n${WORDS}`;
const REPAIRED = BAD.replace("a-----", "-a----");

test("a failure shows its file and line, the inputs that led there, and a diff", () => {
  const { status, stdout } = sandbox({ "bad.transcript": BAD }).run("verify bad.transcript");
  expect(stdout).toBe(`FAIL bad.transcript:7: the output after "> a" differs
    $ ludolog play hangman -f words.txt
    > z
    > a

    - expected  + actual
      [..] A [..]
    - Word      : a-----
    + Word      : -a----
      ...

0 passed, 1 failed
`);
  expect(status).toBe(1);
});

test("a diff shows what can't be seen", () => {
  const box = sandbox({ "t.transcript": GOOD.replace("Yes, A", "Yes,\u00a0\u200bA\x1b") });
  expect(box.run("verify .").stdout).toContain("- Yes,<U+00A0><U+200B>A␛ is");
});

test("a folder is searched for transcripts, logs and fences, but not where others' files are", () => {
  const box = sandbox({
    "a/one.transcript":
      "$ ludolog play hangman -f beside.txt\n...\n[..]beside.txt (1 word[..]\n...",
    "a/beside.txt": "fig",
    "a/b/page.md": `\`\`\`transcript\n${GOOD}\`\`\`\n\n\`\`\`\`md\n\`\`\`transcript\n${BAD}\`\`\`\n\`\`\`\`\n`,
    "a/plain.md": "# No fence",
    "a/node_modules/x/bad.transcript": BAD,
    "a/.cache/bad.transcript": BAD,
  });
  box.run("play hangman --log a/b/played.ludolog.jsonl", ["a"]);
  expect(box.run("verify a a/one.transcript")).toMatchObject({
    status: 0,
    stdout: "3 passed, 0 failed\n",
  });
});

test("a folder's MDX pages are checked, inside their components too", () => {
  const fence = `\`\`\`transcript\n${BAD}\`\`\``.replace(/^/gm, "    ");
  const box = sandbox({ "page.mdx": `<Tabs>\n  <Tab>\n${fence}\n  </Tab>\n</Tabs>\n` });
  expect(box.run("verify .").stdout).toMatch(/^FAIL page.mdx:10: /);
});

test.each([
  [{ "t.md": `\`\`\`transcript\n${GOOD}\nProse.` }, ".", /t.md:1: this fence is never closed/],
  [{ "a/plain.md": "# No fence" }, "a", /a: found nothing to verify/],
  [{ "plain.md": "# No fence", "t.transcript": GOOD }, "t.transcript plain.md", /found nothing/],
  [{}, "missing", /missing: .*no such file/],
  [{ "t.transcript": "# Soon\n" }, ".", /t.transcript:1: this transcript has no session/],
])("finding nothing is an error (%#)", (files, paths, message) => {
  const { status, stdout, stderr } = sandbox(files).run(`verify ${paths}`);
  expect(stdout + stderr).toMatch(message);
  expect(status).toBe(2);
});

test("a malformed transcript fails with its line and doesn't stop the rest", () => {
  const box = sandbox({
    "a.transcript": `${START}@ tock\n`,
    "b.transcript": "\0",
    "c.transcript": GOOD,
  });
  expect(box.run("verify .").stdout).toMatch(
    /a.transcript:3: .*b.transcript: .*binary.*1 passed, 2 failed/s,
  );
});

test("piped output under its command is a transcript, closing lines and all", () => {
  const box = sandbox();
  box.write(
    "t.transcript",
    `$ ludolog play hangman -s5\n${box.run("play hangman -s5", ["e", ""]).stdout}`,
  );
  expect(box.run("verify t.transcript").status).toBe(0);
});

test("a transcript writes nothing real, and each has a home of its own", () => {
  const saving = `${START}> $\n...\n> out.txt\nSave to out.txt? [..]\n> y\n...\n$ cat out.txt\nWord 0: [..]\n${WORDS}`;
  const box = sandbox({ "a.transcript": saving, "b.transcript": saving });
  expect(box.run("verify .").status).toBe(0);
  expect(box.list()).toEqual(["a.transcript", "b.transcript"]);
});

test("results don't depend on time zone, locale or width", () => {
  const box = sandbox({ "Z.transcript": BAD, "a.transcript": BAD, "ä.transcript": BAD });
  const elsewhere = { TZ: "Pacific/Kiritimati", LC_ALL: "tr_TR.UTF-8", COLUMNS: "20" };
  expect(box.run("verify ä.transcript a.transcript Z.transcript", "", elsewhere)).toEqual(
    box.run("verify ."),
  );
});

describe("--update", () => {
  const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
  const fenced = (text) =>
    `1. Try:\n\n${`\`\`\`transcript\n${text}\`\`\``.replace(/^/gm, "   ")}\n\nAfter.  \n`;
  test.each([
    ["t.transcript", (text) => `# Note\n\n${text}`],
    ["t.transcript", (text) => `\ufeff${text.replaceAll("\n", "\r\n").trimEnd()}`],
    ["t.transcript", utf16],
    ["t.md", (text) => fenced(text) + fenced(GOOD) + fenced(text)],
    ["t.md", (text) => `\`\`\`transcript\n${text}\`\`\``.replace(/^/gm, "> ")],
  ])("changes only the failing line of %s (%#), once", (name, saved) => {
    const box = sandbox({ [name]: saved(BAD) });
    expect(box.run("verify . --update")).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/updated/),
    });
    expect(box.bytes(name)).toEqual(Buffer.from(saved(REPAIRED)));
    expect(box.run("verify . --update").stdout).toMatch(/^\d passed, 0 failed\n$/);
  });

  test.each([
    [">z", /Is a space missing after the >/],
    ["# Now a hit.", /Comments go above the first command/],
  ])("doesn't rub out %j", (line, advice) => {
    const text = GOOD.replace("> a", `${line}\n> a`);
    const box = sandbox({ "t.transcript": text });
    expect(box.run("verify . --update")).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(advice),
    });
    expect(box.read("t.transcript")).toBe(text);
  });

  test("leaves a check that nothing printed is like, and fails at its line", () => {
    const text = `${START}> a\nYes, A [..]\n...\nBONUS AWARDED\n...\nWord      : a-----\n...\n${WORDS}`;
    const box = sandbox({ "t.transcript": text });
    expect(box.run("verify . --update")).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/^FAIL t.transcript:6: .*Nothing like line 6 was printed/s),
    });
    expect(box.read("t.transcript")).toBe(text);
  });

  test("keeps the indent of output in a quotation that has no space after its mark", () => {
    const box = sandbox({
      "t.md": ">```transcript\n>$ ludolog play hangman-classic --pieces 2\n>> z\n>```",
    });
    expect(box.run("verify . --update").stdout).toContain("1 updated");
    expect(box.read("t.md")).toMatch(/^> {2,}\S/m);
    expect(box.run("verify .").status).toBe(0);
  });

  test("places a failure that it leaves by the lines of the updated page", () => {
    const page = fenced("$ ludolog play rps\n") + fenced(`${START}@ tock\n`);
    const box = sandbox({ "t.md": page });
    const { stdout } = box.run("verify . --update");
    const line = box.read("t.md").split("\n").indexOf("   @ tock") + 1;
    expect(stdout).toContain(`FAIL t.md:${line}:`);
  });

  test("shards that update one page at once keep each other's changes", async () => {
    const box = sandbox({ "t.md": fenced(BAD).repeat(300) });
    const shards = [1, 2, 3].map((index) => box.start(`verify . --update --shard ${index}/3`));
    expect(await Promise.all(shards.map(({ ended }) => ended))).toEqual([0, 0, 0]);
    expect(box.read("t.md")).toBe(fenced(REPAIRED).repeat(300));
  });

  test("fills in a transcript that has only inputs", () => {
    const box = sandbox({ "t.transcript": "$ ludolog play hangman -s5\n> e\n> !" });
    box.run("verify . --update");
    const { stdout } = box.run("play hangman -s5", ["e", "!"]);
    expect(box.read("t.transcript")).toBe(`$ ludolog play hangman -s5\n${stdout.trimEnd()}`);
  });

  test("leaves alone a file with bytes that it couldn't write back", () => {
    const bytes = Buffer.from(`# caf\xe9\n${BAD}`, "latin1");
    const box = sandbox({ "t.transcript": bytes });
    expect(box.run("verify . --update").stdout).toContain("not valid UTF-8");
    expect(box.bytes("t.transcript")).toEqual(bytes);
  });
});

describe("reporters", () => {
  const suite = {
    'a,b:"<&%.transcript': BAD.replace("a-----", "]]><x>&\x07%0A"),
    "good.transcript": GOOD,
  };

  test("JUnit goes to the file, escaped, and the pretty report stays on screen", () => {
    const box = sandbox(suite);
    const { status, stdout } = box.run("verify . --reporter junit -o report.xml");
    expect([status, stdout]).toEqual([1, box.run("verify .").stdout]);
    const xml = box.read("report.xml");
    expect(xml).toContain('tests="2" failures="1" errors="0"');
    expect(xml).toContain('<testcase name="a,b:&quot;&lt;&amp;%.transcript"');
    expect(xml).toContain("]]&gt;&lt;x&gt;&amp;␇%0A");
  });

  test("a report never overwrites a test", () => {
    const box = sandbox(suite);
    expect(box.run("verify . -o ./good.transcript").status).toBe(2);
    expect(box.read("good.transcript")).toBe(GOOD);
  });

  test("JUnit alone is on standard output, and Jenkins finds a class for each file", () => {
    const box = sandbox({ "a/v1.2/win.transcript": GOOD, "top.transcript": BAD });
    const { stdout, stderr } = box.run("verify . --reporter junit");
    expect(stdout).toMatch(/^<\?xml.*<\/testsuites>\n$/s);
    expect(stdout.match(/(?<=classname=")[^"]*/g)).toEqual([
      "a.v1_2.win_transcript",
      "top_transcript",
    ]);
    expect(stderr).toBe(box.run("verify .").stdout);
  });

  test("an empty shard's JUnit has one skipped case", () => {
    const { status, stdout } = sandbox(suite).run("verify . --reporter junit --shard 9/9");
    expect(stdout).toMatch(
      /tests="1" failures="0" errors="0" skipped="1">\s*<testcase.*\s*<skipped/,
    );
    expect(status).toBe(0);
  });

  const annotations = ({ stdout }) => stdout.match(/^::error.*/gm);

  test("GitHub gets the pretty report, then one escaped line for each failure", () => {
    const box = sandbox(suite);
    const [pretty, annotation] = box.run("verify . --reporter github").stdout.split("::error ");
    expect(pretty).toBe(box.run("verify .").stdout);
    expect(annotation).toMatch(
      /^file=a%2Cb%3A"<&%25.transcript,line=7,title=.*::.*differs%0A.*%250A.*\n$/,
    );
  });

  test.each(["repo", "link"])("GitHub's paths start at the workspace, %s", (workspace) => {
    const box = sandbox({ "repo/game/a.transcript": BAD, "repo/docs/b.transcript": BAD });
    const run = box.shell(
      `ln -s repo link; cd ${workspace}; export GITHUB_WORKSPACE=$PWD; cd game; ludolog verify . ../docs --reporter github`,
    );
    expect(run.stdout.match(/(?<=file=)[^,]*/g).sort()).toEqual([
      "docs/b.transcript",
      "game/a.transcript",
    ]);
  });

  test("GitHub's tenth annotation lists the failures that it would drop", () => {
    const box = sandbox(
      Object.fromEntries([..."abcdefghijkl"].map((n) => [`${n}.transcript`, BAD])),
    );
    const run = box.run("verify . --reporter github");
    expect(run.stdout.match(/^FAIL/gm)).toHaveLength(12);
    expect(annotations(run)).toHaveLength(10);
    expect(annotations(run)[9]).toMatch(/3 more errors.*j.transcript:7%0Ak.*l.transcript:7$/);
  });

  test("a long annotation fits GitHub's limit, and the log has all of it", () => {
    const long = "x".repeat(5000);
    const box = sandbox({ "t.transcript": `$ ludolog play rps\n${long}\n` });
    const run = box.run("verify . --reporter github");
    const message = decodeURIComponent(annotations(run)[0].split("::")[2]);
    expect(message).toHaveLength(4096);
    expect(message).toMatch(/rest is in this step's log.$/);
    expect(run.stdout).toContain(`- ${long}\n`);
  });

  test("a test's text is never a command to GitHub's runner", () => {
    const box = sandbox({ "t.transcript": "$ ludolog play rps\n##[warning]text\n" });
    expect(box.run("verify . --reporter github").stdout).toMatch(
      /^::stop-commands::(\S+)\nFAIL.*##\[warning\].*\n::\1::\n0 passed, 1 failed\n::error /s,
    );
  });
});

describe("--shard", () => {
  const fence = `\`\`\`transcript\n${GOOD}\`\`\`\n`;
  const suite = { "a.transcript": GOOD, "b.md": fence.repeat(3), "c.transcript": GOOD };

  test("runs each case exactly once", () => {
    const box = sandbox(suite);
    const names = (options) =>
      box.run(`verify . --reporter junit${options}`).stdout.match(/testcase name="[^"]*/g);
    const shards = [1, 2, 3].map((index) => names(` --shard ${index}/3`));
    expect(shards.map(({ length }) => length)).toEqual([2, 2, 1]);
    expect(shards.flat().sort()).toEqual(names("").sort());
  });

  test("passes when it is empty, and refuses nonsense", () => {
    const box = sandbox(suite);
    expect(box.run("verify . --shard 9/9")).toMatchObject({
      status: 0,
      stdout: "0 passed, 0 failed\n",
    });
    for (const shard of ["0/2", "3/2", "1"])
      expect(box.run(`verify . --shard ${shard}`).status).toBe(2);
  });
});
