import { readFileSync } from "node:fs";
import { chanceFrom } from "@ludolog/core";
import { loadWorld, playtest, walkthrough, worldFile } from "@ludolog/games/adventure/tools";
import { load } from "js-yaml";
import { expect, test } from "vitest";
import { nounsIn } from "../src/commands/world/noun-tagger.ts";

const example = (name) => readFileSync(`examples/${name}/world.yaml`, "utf8");
const WORLDS = [worldFile.builtIn["worlds/skerry@2"], example("high-water"), example("lighthouse")];
const FIRST = Number(process.env.FIRST_FAULT ?? 0);
const STEPS = Number(process.env.STEPS ?? 25_000_000);

const loaded = (written) => loadWorld({ name: "w", text: JSON.stringify(written) })._unsafeUnwrap();
const roomsOf = ({ rooms }) =>
  Object.keys(rooms).filter(
    (id) => !rooms[id].ends && !rooms[id].then && typeof rooms[id].name === "string",
  );
const endOf = (exit) => exit?.to ?? exit;
const OPPOSITES = {
  north: "south",
  south: "north",
  east: "west",
  west: "east",
  up: "down",
  down: "up",
};

function plantChute(world, pick) {
  const room = world.rooms[pick(roomsOf(world))];
  room.exits = { ...room.exits, chute: "oubliette" };
  world.rooms.oubliette = { name: "Oubliette" };
  return ({ commands }) => commands.at(-1).includes("chute");
}

/** Each changes the world, and gives a way to know the finding that it should cause. */
const PLANTERS = {
  "dead-end": [
    (world, pick) => {
      const without = (id) => ({
        ...world,
        objects: {
          ...world.objects,
          [id]: { ...world.objects[id], carried: undefined, worn: undefined, in: "nowhere" },
        },
      });
      const portable = Object.keys(world.objects).filter(
        (id) =>
          !world.objects[id].fixed &&
          !world.objects[id].vehicle &&
          world.objects[id].in !== "nowhere",
      );
      const isNeeded = (id) => walkthrough(loaded(without(id)), 0, 500).error === "unwinnable";
      const needed = portable.filter(isNeeded);
      // Where there are several ways to win, no one thing may be needed.
      if (needed.length === 0) return plantChute(world, pick);
      const id = pick(needed);
      world.rules.unshift({
        command: `squash ${id}`,
        if: `carrying ${id}`,
        say: "Oh.",
        do: `move ${id} to nowhere`,
      });
      return ({ commands }) => commands.at(-1).startsWith("squash");
    },
    plantChute,
  ],
  "repeatable-score": [
    (world, pick) => {
      world.rules.unshift({
        command: "yodel",
        if: `at ${pick(roomsOf(world))}`,
        say: "Oh.",
        do: "score 2",
      });
      return ({ commands }) => commands.at(-1) === "yodel";
    },
    (world, pick) => {
      world.vars = { ...world.vars, rung: false };
      world.rules.unshift(
        {
          command: "yodel",
          if: [`at ${pick(roomsOf(world))}`, "not rung"],
          say: "Oh.",
          do: ["score 2", "set rung"],
        },
        { command: "gargle", if: `at ${pick(roomsOf(world))}`, say: "Oh.", do: "clear rung" },
      );
      return ({ commands }) => commands.includes("gargle");
    },
  ],
  unreachable: [
    (world, pick) => {
      world.objects.anvil = { name: "anvil", in: world.start, fixed: true };
      world.rules.unshift({
        command: "yodel",
        if: [`at ${pick(roomsOf(world))}`, "carrying anvil"],
        say: "Oh.",
        do: "win",
        ending: "Planted",
      });
      return ({ message }) => message.includes("Planted");
    },
    (world, pick) => {
      world.vars = { ...world.vars, rung: false };
      world.rules.unshift(
        { command: "yodel", if: "rung", once: true, say: "Oh.", do: "score 50" },
        {
          command: "gargle",
          if: `at ${pick(roomsOf(world))}`,
          say: "Oh.",
          do: ["set rung", "lose"],
        },
      );
      delete world.points;
      return ({ message }) => /full score|50 points/.test(message);
    },
  ],
  "unknown-noun": [
    (world, pick) => {
      const room =
        world.rooms[
          pick(roomsOf(world).filter((id) => typeof world.rooms[id].description === "string"))
        ];
      const noun = pick([
        "gargoyle",
        "tapestry",
        "bucket",
        "fountain",
        "trumpet",
        "saddle",
        "mirror",
        "cactus",
      ]);
      const sentence = pick([
        "A # leers down at you.",
        "There is a dusty # here.",
        "Someone has left a # by the way in.",
        "In one corner stands an old #.",
        "The # has seen better days.",
      ]);
      room.description += ` ${sentence.replace("#", noun)}`;
      return ({ commands }) => commands.at(-1) === `examine ${noun}`;
    },
  ],
  "one-way": [
    (world, pick) => {
      const rooms = roomsOf(world);
      const pairs = rooms.flatMap((from) =>
        Object.entries(world.rooms[from].exits ?? {})
          .filter(([way, to]) => endOf(world.rooms[endOf(to)]?.exits?.[OPPOSITES[way]]) === from)
          .map(([way, to]) => ({ from, way, to: endOf(to) })),
      );
      const { from, way, to } = pick(pairs);
      const { exits } = world.rooms[to];
      if (pick([true, false])) delete exits[OPPOSITES[way]];
      else exits[OPPOSITES[way]] = pick(rooms.filter((room) => room !== from && room !== to));
      return ({ subject, commands }) => subject === `room:${to}` && commands.at(-2) === way;
    },
  ],
};

test("world test finds faults that are planted in our own worlds, and no other dead end", () => {
  const missed = [];
  const kinds = Object.keys(PLANTERS);
  for (let seed = FIRST; seed < FIRST + 50; seed++) {
    const dice = chanceFrom(seed)("planting");
    const kind = kinds[seed % kinds.length];
    const world = load(WORLDS[seed % WORLDS.length]);
    const isPlanted = dice.pick(PLANTERS[kind])(world, (items) => dice.pick(items));
    const { findings } = playtest(loaded(world), {
      seed: 0,
      walkthrough: [],
      kinds: new Set([kind]),
      nounsIn,
      steps: STEPS,
      onProgress() {},
    });
    if (!findings.some(isPlanted)) missed.push(`${seed} ${kind}`);
    if (kind === "dead-end") expect(findings.filter((finding) => !isPlanted(finding))).toEqual([]);
  }

  expect(missed.length, missed.join(", ")).toBeLessThanOrEqual(5);
}, 600_000);
