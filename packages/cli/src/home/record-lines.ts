import { parseJson } from "@ludolog/core";
import { err, ok, type Result } from "neverthrow";

/** Each costs a search of the file, and a file with more was not damaged by full disks. */
const MOST_STUMPS = 100;

/** Turns the text of the records into entries, a piece at a time. */
export class RecordLines {
  private readonly misfitOf: (entry: unknown) => string | undefined;
  private readonly warned = new Set<string>();
  private known: unknown[] = [];
  private linesRead = 0;
  private unfinished = "";

  constructor(misfitOf: (entry: unknown) => string | undefined) {
    this.misfitOf = misfitOf;
  }

  forget(): void {
    [this.known, this.linesRead, this.unfinished] = [[], 0, ""];
  }

  /** Gives every entry so far, and the warnings that have not been given yet. */
  take(text: string): { readonly all: readonly unknown[]; readonly warnings: readonly string[] } {
    const lines = (this.unfinished + text).split(/\r\n?|\n/);
    const warnings: string[] = [];
    let [last, damaged]: [unknown[], number] = [[], 0];
    const warn = (index: number, fault: string): void => {
      const warning = `${this.linesRead + index + 1}: ${fault}`;
      if (!this.warned.has(warning)) warnings.push(warning);
      this.warned.add(warning);
    };
    for (const [index, line] of lines.entries()) {
      if (line.trim() === "") continue;
      if (line.includes("\ufffd"))
        warn(index, "a letter here can't be read; save the file as UTF-8");
      const entry = this.entryIn(line.trim());
      if (entry.isErr()) {
        if (damaged++ < MOST_STUMPS && isMadeUp(line, lines)) continue;
        warn(index, `this record is damaged and left out: ${entry.error}`);
      } else if (index < lines.length - 1) this.known.push(entry.value);
      // Another session may be in the middle of the last line, so it is read again next time.
      else last = [entry.value];
    }
    this.unfinished = lines.pop() ?? "";
    this.linesRead += lines.length;
    return { all: last.length === 0 ? this.known : [...this.known, ...last], warnings };
  }

  private entryIn(line: string): Result<unknown, string> {
    return parseJson(line)
      .mapErr((fault) => `it is ${fault}`)
      .andThen((entry) => {
        const misfit = this.misfitOf(entry);
        return misfit === undefined ? ok(entry) : err(misfit);
      });
  }
}

/** Whether a line is the stump of a failed write, whose session has since made the entry again. */
function isMadeUp(stump: string, lines: readonly string[]): boolean {
  return lines.some((line) => line !== stump && line.startsWith(stump) && parseJson(line).isOk());
}
