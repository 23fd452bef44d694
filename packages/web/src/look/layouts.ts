import type { Layouts, Line } from "@ludolog/core";

export function isLayouts(line: Line): line is Layouts {
  return typeof line !== "string" && !("text" in line) && "wide" in line;
}

/** Each line that offers two layouts, and the runs of other lines between them. */
export function splitAtLayouts(lines: readonly Line[]): (Layouts | Line[])[] {
  const parts: (Layouts | Line[])[] = [];
  for (const line of lines) {
    const last = parts.at(-1);
    if (isLayouts(line)) parts.push(line);
    else if (Array.isArray(last)) last.push(line);
    else parts.push([line]);
  }
  return parts;
}
