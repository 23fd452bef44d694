import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { repository, sandbox } from "./support/sandbox.ts";
import { terminal } from "./support/terminal.ts";

const example = (path) => join(repository, "examples", path);
const read = (path) => readFileSync(join(repository, path), "utf8");
const unindented = (text) => text.replace(/^ +/gm, "");

test.each([
  ["library.md", ["higher-lower/transcripts.test.ts", "library/undos.mjs", "library/chat-bot.ts"]],
  ["changing-a-game.md", ["piggy-bank/game.ts", "piggy-bank/game.test.ts"]],
])("%s quotes the examples that are run", (page, paths) => {
  const fences = read(`docs/${page}`).matchAll(
    /\(\.\.\/examples\/([^)]+)\):\n\n```\w+\n(.*?)```/gs,
  );
  const quoted = Array.from(fences, ([, path, code]) => {
    expect(unindented(read(`examples/${path}`))).toContain(unindented(code));
    return path;
  });
  expect(quoted).toEqual(paths);
});

test("the script counts the undos in each log", () => {
  const box = sandbox();
  box.run("play rps --log one", ["r", ":undo", "p", ":undo"]);
  box.run("play hangman --log two", ["e"]);
  const script = [example("library/undos.mjs"), "one", "two"];
  expect(execFileSync(process.execPath, script, { cwd: box.folder, encoding: "utf8" })).toBe(
    "one: rps, 2 undone\ntwo: hangman, 0 undone\n",
  );
});

test("the piggy bank's old log resumes, and its old records count", () => {
  const box = sandbox({
    log: read("examples/piggy-bank/tests/rules-1.ludolog.jsonl"),
    "home/records/piggy-bank.jsonl": '{"session":"s","dollars":7}\n',
  });
  const run = (command, input) =>
    box.run(["--plugin", example("piggy-bank/game.ts"), ...command.split(" ")], input).stdout;
  expect(run("resume log", ["25"])).toContain("325 of 300 cents.");
  expect(JSON.parse(run("stats --json"))["piggy-bank"]).toEqual([
    { text: "Most saved: 700 cents" },
  ]);
});

test("anagrams gets Enter, Tab, Escape, Backspace and Space in a terminal", async () => {
  const box = sandbox({ "words.txt": "lemon\n" });
  const term = await terminal(box);
  const press = (keys, expected) => {
    term.type(keys);
    return term.sees(expected);
  };
  term.ludolog(`--plugin ${example("anagrams/game.ts")} play anagrams -f words.txt -s1 --log log`);
  await term.sees("Word 1, 0 found");
  await press("lo", "L O _ _ _");
  await press("\x7f", "L _ _ _ _");
  await press("\x1b", "_ _ _ _ _");
  const letters = /^[A-Z]( [A-Z]){4}$/m.exec(term.screen())[0];
  term.type(" ");
  await expect.poll(term.screen, { timeout: 20_000 }).not.toContain(letters);
  await press("lemon\r", /Word 2, 1 found.*Yes, lemon!/s);
  await press("\t", /Word 3, 1 found.*It was lemon/s);
  const inputs = box.log("log").flatMap(({ input }) => (typeof input === "string" ? input : []));
  expect(inputs.join(" ")).toBe("l o /erase /clear /shuffle l e m o n /enter /skip");
});
