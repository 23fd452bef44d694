import { readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { exampleGame, inDecide } from "./support/example-game.ts";
import { repository, sandbox } from "./support/sandbox.ts";

function pageOf(command, box = sandbox()) {
  expect(box.run(`${command} -o page.html`)).toMatchObject({ status: 0, stdout: "" });
  return box.read("page.html");
}

const dataOf = (page) => JSON.parse(/type="application\/json">(.*?)<\/script>/.exec(page)[1]);

/** A phrase from the summary of each game. */
const SIGNS = {
  hangman: "uncovers just one letter",
  "hangman-classic": "before the gallows is drawn",
  "hangman-career": "Words to suit your age",
  rps: "against the computer",
  fallout: "in a memory dump is",
  ratrace: "race through a maze",
  adventure: "puzzles in plain English",
};
const gamesIn = (page) => Object.keys(SIGNS).filter((game) => page.includes(SIGNS[game]));

test.each(Object.keys(SIGNS))("a page for %s has no other game", (game) => {
  expect(gamesIn(pageOf(`publish ${game}`))).toEqual([game]);
});

test("a page of all seven has no fast-check, and may ask for nothing", () => {
  const page = pageOf("publish");
  expect(gamesIn(page)).toEqual(Object.keys(SIGNS));
  expect(page).not.toContain("Property failed after");
  expect(page).toContain(`Content-Security-Policy" content="default-src 'none';`);
});

test("the word lists' notice goes with them", () => {
  const licencesOf = (game) => dataOf(pageOf(`publish ${game}`)).licences;
  expect(licencesOf("hangman")).toContain("Kevin Atkinson");
  expect(licencesOf("rps")).toMatch(/^Ludolog\n(?!.*Kevin Atkinson).*\neffect\n/s);
});

test("a page has the options and the file, under a name without its folders", () => {
  const elsewhere = sandbox({ "words.txt": "banana" });
  const page = pageOf(`publish hangman -g 3 -s 9 -f ${elsewhere.path("words.txt")}`);
  expect(dataOf(page).offers).toMatchObject([
    {
      game: "hangman",
      seed: 9,
      options: { guesses: 3 },
      file: { name: "words.txt", text: "banana" },
    },
  ]);
  expect(dataOf(pageOf("publish hangman")).offers[0]).not.toHaveProperty("seed");
});

test.each([
  ["publish rps", "name the page's file, as in -o game.html"],
  ["publish rps --id= -o page.html", "must be printable text that isn't empty"],
  ["publish --id=\u001b -o page.html", 'not "␛"'],
  ["publish chess -o page.html", 'there is no game "chess"'],
  ["publish rps --log x -o page.html", "unknown option '--log'"],
  ["publish adventure -f words.txt -o page.html", "words.txt:1"],
  ["publish hangman -f words.txt -o words.txt", "it holds plain text"],
])("%s is refused", (command, message) => {
  const box = sandbox({ "words.txt": "banana" });
  expect(box.run(command)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  expect([box.exists("page.html"), box.read("words.txt")]).toEqual([false, "banana"]);
});

describe("a work", () => {
  const world = (more = "") =>
    `{ title: Home, start: hall, rooms: { hall: { name: Hall, description: Bare. } }${more} }`;
  const dataFor = (command, files) => dataOf(pageOf(command, sandbox(files)));

  test("has the id of --id, or else of its file", () => {
    const files = { "w.yaml": world(", id: 007") };
    expect(dataFor("publish adventure -f w.yaml", files).id).toBe("007");
    expect(dataFor("publish adventure -f w.yaml --id mine", files).id).toBe("mine");
    expect(dataFor("publish --id all")).toMatchObject({ id: "all", title: "Ludolog" });
    expect(dataFor("publish adventure")).not.toHaveProperty("id");
  });

  test.each(['""', '"a\\eb"'])("can't have the id %s from its world", (id) => {
    const box = sandbox({ "w.yaml": world(`, id: ${id}`) });
    expect(box.run("publish adventure -f w.yaml -o page.html")).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/id"? must be/),
    });
  });

  test("has its id where the Treaty of Babel looks, if it has the form of one", () => {
    const ifidOf = (id) =>
      /<meta property="ifiction:ifid" content="(.*?)">/.exec(pageOf(`publish rps --id ${id}`))?.[1];
    expect([ifidOf("7c1f3a52-0b8e-4d19-9a77-2e5d6c40b1f8"), ifidOf("my_own_game")]).toEqual([
      "7C1F3A52-0B8E-4D19-9A77-2E5D6C40B1F8",
      undefined,
    ]);
  });

  test("keeps its id in a save", () => {
    const box = sandbox({ "w.yaml": world(", id: 007") });
    box.run("play adventure -f w.yaml --save-back", ["z", "$", "saved.yaml", "y"]);
    for (const file of ["w.yaml", "saved.yaml"]) {
      expect(box.read(file)).toContain("progress");
      expect(dataOf(pageOf(`publish adventure -f ${file}`, box)).id).toBe("007");
    }
  });

  test("leaves --id to a game that has such an option", () => {
    const game = `import game from "./game.mjs";
      export default { ...game, options: { id: { about: "", default: false } } };`;
    const files = { "game.mjs": exampleGame(), "own.mjs": game };
    const { id, offers } = dataFor("--plugin own.mjs publish higher-lower --id", files);
    expect([id, offers[0].options]).toEqual([undefined, { id: true }]);
  });

  test("has a fingerprint that follows its text and code, and not their paths", () => {
    const ofWorld = (name, text) =>
      dataFor(`publish adventure -f ${name}`, { [name]: text }).fingerprint;
    expect(ofWorld("a.yaml", world())).toBe(ofWorld("in/b.yaml", world()));
    expect(ofWorld("a.yaml", world())).not.toBe(ofWorld("a.yaml", world(", carry: 1")));
    const ofPlugin = (name, code) =>
      dataFor(`--plugin ${name} publish higher-lower`, { [name]: code }).fingerprint;
    const edited = exampleGame(inDecide("line.trim()"));
    expect(ofPlugin("a.mjs", exampleGame())).toBe(ofPlugin("in/b.mjs", exampleGame()));
    expect(ofPlugin("a.mjs", exampleGame())).not.toBe(ofPlugin("a.mjs", edited));
  });

  test("of built-in games has the same fingerprint in every release", () => {
    // Players' sessions are found by it. This is the start of the SHA-256 of
    // [["[\"adventure\",\"worlds/skerry\"]"],[]].
    for (const command of ["publish adventure", "publish adventure -f worlds/skerry@1"])
      expect(dataFor(command).fingerprint).toBe("2a36d98c18f8b0d9075def0b4e3b63c3");
  });
});

describe("an author's pictures and style", () => {
  const SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>';
  const world = (more) =>
    `{ title: Home, start: hall, rooms: { hall: { name: Hall, description: Bare., picture: a.svg } }${more} }`;

  test("come from beside the world, wherever that is, and each is there once", () => {
    const elsewhere = sandbox({ "w.yaml": world(", cover: a.svg"), "a.svg": SVG });
    const page = pageOf(`publish adventure -f ${elsewhere.path("w.yaml")}`);
    expect(dataOf(page).images).toEqual({ "a.svg": `data:image/svg+xml;base64,${btoa(SVG)}` });
    expect(page).not.toContain(elsewhere.folder);
  });

  test.each([
    [{ "a.svg": "secret" }, "", /w.yaml: the picture "a.svg" is not a PNG/],
    [{}, "", /the picture "a.svg" can't be read/],
    [{ "a.svg": '<svg width="1" height="1"/>' }, "", /"a.svg" lacks xmlns/],
    [
      { "a.svg": SVG, "own.css": Buffer.from('\np::after { content: "é" }', "latin1") },
      " --css own.css",
      /own.css:2: this isn't UTF-8/,
    ],
    [{ "a.svg": SVG }, " --css own.css", /own.css: can't read this file/],
    [
      { "a.svg": SVG, "in/own.css": "\np { background: url(b.png) }" },
      " --css in/own.css",
      /in.own.css:2: .*b.png/,
    ],
    [
      { "a.svg": SVG, "own.css": '@import "https://example.com/f.css";' },
      " --css own.css",
      /own.css:1: a page loads nothing/,
    ],
  ])("are refused if they can't be put in the page: %j", (files, flags, message) => {
    const box = sandbox({ "w.yaml": world(""), ...files });
    expect(box.run(`publish adventure -f w.yaml${flags} -o page.html`)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(message),
    });
    expect(box.exists("page.html")).toBe(false);
  });

  test.each(["publish", "publish rps"])("%s takes a style sheet as it was saved", (command) => {
    const box = sandbox({
      "own.css": Buffer.from("\ufeff:root {\r\n --page: pink;\r\n}", "utf16le"),
    });
    expect(pageOf(`${command} --css own.css`, box)).toMatch(/:root\{--page: ?pink\}\s*<\/style>/);
  });
});

describe("a plugin", () => {
  const LIST = `import game from "./game.mjs";
    import helper from "./lib/helper.cjs";
    const other: typeof game = { ...game, about: { ...game.about, name: "other", title: helper } };
    export default [game, other];`;
  const FILES = {
    "game.mjs": exampleGame(),
    "list.ts": LIST,
    "lib/helper.cjs": 'module.exports = "Other"',
  };

  test("may be a list in TypeScript, and leaves no path in the page", () => {
    const box = sandbox(FILES);
    const page = pageOf(`--plugin ${box.path("list.ts")} publish other`, box);
    expect(dataOf(page)).toMatchObject({ title: "Other", offers: [{ game: "other" }] });
    expect(gamesIn(page)).toEqual([]);
    const paths = [box.folder, repository, `${homedir()}/`, "node_modules", "helper.cjs"];
    expect(paths.filter((path) => page.includes(path))).toEqual([]);
    expect(page).not.toContain("Property failed after");
  });

  test("gets the page's Effect, and not the one beside it", () => {
    const box = sandbox({
      "game.mjs": `import * as HashMap from "effect/HashMap"; globalThis.kept = HashMap.empty();\n${exampleGame()}`,
      "node_modules/effect/package.json":
        '{ "type": "module", "exports": { "./HashMap": "./map.js" } }',
      "node_modules/effect/map.js": 'export const empty = () => "a second Effect";',
    });
    const page = pageOf("--plugin game.mjs publish higher-lower", box);
    expect(page).not.toContain("a second Effect");
    expect(page.match(/Symbol\.for\("effect\/Hash"\)/g)).toHaveLength(1);
  });

  const withLibrary = (code) =>
    sandbox({
      "game.mjs": `import "./lib/own.mjs";\n${exampleGame()}`,
      "lib/own.mjs": `\n${code}`,
    });

  test.each([
    ["import.meta.url", "globalThis.folder = new URL('.', import.meta.url);"],
    ["process", "globalThis.level = process.env.LEVEL;"],
    ["process", "try { globalThis.a(); } catch { process.cwd(); }"],
    ["Buffer", "globalThis.later = () => Buffer.from('a');"],
    ["process", "globalThis.a = typeof process; globalThis.later = () => process.cwd();"],
  ])("that uses %s is refused, with the place: %s", (name, code) => {
    const box = withLibrary(code);
    const { status, stderr } = box.run("--plugin game.mjs publish higher-lower -o page.html");
    expect([status, box.exists("page.html")]).toEqual([2, false]);
    expect(stderr).toContain(`own.mjs:2: can't put this in a page: a browser has no ${name}\n`);
  });

  test.each([
    'globalThis.level = typeof process === "undefined" ? 1 : process.env.LEVEL;',
    'const isNode = typeof process === "object"; globalThis.later = () => isNode && Buffer;',
    'globalThis.root = typeof window === "object" ? window : global;',
    'globalThis.later = (process) => process.env + "process.env";',
    "export const unused = () => process.env.LEVEL;",
    'globalThis.isLive = process.env.NODE_ENV === "production";',
    "globalThis.later = () => { try { if (Date) return process.env.DEBUG; } catch {} };",
  ])("that can do without Node is published: %s", (code) => {
    pageOf("--plugin game.mjs publish higher-lower", withLibrary(code));
  });

  test("answers for its own package's use of Node, and not for a library's", () => {
    const forNode = "globalThis.later = () => process.stdout;";
    const box = sandbox({
      "game.mjs": `import "tiles";\n${exampleGame()}`,
      "node_modules/tiles/index.js": forNode,
      "node_modules/@a/game/package.json": '{ "exports": "./game.mjs" }',
      "node_modules/@a/game/game.mjs": `import "./own.mjs";\n${exampleGame()}`,
      "node_modules/@a/game/own.mjs": forNode,
    });
    pageOf("--plugin game.mjs publish higher-lower", box);
    expect(box.run("--plugin @a/game publish higher-lower -o other.html").stderr).toContain(
      "@a/game/own.mjs:1: can't put this in a page",
    );
  });

  test("that waits as it loads is refused, with the place", () => {
    const { stderr } = withLibrary("await 0;").run("--plugin game.mjs publish -o page.html");
    expect(stderr).toContain("own.mjs:2: can't put this in a page: Top-level await");
  });

  test("that needs Node is refused, with the place", () => {
    const box = sandbox({ "game.mjs": `\nimport "node:fs";\n${exampleGame()}` });
    const { status, stderr } = box.run("--plugin game.mjs publish higher-lower -o page.html");
    expect([status, box.exists("page.html")]).toEqual([2, false]);
    expect(stderr).toMatch(/game\.mjs:2: .*"node:fs".*none of Node's modules/);
  });
});

test("the pages' own code names no game and no command", () => {
  const folder = join(repository, "packages/web/src");
  const sources = readdirSync(folder, { recursive: true }).filter((name) =>
    /(?<!test)\.ts$/.test(name),
  );
  const named = new RegExp(`["'](:[a-z]+ ?|${Object.keys(SIGNS).join("|")})["']`);
  const naming = sources.filter((name) => named.test(readFileSync(join(folder, name), "utf8")));
  expect([sources.length > 50, naming]).toEqual([true, []]);
});
