/** What the texts of `report` and `diff` share. */
import { heading, type Line, printable } from "@ludolog/core";

export const section = (title: string, lines: readonly Line[]): Line[] =>
  lines.length === 0 ? [] : ["", heading(title), ...lines];

/** Every string of a stranger's is made one line, so that none can pass for a line of ours. */
export const withPrintableStrings = <Data>(data: Data): Data =>
  JSON.parse(JSON.stringify(data), (_, value) =>
    typeof value === "string" ? printable(value) : value,
  );
