import { expect, test } from "vitest";
import { sandbox } from "./support/sandbox.ts";

const LEVELS = Object.fromEntries(
  ["easy", "medium", "hard"].map((level) => [`dee/levels/${level}.txt`, "banana"]),
);

test.each([
  ["inside the folder", ".", (box) => box.path("dee/words.txt"), "dee/words.txt"],
  ["outside it", "work", (box) => box.path("dee/words.txt"), "words.txt"],
  ["reached by ..", "work", () => "../dee/words.txt", "words.txt"],
  ["typed from here", ".", () => "./dee/words.txt", "./dee/words.txt"],
])("a file %s has no more of its path in what is shared", (_, folder, typed, name) => {
  const box = sandbox({ "dee/words.txt": "banana", "work/empty": "" });
  box.shell(`cd ${folder}; ludolog play hangman -f ${typed(box)} --log ${box.path("log")}`);
  expect(box.log("log")[0].file.name).toBe(name);
  for (const format of ["text", "transcript", "html"]) {
    const { stdout } = box.run(`replay log --format ${format}`);
    expect(stdout).toContain(`${name.replace("./", "")} (1 word`);
    expect(stdout).not.toContain(box.folder);
  }
});

test("a folder's files lose their path too", () => {
  const box = sandbox({ ...LEVELS, "work/empty": "" });
  box.shell(`cd work; ludolog play hangman-career -f ${box.path("dee/levels")}/ --log ../log`);
  expect(box.log("log")[0].file).toMatchObject({
    folder: "levels",
    files: [{ name: "levels/easy.txt" }, {}, {}],
  });
});

test("a fault is still told with the path that was typed", () => {
  const box = sandbox({ "dee/words.txt": "123", "work/empty": "" });
  const { stderr } = box.shell("cd work; ludolog play hangman -f ../dee/words.txt");
  expect(stderr).toContain("../dee/words.txt: no usable word");
});
