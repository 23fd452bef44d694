import { type Line, plainSpan, plainText, rowsOf, type Span, type Tone } from "@ludolog/core";
import colours from "picocolors";

const { bold, cyan, dim, green, italic, red } = colours.createColors(true);

const STYLES: Readonly<Record<Tone, (text: string) => string>> = {
  good: green,
  bad: red,
  dim,
  heading: bold,
  accent: (text) => bold(cyan(text)),
};

/** Such as an editor's shell window: it shows codes for colour and the cursor as text. */
export function isDumbTerminal(): boolean {
  return process.env.TERM === "dumb";
}

/** Pipes never get colour, so that what they carry is the same everywhere. */
export function takesColour(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY === true && !process.env.NO_COLOR && !isDumbTerminal();
}

function styled({ text, tone, stress }: Span): string {
  const words = stress === undefined ? text : (stress === "strong" ? bold : italic)(text);
  return tone === undefined ? words : STYLES[tone](words);
}

export function paintRows(lines: readonly Line[], inColour: boolean, columns?: number): string[] {
  return rowsOf(lines, columns).map((row) =>
    row
      .map(inColour ? styled : plainSpan)
      .join("")
      .trimEnd(),
  );
}

/** Lines as text for a stream, each ending with a newline. */
export function paint(lines: readonly Line[], stream: NodeJS.WriteStream): string {
  if (!takesColour(stream)) return plainText(lines);
  return paintRows(lines, true).reduce((text, row) => `${text}${row}\n`, "");
}
