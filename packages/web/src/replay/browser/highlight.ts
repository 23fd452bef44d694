import { element } from "../../page/dom.ts";

/** More would stall the page, as a search for one wall of a large maze does. */
const MOST_HIGHLIGHTS = 2000;

/** Wraps what matches in each row in `mark`s. A match may cross from one tone into another. */
export function highlightRows(root: HTMLElement, pattern: RegExp): void {
  let left = MOST_HIGHLIGHTS;
  for (const row of root.querySelectorAll(".row")) {
    const matches = [...(row.textContent ?? "").matchAll(pattern)].slice(0, left);
    if (matches.length > 0) highlightRow(row, matches);
    left -= matches.length;
    if (left === 0) return;
  }
}

function highlightRow(row: Element, matches: readonly RegExpExecArray[]): void {
  let offset = 0;
  // A row holds text, and spans that hold text.
  for (const node of [...row.childNodes].map((child) => child.firstChild ?? child)) {
    const text = node.textContent ?? "";
    const parts: (Node | string)[] = [];
    let done = 0;
    for (const { index, 0: matched } of matches) {
      const start = Math.max(index - offset, 0);
      const end = Math.min(index + matched.length - offset, text.length);
      if (start >= end) continue;
      parts.push(text.slice(done, start), element("mark", "", [text.slice(start, end)]));
      done = end;
    }
    if (done > 0) node.replaceWith(...parts, text.slice(done));
    offset += text.length;
  }
}
