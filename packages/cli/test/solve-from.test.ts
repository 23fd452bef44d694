import { describe, expect, test } from "vitest";
import { sandbox } from "./support/sandbox.ts";

const WORLD = `title: T
start: hall
rooms:
  hall: {name: Hall, exits: {down: pit, north: {to: home, needs: key}}}
  pit: {name: Pit}
  home: {name: Home, ends: win}
objects: {key: {name: key, in: hall}}`;
const MENDED = WORLD.replace("{name: Pit}", "{name: Pit, exits: {up: hall}}");

function after(input) {
  const box = sandbox({ "w.yaml": WORLD, "mended.yaml": MENDED });
  box.run("play adventure -f w.yaml --log a.jsonl", input);
  return box;
}

describe("world solve --from", () => {
  test.each([
    ["take key\n", "north\n"],
    ["take key\ndown\nundo\n", "north\n"],
    ["take key\n$\n", "\nnorth\n"],
    ["drop\n", "take key\nnorth\n"],
  ])("prints the rest of the win after %j, for resume to take", (input, rest) => {
    const box = after(input);
    const { stdout, stderr, status } = box.run("world solve w.yaml --from a.jsonl");
    expect({ stderr, status }).toEqual({ stderr: "", status: 0 });
    expect(stdout.replace("score\n", "")).toBe(rest);
    expect(box.run("resume a.jsonl", stdout).stdout).toContain("You win");
  });

  test("proves a dead end, and finds the way out of it in a mended file", () => {
    const box = after("take key\ndown\n");
    expect(box.run("world solve w.yaml --from a.jsonl")).toEqual({
      status: 1,
      stdout: "",
      stderr: "w.yaml, after a.jsonl: no win exists.\n",
    });
    expect(box.run("world solve mended.yaml --from a.jsonl")).toMatchObject({
      status: 0,
      stdout: "up\nnorth\n",
      stderr: expect.stringContaining("Turn 2 is the first that came out differently"),
    });
  });

  test("has nothing to add to a win", () => {
    expect(after("take key\nnorth\n").run("world solve w.yaml --from a.jsonl")).toEqual({
      status: 0,
      stdout: "",
      stderr: "The game is already won.\n",
    });
  });

  test("refuses another game's log, and a second seed", () => {
    const box = after("");
    box.run("play rps --log rps.jsonl", "");
    expect(box.run("world solve w.yaml --from rps.jsonl")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("this is a log of rps"),
    });
    expect(box.run("world solve w.yaml --from a.jsonl -s1").stderr).toContain("--seed");
  });
});
