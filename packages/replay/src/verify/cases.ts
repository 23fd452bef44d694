import type { Problem } from "@ludolog/core";
import { ok, type Result } from "neverthrow";
import { type Excerpt, transcriptFences } from "../transcript/markdown.ts";
import type { TranscriptCheck } from "./verify-transcript.ts";

export const MARKDOWN_EXTENSIONS = [".md", ".markdown", ".mdx"];

export const isMarkdown = (path: string): boolean =>
  MARKDOWN_EXTENSIONS.some((extension) => path.toLowerCase().endsWith(extension));

/** A transcript: a whole file, or a fence in a page. */
export interface Case {
  /** Its place among the file's cases, which stays the same when an update moves its lines. */
  readonly index: number;
  readonly name: string;
  readonly excerpt: Excerpt;
}

export interface CheckedCase extends Case, TranscriptCheck {
  readonly updated?: boolean;
}

export function casesIn(path: string, text: string): Result<Case[], Problem> {
  const lines = text.split(/\r\n?|\n/);
  if (!isMarkdown(path)) {
    return ok([{ index: 0, name: path, excerpt: { lines, firstLine: 1, margin: "" } }]);
  }
  return transcriptFences(lines).map((excerpts) =>
    excerpts.map((excerpt, index) => ({ index, name: `${path}:${excerpt.firstLine}`, excerpt })),
  );
}
