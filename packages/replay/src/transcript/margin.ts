const TAB_STOP = 4;

/** What goes before each line of a Markdown fence, given what went before its opening marker. */
export function marginOf(prefix: string): string {
  const margin = prefix.replace(/<[^<>]*>/g, "").replace(/[^>\t]/g, " ");
  // One space after a quotation's mark belongs to the mark, so an indented line would lose its own.
  return margin.endsWith(">") ? `${margin} ` : margin;
}

/** A line may be indented less than its fence, but one with too few `>` is outside it. */
export function withoutMargin(line: string, margin: string): string | undefined {
  const quotes = margin.slice(0, margin.lastIndexOf(">") + 1);
  let at = 0;
  for (const mark of quotes) {
    if (mark !== ">") continue;
    while (isSpace(line[at])) at++;
    if (line[at++] !== ">") return undefined;
  }
  let column = widthOf(line.slice(0, at));
  const start = column + widthOf(margin) - widthOf(quotes);
  while (column < start && isSpace(line[at])) column = columnAfter(column, line[at++]);
  // A tab may reach past the margin.
  return " ".repeat(Math.max(column - start, 0)) + line.slice(at);
}

const isSpace = (character: string | undefined): boolean => character === " " || character === "\t";

const widthOf = (text: string): number => [...text].reduce(columnAfter, 0);

function columnAfter(column: number, character: string | undefined): number {
  return column + (character === "\t" ? TAB_STOP - (column % TAB_STOP) : 1);
}
