import type { ParseError } from "effect/ParseResult";
import { ArrayFormatter } from "effect/ParseResult";

/** A fault in something that the user gave us, with its place. Lines and columns start at 1. */
export interface Problem {
  readonly message: string;
  readonly file?: string;
  readonly line?: number;
  readonly column?: number;
}

/** `file:line:column: message`, which editors and terminals turn into a link. */
export function describeProblem({ file, line, column, message }: Problem): string {
  const place = [file, line, column].filter((part) => part !== undefined).join(":");
  return place === "" ? message : `${place}: ${message}`;
}

/** The deepest of a schema's complaints, which in a union comes from the closest member. */
export function describeMisfit(error: ParseError): string {
  const { path, message } = ArrayFormatter.formatErrorSync(error).reduce((deepest, issue) =>
    issue.path.length > deepest.path.length ? issue : deepest,
  );
  return excerpt(path.length === 0 ? message : `${path.join(".")}: ${message}`, 200);
}

/** Shortens a user's text for quoting in a message. */
export function excerpt(text: string, most = 60): string {
  return text.length <= most ? text : `${text.slice(0, most - 1)}…`;
}
