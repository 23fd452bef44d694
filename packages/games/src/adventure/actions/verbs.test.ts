import { scenario } from "@ludolog/core";
import { expect, test } from "vitest";
import adventure from "../index.ts";
import { isLabel, shapeOf, spelt } from "../language/grammar.ts";
import { randomScriptedWorld } from "../playtest/cross-check/random-script.ts";
import { isActionVerb, VERBS } from "./all-verbs.ts";
import { CHANGES_NOTHING } from "./verb.ts";
import { restart } from "./verbs/game.ts";
import { go } from "./verbs/travel.ts";

test("every file of verbs is in the lexicon", () => {
  const files = import.meta.glob("./verbs/*.ts", { eager: true });
  expect(new Set(VERBS)).toEqual(new Set(Object.values(files).flatMap(Object.values)));
});

/** For each field that the random worlds give an object, a few such objects that are at hand. */
function* objectsOfEveryKind() {
  const counts = new Map();
  for (let seed = 0; seed < 500; seed++) {
    const { rules, ...world } = randomScriptedWorld(seed);
    for (const [id, object] of Object.entries(world.objects)) {
      const rare = Object.keys(object).filter((field) => (counts.get(field) ?? 0) < 3);
      if (rare.length === 0 || !object.carried) continue;
      for (const field of rare) counts.set(field, (counts.get(field) ?? 0) + 1);
      yield { id, game: scenario(adventure, { file: JSON.stringify(world) }) };
    }
  }
}

const thingsIn = ({ state: { places, openings, lights, wounds, worn } }) =>
  JSON.stringify([places, openings, lights, wounds, worn]);

// The solver's proofs take each record at its word.
test("a verb that says it changes nothing doesn't", () => {
  const shapes = VERBS.filter(isActionVerb)
    .filter((verb) => verb.changes === CHANGES_NOTHING && verb !== go && verb !== restart)
    .flatMap(({ wordings }) => wordings.flat().find((wording) => !isLabel(wording)) ?? [])
    .map(shapeOf);
  const changing = [...objectsOfEveryKind()].flatMap(({ id, game }) => {
    // Monsters do the same after any move as after this one.
    const unchanged = [game, game.when("wait")].map(thingsIn);
    return shapes
      .map((shape) => spelt(shape, [id], [id]).join(" "))
      .filter((line) => !unchanged.includes(thingsIn(game.when(line))));
  });
  expect(changing).toEqual([]);
});
