import * as HashMap from "effect/HashMap";
import * as List from "effect/List";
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
