import { LOG_EXTENSION, type Problem } from "@ludolog/core";
import { type Excerpt, transcriptFences } from "@ludolog/replay";
import { holdsLog } from "../files/holds-log.ts";
import { readTextFile, type TextFile, TRANSCRIPT_LIMIT } from "../files/read-text.ts";

export const MARKDOWN_EXTENSIONS = [".md", ".markdown"];

const isMarkdown = (path: string): boolean =>
  MARKDOWN_EXTENSIONS.some((extension) => path.toLowerCase().endsWith(extension));

/** A file of the suite, and the cases in it. */
export type SuiteFile =
  | { readonly type: "log"; readonly path: string }
  | { readonly type: "unreadable"; readonly path: string; readonly problem: Problem }
  | {
      readonly type: "transcripts";
      readonly path: string;
      readonly content: TextFile;
      readonly cases: readonly { readonly name: string; readonly excerpt: Excerpt }[];
    };

export function readSuiteFile(path: string): SuiteFile {
  // `--log` takes any name, so a log is also known by how it starts.
  if (path.endsWith(LOG_EXTENSION) || holdsLog(path).unwrapOr(false)) return { type: "log", path };
  return readTextFile(path, TRANSCRIPT_LIMIT).match(
    (content): SuiteFile => {
      const lines = content.text.split(/\r\n?|\n/);
      const cases = isMarkdown(path)
        ? transcriptFences(lines).map((excerpt) => ({
            name: `${path}:${excerpt.firstLine}`,
            excerpt,
          }))
        : [{ name: path, excerpt: { lines, firstLine: 1, margin: "" } }];
      return { type: "transcripts", path, content, cases };
    },
    (reason) => ({
      type: "unreadable",
      path,
      problem: { message: `can't read this file: ${reason}` },
    }),
  );
}

/** Only a Markdown page can have none. */
export function hasCases(path: string): boolean {
  if (!isMarkdown(path)) return true;
  const file = readSuiteFile(path);
  return file.type !== "transcripts" || file.cases.length > 0;
}
