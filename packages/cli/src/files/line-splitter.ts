import { TextDecoder } from "node:util";
import { encodingOf } from "./encoding.ts";

/** Turns chunks of bytes into lines. Unlike `readline`, it gives up on a line without end. */
export class LineSplitter {
  private readonly longestLine: number;
  private decoder: TextDecoder | undefined;
  private unfinished = "";
  private linesGiven = 0;

  constructor(longestLine: number) {
    this.longestLine = longestLine;
  }

  /** The lines that this chunk completes, each with any CR still on it. */
  push(chunk: Uint8Array): string[] {
    this.decoder ??= new TextDecoder(encodingOf(chunk));
    const lines = this.decoder.decode(chunk, { stream: true }).split("\n");
    const first = this.unfinished + lines[0];
    if (first.length > this.longestLine) {
      const limit = `the limit of ${this.longestLine} characters`;
      throw new Error(`line ${this.linesGiven + 1} is longer than ${limit}`);
    }
    lines[0] = first;
    this.unfinished = lines.pop() ?? "";
    this.linesGiven += lines.length;
    return lines;
  }

  /** What came after the last newline. Part of a character counts. */
  end(): string {
    return this.unfinished + (this.decoder?.decode() ?? "");
  }
}
