import fc from "fast-check";
import { expect, test } from "vitest";
import { minimise, removeIdle } from "./minimise.ts";

test("what is left still shows the fault, and no item of it can go", () => {
  const digits = fc.array(fc.integer({ min: 1, max: 4 }), { maxLength: 40, size: "max" });
  const property = fc.property(digits, fc.integer({ min: 5, max: 30 }), (rest, target) => {
    // The fault shows when the running total is exactly the target, so removing items can hide it.
    const needed = (items) => {
      let total = 0;
      const index = items.findIndex((item) => {
        total += item;
        return total === target;
      });
      return index < 0 ? undefined : index + 1;
    };
    const items = [0, ...rest];
    fc.pre(needed(items) !== undefined);
    const kept = minimise(items.slice(0, needed(items)), needed, Object.is);
    expect([kept[0], needed(kept)]).toEqual([0, kept.length]);
    for (let index = 1; index < kept.length; index++) {
      expect(needed(kept.toSpliced(index, 1))).toBeUndefined();
    }
  });
  fc.assert(property, { seed: 1 });
});

test("items that can only go together do go", () => {
  const balanced = (items) => (/^s(\(\))*x$/.test(items.join("")) ? items.length : undefined);
  expect(minimise([..."s()()()x"], balanced, Object.is).join("")).toBe("sx");
});

test("idle items go in a few trials, but for one that is needed after all", () => {
  const items = Array.from({ length: 1000 }, (_, id) => ({ id }));
  const needed = items.filter(({ id }) => id % 10 === 0 || id === 555);
  let trials = 0;
  const trial = (candidate) => {
    trials++;
    return needed.every((item) => candidate.includes(item)) ? candidate.length : undefined;
  };
  expect(
    removeIdle(
      items,
      items.filter(({ id }) => id % 10 !== 0),
      trial,
    ),
  ).toEqual(needed);
  expect(trials).toBeLessThanOrEqual(21);
});
