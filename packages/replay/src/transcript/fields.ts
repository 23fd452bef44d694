/** Matching JSON by "at least these fields". A list must have as many items, each matching so. */
import { excerpt } from "@ludolog/core";

type Fields = Readonly<Record<string, unknown>>;

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export interface FieldDifference {
  readonly path: string;
  readonly expected: unknown;
  /** Undefined where there is no such field. */
  readonly actual: unknown;
}

const own = (fields: Fields, key: string): unknown =>
  Object.hasOwn(fields, key) ? fields[key] : undefined;

export function fieldDifferences(expected: unknown, actual: unknown, path = ""): FieldDifference[] {
  if (isFields(expected) && isFields(actual)) {
    return Object.entries(expected).flatMap(([key, value]) =>
      fieldDifferences(value, own(actual, key), path === "" ? key : `${path}.${key}`),
    );
  }
  if (Array.isArray(expected) && Array.isArray(actual) && expected.length === actual.length) {
    return expected.flatMap((item, index) =>
      fieldDifferences(item, actual[index], `${path}[${index}]`),
    );
  }
  return expected === actual ? [] : [{ path, expected, actual }];
}

export function hasFields(actual: unknown, expected: unknown): boolean {
  return fieldDifferences(expected, actual).length === 0;
}

/** The actual values of just the fields that were expected. */
export function sameFieldsOf(actual: unknown, expected: unknown): unknown {
  if (isFields(expected) && isFields(actual)) {
    return Object.fromEntries(
      Object.entries(expected).map(([key, value]) => [key, sameFieldsOf(own(actual, key), value)]),
    );
  }
  if (Array.isArray(expected) && Array.isArray(actual) && expected.length === actual.length) {
    return actual.map((item, index) => sameFieldsOf(item, expected[index]));
  }
  return actual;
}

export function shownValue(value: unknown): string {
  return value === undefined ? "no such field" : excerpt(JSON.stringify(value), 200);
}
