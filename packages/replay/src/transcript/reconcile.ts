import { align, gapsIn } from "./align/align.ts";
import { lineMatches } from "./match.ts";
import { ANY_LINES, escapedOutput } from "./syntax.ts";

/** `keep` and `remove` each use up one expected line, in order. */
export interface Edit {
  readonly type: "keep" | "remove" | "add";
  readonly text: string;
  /** On a removal: nothing takes its place, and a `...` would let the line come or go unnoticed. */
  readonly losesCheck?: boolean;
}

/**
 * The few edits that make expected lines allow the output, keeping every line and wildcard that
 * still matches. They are both the diff that a failure shows and the change that `--update` makes.
 */
export function reconcile(patterns: readonly string[], output: readonly string[]): Edit[] {
  const edits = gapsIn(align(patterns, output), output.length).flatMap(
    ({ start, end, firstLine, endLine }) => [
      ...gapEdits(patterns.slice(start, end), output.slice(firstLine, endLine)),
      ...pairEdits(patterns[end], output[endLine]),
    ],
  );
  return withRemovalsFirst(edits);
}

const keep = (text: string): Edit => ({ type: "keep", text });
const remove = (text: string): Edit => ({ type: "remove", text });
const add = (line: string): Edit => ({ type: "add", text: escapedOutput(line) });

function gapEdits(stale: readonly string[], fresh: readonly string[]): Edit[] {
  if (!stale.includes(ANY_LINES)) return [...stale.map(remove), ...fresh.map(add)];
  return stale.map((text) =>
    text === ANY_LINES ? keep(text) : { ...remove(text), losesCheck: text !== "" },
  );
}

function pairEdits(pattern: string | undefined, line: string | undefined): Edit[] {
  if (pattern === undefined || line === undefined) return [];
  return lineMatches(pattern, line) ? [keep(pattern)] : [remove(pattern), add(line)];
}

/** A diff reads best with each block of old lines above its new ones. */
function withRemovalsFirst(edits: readonly Edit[]): Edit[] {
  const ordered: Edit[][] = [];
  const added: Edit[] = [];
  for (const edit of edits) {
    if (edit.type === "keep") ordered.push(added.splice(0));
    if (edit.type === "add") added.push(edit);
    else ordered.push([edit]);
  }
  return [...ordered, added].flat();
}
