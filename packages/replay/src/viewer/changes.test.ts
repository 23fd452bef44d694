import * as HashMap from "effect/HashMap";
import * as HashSet from "effect/HashSet";
import * as List from "effect/List";
import * as Option from "effect/Option";
import fc from "fast-check";
import { expect, test } from "vitest";
import { changesBetween } from "./changes.ts";

const long = List.fromIterable(Array(1000).fill("old"));

test.each([
  ["a field", { a: { b: 1, c: 2 } }, { a: { b: 1, c: 3 } }, [{ path: "a.c", from: "2", to: "3" }]],
  ["nothing but identity", { a: [1] }, { a: [1] }, []],
  ["a key like a built-in", {}, { constructor: 1 }, [{ path: "constructor", to: "1" }]],
  ["an array's middle", { a: [1, 2, 3] }, { a: [1, 3] }, [{ path: "a[1]", from: "2" }]],
  ["a list's front", { a: long }, { a: List.cons("new", long) }, [{ path: "a[0]", to: '"new"' }]],
  ["a map", HashMap.make(["x", 1]), HashMap.make(["x", 1], ["y", 2]), [{ path: "y", to: "2" }]],
  ["a set", { a: new Set([1]) }, { a: new Set([1, 2]) }, [{ path: "a[1]", to: "2" }]],
  ["the whole state", 1, 2, [{ path: "state", from: "1", to: "2" }]],
])("finds a change to %s", (_, before, after, changes) => {
  expect(changesBetween(before, after)).toEqual(changes);
});

const [x, y] = ["x".repeat(500), "y".repeat(500)];
const [nearX, nearY] = [x.slice(-20), y.slice(-20)];

test.each([
  [1, Number.NaN, "1", "NaN"],
  [null, -Infinity, "null", "-Infinity"],
  [0, -0, "0", "-0"],
  ["1", 1n, '"1"', "1n"],
  [null, [Number.NaN, undefined], "null", "[NaN,undefined]"],
  [new Date(0), new Date(Number.NaN), "Date(1970-01-01T00:00:00.000Z)", "Date(invalid)"],
  [/a/, /b/, "/a/", "/b/"],
  [new URL("a:b"), new URL("a:c"), '"a:b"', '"a:c"'],
  [`${x}1${y}`, `${x}2${y}`, `…${nearX}1${nearY}…`, `…${nearX}2${nearY}…`],
  ["a b", "a\u00a0b", '"a b"', '"a\\u{a0}b"'],
  ["\u00e9", "e\u0301", '"\\u{e9}"', '"e\\u{301}"'],
])("tells two values apart (%#)", (before, after, from, to) => {
  expect(changesBetween({ a: before }, { a: after })).toEqual([{ path: "a", from, to }]);
});

test("looks into an Option, and keeps a map's 1 and '1' apart", () => {
  expect(changesBetween(Option.some(1), Option.some(2))).toEqual([
    { path: "value", from: "1", to: "2" },
  ]);
  expect(changesBetween(new Map([[1, 0]]), new Map([["1", 0]]))).toEqual([
    { path: "[1]", from: "0" },
    { path: "1", to: "0" },
  ]);
});

test("equal values are no change, even if they are new objects or hold themselves", () => {
  const make = () => {
    const state = { when: new Date(5), score: Number.NaN, items: [{ id: 1 }] };
    return Object.assign(state, { self: state });
  };
  expect(changesBetween(make(), make())).toEqual([]);
  expect(changesBetween([{ id: 1 }], [{ id: 1 }, 2])).toEqual([{ path: "[1]", to: "2" }]);
});

test("Effect's maps and sets change just as the language's own do", () => {
  const entries = fc.array(fc.tuple(fc.nat(2000), fc.nat(3)), { size: "large" });
  const sorted = (changes) => changes.map((change) => JSON.stringify(change)).sort();
  const property = fc.property(entries, entries, (first, edits) => {
    const before = HashMap.fromIterable(first);
    const edit = (map, [key, value]) =>
      value === 0 ? HashMap.remove(map, key) : HashMap.set(map, key, value);
    const after = edits.reduce(edit, before);
    expect(sorted(changesBetween(before, after))).toEqual(
      sorted(changesBetween(new Map(before), new Map(after))),
    );
  });
  fc.assert(property, { seed: 1 });
  const set = HashSet.fromIterable(Array(1000).keys());
  expect(changesBetween(set, HashSet.add(HashSet.remove(set, 7), "new"))).toEqual([
    { path: "state", from: "7" },
    { path: "state", to: '"new"' },
  ]);
});
