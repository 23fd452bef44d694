import { excerpt } from "@ludolog/core";
import * as List from "effect/List";
import { plainShape, stateJson } from "../formats/json.ts";

/** One difference between two states. A value that was added has no `from`, one removed no `to`. */
export interface Change {
  readonly path: string;
  readonly from?: string;
  readonly to?: string;
}

const LONGEST_VALUE = 400;
/** A turn adds or takes only a few items at the front of a list. */
const LIST_LOOKAHEAD = 64;

/** What a turn changed. Parts that the two states share are skipped without being looked into. */
export function changesBetween(before: unknown, after: unknown, path = ""): Change[] {
  if (Object.is(before, after)) return [];
  const [old, fresh] = (unsharedFronts(before, after) ?? [before, after]).map(plainShape);
  if (Array.isArray(old) && Array.isArray(fresh)) return listChanges(old, fresh, path);
  if (isRecord(old) && isRecord(fresh)) {
    return [...new Set([...Object.keys(old), ...Object.keys(fresh)])].flatMap((key) =>
      changesBetween(own(old, key), own(fresh, key), path === "" ? key : `${path}.${key}`),
    );
  }
  return [change(path, before, after)];
}

function change(path: string, before: unknown, after: unknown): Change {
  const shown = (value: unknown): string => excerpt(stateJson(value), LONGEST_VALUE);
  return {
    path: path || "state",
    ...(before === undefined ? {} : { from: shown(before) }),
    ...(after === undefined ? {} : { to: shown(after) }),
  };
}

function listChanges(old: readonly unknown[], fresh: readonly unknown[], path: string): Change[] {
  const at = (index: number): string => `${path}[${index}]`;
  if (old.length === fresh.length) {
    return old.flatMap((item, index) => changesBetween(item, fresh[index], at(index)));
  }
  const shortest = Math.min(old.length, fresh.length);
  let [start, end] = [0, 0];
  while (start < shortest && old[start] === fresh[start]) start++;
  while (start + end < shortest && old.at(-1 - end) === fresh.at(-1 - end)) end++;
  const middle = (items: readonly unknown[]): unknown[] => items.slice(start, items.length - end);
  return [
    ...middle(old).map((item, index) => change(at(start + index), item, undefined)),
    ...middle(fresh).map((item, index) => change(at(start + index), undefined, item)),
  ];
}

/** The fronts of two linked lists, up to the tail that they share, however long that is. */
function unsharedFronts(before: unknown, after: unknown): unknown[][] | undefined {
  if (!List.isList(before) || !List.isList(after)) return undefined;
  const [old, fresh] = [firstCells(before), firstCells(after)];
  const shared = old.find((cell) => fresh.includes(cell));
  if (shared === undefined) return undefined;
  return [old, fresh].map((cells) => cells.slice(0, cells.indexOf(shared)).map(List.unsafeHead));
}

function firstCells(list: List.List<unknown>): List.List<unknown>[] {
  const cells = [list];
  for (let cell = list; List.isCons(cell) && cells.length < LIST_LOOKAHEAD; cell = cell.tail) {
    cells.push(cell.tail);
  }
  return cells;
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function own(record: Record<string, unknown>, key: string): unknown {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}
