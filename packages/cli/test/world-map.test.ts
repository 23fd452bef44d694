import { expect, test } from "vitest";
import { sandbox } from "./support/sandbox.ts";
import { TOWER } from "./support/tested-world.ts";

/** Rooms in a ring, each with one exit. */
function ring(rooms, name = "Room") {
  const room = (_, at) => `  r${at}: { name: "${name}", exits: { east: r${(at + 1) % rooms} } }\n`;
  return `title: Ring\nstart: r0\nrooms:\n${Array.from({ length: rooms }, room).join("")}`;
}

const map = (world, args = "") => sandbox({ "w.yaml": world }).run(`world map w.yaml${args}`);

const boxesIn = (svg) =>
  [
    ...svg.matchAll(
      /<g class="place.*?x="(.*?)" y="(.*?)" width="(.*?)" height="(.*?)".*?<text.*?>(.*?)</g,
    ),
  ].map(([, x, y, width, height, name]) => ({
    name,
    x: +x,
    y: +y,
    right: +x + +width,
    bottom: +y + +height,
  }));

test("an SVG map has every room apart from the others, with north at the top", () => {
  const box = sandbox({ "w.yaml": TOWER });
  expect(box.run("world map w.yaml --format svg -o map.svg")).toMatchObject({
    status: 0,
    stdout: "",
  });
  const boxes = boxesIn(box.read("map.svg"));
  const [yard, hall, pit, , roof] = boxes;
  expect(boxes.map(({ name }) => name)).toEqual([
    "Yard (start)",
    "Hall",
    "Pit",
    "Cliff (lose)",
    "Roof (win)",
  ]);
  expect([roof.bottom < hall.y, hall.bottom < yard.y, yard.bottom < pit.y]).toEqual([
    true,
    true,
    true,
  ]);
  const overlap = (a, b) =>
    a !== b && a.x < b.right && b.x < a.right && a.y < b.bottom && b.y < a.bottom;
  expect(boxes.filter((a) => boxes.some((b) => overlap(a, b)))).toEqual([]);
  expect(box.read("map.svg")).toMatch(/↑ north<.*↓ south<[\s\S]*up, needs key/);
  expect(box.run("world map w.yaml -o w.yaml").status).toBe(2);
});

test("each arrow ends at the room that its exit leads to, even one that runs back up", () => {
  const { stdout } = map(ring(3), " --format svg");
  const boxes = boxesIn(stdout);
  const ends = [...stdout.matchAll(/class="route" d=".* (\S+) (\S+)" fill.*marker-end/g)].map(
    ([, x, y]) =>
      boxes.findIndex(
        (box) => x > box.x - 2 && x < box.right + 2 && y > box.y - 2 && y < box.bottom + 2,
      ),
  );
  expect(ends).toEqual([1, 2, 0]);
});

test("a name stays text in SVG, and a way back to the same room is shown", () => {
  const { stdout } = map(ring(1, "<script>&\\e"), " --format svg");
  expect(stdout).toContain(">&lt;script&gt;&amp;␛ (start)<");
  expect(stdout).toContain("↻ east");
});

test("a world past the limit isn't drawn", () => {
  expect(map(ring(1001), " --format svg")).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/w\.yaml: this map has 1001 places.* at most 1000 /),
  });
});

test("it says when Mermaid would refuse the flowchart", () => {
  expect(map(ring(500)).stderr).toBe("");
  expect(map(ring(501))).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^warning: .*501 edges.*\n$/),
  });
  expect(map(ring(100, "long ".repeat(100))).stderr).toMatch(/^warning: .*more than 50000 .*\n$/);
});

test("no name reads as Mermaid's direction statement", () => {
  for (const way of ["TB", "TD", "BT", "LR", "RL"]) {
    expect(map(ring(1, `Misdirection \\t${way}`)).stdout).toContain(
      `"Misdirection#32;${way} (start)"`,
    );
  }
});
