import { datesIn, FILLER, monthNumber } from "./birthday.ts";

/**
 * Whether there may be a birthday anywhere in a line that answers some other question. One that is
 * mistyped, or has its month in another language, gives nearly as much away, so it counts too.
 */
export function mayHoldDate(text: string): boolean {
  const bare = text.normalize("NFKC").toLowerCase();
  const parts = bare.replace(FILLER, " ").match(/\p{Nd}+|\p{L}+/gu) ?? [];
  const hasYearAndDay = parts.some(isYear) && parts.some(isShortNumber);
  return (
    hasYearAndDay ||
    parts.some((_, index) => startsDate(parts.slice(index, index + 3), parts.length))
  );
}

const isYear = (part: string): boolean => /^\p{Nd}{4}$/u.test(part);
const isShortNumber = (part: string): boolean => /^\p{Nd}{1,2}$/u.test(part);
const isMonthName = (part: string): boolean =>
  !isShortNumber(part) && monthNumber(part) !== undefined;

function startsDate(
  [first = "", second = "", third = ""]: readonly string[],
  partsInLine: number,
): boolean {
  if ([first, second, third].every(isShortNumber) || isUnspacedDate(first)) return true;
  const pair = [first, second];
  // Alone, "Jan 2" or "May2012" is likelier to be a name.
  return (
    partsInLine > 2 && pair.some(isMonthName) && (pair.some(isShortNumber) || pair.some(isYear))
  );
}

/** Eight digits, or six with a short year at either end. */
function isUnspacedDate(digits: string): boolean {
  const inFull =
    digits.length === 6 ? [`20${digits}`, `${digits.slice(0, 4)}20${digits.slice(4)}`] : [digits];
  return inFull.some((each) => datesIn(each).unwrapOr([]).length > 0);
}
