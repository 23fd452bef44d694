import { play } from "ludolog";
import { expect, test } from "vitest";
import game from "./game.ts";

const NAMES = [..."123456789"].flatMap((row) => [..."abcdefghi"].map((column) => column + row));

test.each([1, 2, 3])("with seed %i, digging all but the mines wins, and a mine loses", (seed) => {
  const begun = play(game, { seed })._unsafeUnwrap().send("a1");
  const { mines } = begun.state;
  const cleared = NAMES.filter((_, tile) => !mines.includes(tile)).reduce(
    (session, name) => session.send(name),
    begun,
  );
  expect([mines.length, cleared.state.result]).toEqual([10, "won"]);
  expect(begun.send(NAMES[mines[0]]).state.result).toBe("lost");
});
