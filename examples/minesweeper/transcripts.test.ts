import { testCases } from "ludolog";
import { test } from "vitest";
import game from "./game.ts";

const files = import.meta.glob<string>("./tests/**", {
  query: "?raw",
  import: "default",
  eager: true,
});

for (const { name, check } of testCases(files, { games: [game] })) test(name, check);
