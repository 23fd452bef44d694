import MarkdownIt from "markdown-it";

/** A transcript's lines, and where they stand in their file. */
export interface Excerpt {
  readonly lines: readonly string[];
  readonly firstLine: number;
  /** What goes before a new line there: the indent of a list, or the `>` of a quotation. */
  readonly margin: string;
}

const markdown = new MarkdownIt("commonmark").disable(["inline", "text_join"]);

/** The `transcript` code fences of a Markdown page. */
export function transcriptFences(lines: readonly string[]): Excerpt[] {
  return markdown.parse(lines.join("\n"), {}).flatMap(({ type, info, map, markup, content }) => {
    if (type !== "fence" || map === null || !/^\s*transcript(\s|$)/i.test(info)) return [];
    const opening = lines[map[0]] ?? "";
    const margin = opening.slice(0, opening.indexOf(markup)).replace(/[^>\s]/g, " ");
    return [{ lines: content.split("\n"), firstLine: map[0] + 2, margin }];
  });
}
