import type { Input } from "@ludolog/core";

export const ANY_LINES = "...";
export const ANY_TEXT = "[..]";
export const FILE_HEADING = /^-- (.+) --$/;

/** A line of expected output. */
export interface Expectation {
  readonly line: number;
  /** As written, but for trailing spaces. */
  readonly text: string;
}

export type Action =
  | { readonly type: "play"; readonly args: readonly string[] }
  | { readonly type: "cat"; readonly name: string }
  | { readonly type: "input"; readonly input: Input }
  | { readonly type: "resume" }
  | { readonly type: "kill" };

/** Something that the transcript does, and the output that should follow. */
export interface Entry {
  readonly line: number;
  readonly text: string;
  readonly action: Action;
  /** From the nearest `@ date` above. */
  readonly date: string | undefined;
  readonly expected: readonly Expectation[];
}

export interface Transcript {
  readonly entries: readonly Entry[];
  readonly forbidden: readonly Expectation[];
  readonly files: ReadonlyMap<string, string>;
}

export function unescaped(text: string): string {
  return text.startsWith("\\") ? text.slice(1) : text;
}

/** An input without its space, or a comment below the first command: both read as output. */
export function looksMisplaced(text: string): boolean {
  return /^(>\w|[$@][a-z]|# +\w)/.test(text);
}

/** Writes a line of output so that it expects just itself, inside a Markdown fence too. */
export function escapedOutput(text: string): string {
  const special =
    /^(\\|[$>@]( |$)|\s*(```|~~~))/.test(text) ||
    looksMisplaced(text) ||
    text === ANY_LINES ||
    text.includes(ANY_TEXT) ||
    FILE_HEADING.test(text);
  return special ? `\\${text}` : text;
}

/** A command ends a file's section, as the next file's heading does. */
export function endsFile(text: string): boolean {
  return /^\$ (ludolog|cat) /.test(text) || FILE_HEADING.test(text);
}

export function escapedFileLine(text: string): string {
  return text.startsWith("\\") || endsFile(text.trimEnd()) ? `\\${text}` : text;
}
