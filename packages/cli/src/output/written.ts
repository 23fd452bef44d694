import { type Line, plainText, printableJson } from "@ludolog/core";
import { paint } from "../terminal/paint.ts";

export const asJson = (data: unknown): string =>
  `${printableJson(JSON.stringify(data, null, 2))}\n`;

/** In colour only where no `file` is to hold it. */
export const asText = (lines: readonly Line[], file: string | undefined): string =>
  file === undefined ? paint(lines, process.stdout) : plainText(lines);
