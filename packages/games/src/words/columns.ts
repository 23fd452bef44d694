/** Word lists whose lines have more than the word: a clue, a number, or just a trailing comma. */

const CELL = /[,;\t]( *"[^"]*"|[^,;\t]*)/g;
const WORD_HEADING = /^(?:(?:head ?)?words?|terms?|lemma|answers?|solutions?|vocab(?:ulary)?)$/i;
const OTHER_HEADING =
  /^(?:clues?|hints?|definitions?|meanings?|descriptions?|translations?|category|level|difficulty|count|freq(?:uency)?|rank|id|number)$/i;
/** A longer cell is a clue, as in `answer,what a question asks for`. */
const LONGEST_HEADING = 3;

const isNumber = (text: string): boolean => /^\P{L}*$/u.test(text) && /\d/.test(text);

/** A line's cells, between commas, semicolons or tabs, without their quotes. */
export function cellsOf(line: string): string[] {
  return Array.from(`,${line}`.matchAll(CELL), ([, cell = ""]) =>
    cell
      .trim()
      .replace(/^(["'])(.*)\1$/, "$2")
      .trim(),
  );
}

/** The word of a row: in the column that a header gave, or else the first that has letters. */
export function wordCell(line: string, column?: number): string {
  const cells = cellsOf(line);
  const cell = column === undefined ? cells.find((each) => /\p{L}/u.test(each)) : cells[column];
  return withoutNumbers(cell ?? "");
}

/** `12. cat` and `cat 12` are `cat`, but `1st` and `mp3` stay as they are. */
function withoutNumbers(cell: string): string {
  if (!/\d/.test(cell)) return cell;
  const parts = cell.replace(/^\d+[.)]/, "").split(/[\s:]+/);
  return parts.filter((part) => /\p{L}/u.test(part)).join(" ");
}

export function isHeader(line: string, rowsBelow: readonly string[]): boolean {
  const cells = cellsOf(line).filter((cell) => cell !== "");
  const isLabel = (cell: string): boolean =>
    !isNumber(cell) && cell.split(" ").length <= LONGEST_HEADING;
  if (cells.length < 2 || !cells.every(isLabel)) return false;
  if (cells.some((cell) => WORD_HEADING.test(cell) || OTHER_HEADING.test(cell))) return true;
  return rowsBelow.length > 1 && rowsBelow.every((row) => cellsOf(row).some(isNumber));
}

export function wordColumn(header: string): number | undefined {
  const column = cellsOf(header).findIndex((cell) => WORD_HEADING.test(cell));
  return column < 0 ? undefined : column;
}
