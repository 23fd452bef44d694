import { err, ok, Result } from "neverthrow";

/** Far deeper than any event, and shallow enough for every recursive reader after this one. */
const DEEPEST_NESTING = 100;

const parse = Result.fromThrowable(
  (text: string): unknown => JSON.parse(text),
  () => "not valid JSON",
);

/** The error completes "this line is …". */
export function parseJson(text: string): Result<unknown, string> {
  const parsed = parse(text);
  // Each level takes two characters, so most lines are too short to need the walk.
  if (text.length <= 2 * DEEPEST_NESTING) return parsed;
  return parsed.andThen((value) =>
    isDeeperThan(value, DEEPEST_NESTING)
      ? err(`nested more than ${DEEPEST_NESTING} deep`)
      : ok(value),
  );
}

function isDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => isDeeperThan(inner, levels - 1));
}
