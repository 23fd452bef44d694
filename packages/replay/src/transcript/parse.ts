import { excerpt, type Problem, parseJson } from "@ludolog/core";
import { err, ok, Result } from "neverthrow";
import { split } from "shlex";
import {
  type Action,
  type Entry,
  type Expectation,
  endsFile,
  FILE_HEADING,
  type Transcript,
  unescaped,
} from "./syntax.ts";

type Directive =
  | Action
  | { readonly type: "date"; readonly date: string }
  | { readonly type: "never"; readonly text: string };

interface Draft {
  readonly entries: (Entry & { readonly expected: Expectation[] })[];
  readonly forbidden: Expectation[];
  readonly files: Map<string, string[]>;
  /** The lines of the file whose section is open. */
  file: string[] | undefined;
  date: string | undefined;
}

/** `firstLine` is the number of the first line in its file, which may be a Markdown page. */
export function parseTranscript(
  lines: readonly string[],
  firstLine = 1,
): Result<Transcript, Problem> {
  const draft: Draft = {
    entries: [],
    forbidden: [],
    files: new Map(),
    file: undefined,
    date: undefined,
  };
  for (const [index, raw] of lines.entries()) {
    const line = firstLine + index;
    const fault = addLine(draft, raw, line);
    if (fault !== undefined) return err({ line, message: fault });
  }
  if (!draft.entries.some(({ action }) => action.type === "play")) {
    return err({ line: firstLine, message: `this transcript has no session: ${HOW_TO_START}` });
  }
  for (const { expected } of draft.entries) {
    while (expected.at(-1)?.text === "") expected.pop();
  }
  const files = [...draft.files].map(([name, text]) => [name, fileText(text)] as const);
  return ok({ entries: draft.entries, forbidden: draft.forbidden, files: new Map(files) });
}

const HOW_TO_START = 'start one with "$ ludolog play GAME"';

function fileText(lines: readonly string[]): string {
  const length = lines.findLastIndex((line) => line.trim() !== "") + 1;
  return lines
    .slice(0, length)
    .map((line) => `${line}\n`)
    .join("");
}

/** Gives the line's fault, if it has one. */
function addLine(draft: Draft, raw: string, line: number): string | undefined {
  const text = raw.trimEnd();
  if (draft.file !== undefined && !endsFile(text)) {
    draft.file.push(unescaped(raw));
    return undefined;
  }
  draft.file = undefined;

  const fileName = FILE_HEADING.exec(text)?.[1]?.trim();
  if (fileName !== undefined) {
    if (draft.files.has(fileName)) return `the file ${fileName} is given twice`;
    draft.file = [];
    draft.files.set(fileName, draft.file);
    return undefined;
  }
  if (/^[$>@]([ \t]|$)/.test(text)) {
    return parseDirective(text).match(
      (directive) => addDirective(draft, directive, { line, text }),
      (fault) => fault,
    );
  }
  const entry = draft.entries.at(-1);
  if (entry !== undefined) entry.expected.push({ line, text });
  else if (text !== "" && !text.trimStart().startsWith("#")) {
    return `"${excerpt(text)}" comes before any session: ${HOW_TO_START}, or a comment with #`;
  }
  return undefined;
}

function addDirective(draft: Draft, directive: Directive, place: Expectation): string | undefined {
  if (directive.type === "date") draft.date = directive.date;
  else if (directive.type === "never") draft.forbidden.push({ ...place, text: directive.text });
  else if (draft.entries.length === 0 && directive.type !== "play") {
    return `"${excerpt(place.text)}" comes before any session: ${HOW_TO_START}`;
  } else draft.entries.push({ ...place, action: directive, date: draft.date, expected: [] });
  return undefined;
}

function parseDirective(text: string): Result<Directive, string> {
  const rest = text.slice(2);
  if (text.startsWith(">")) return ok({ type: "input", input: rest });
  return text.startsWith("$") ? parseCommand(rest) : parseUntyped(rest.trim());
}

const splitWords = Result.fromThrowable(split, () => "a quote in this command is never closed");

function parseCommand(command: string): Result<Action, string> {
  return splitWords(command).andThen((words): Result<Action, string> => {
    // A pasted command may name its plugin, but a transcript never loads code.
    const [program, first, ...args] = words.filter(
      (word, index) => !/^--plugin(=|$)/.test(word) && words[index - 1] !== "--plugin",
    );
    if (program === "ludolog" && first === "play") return ok({ type: "play", args });
    if (program === "cat" && first !== undefined && args.length === 0) {
      return ok({ type: "cat", name: first });
    }
    return err(
      `"$ ${excerpt(command)}" can't be run: a transcript knows "$ ludolog play …" and "$ cat FILE". To expect this line as output, put \\ before it`,
    );
  });
}

function parseUntyped(text: string): Result<Directive, string> {
  const [word = ""] = text.split(/\s/, 1);
  const argument = text.slice(word.length + 1);
  if (text === "tick" || text === "leave") return ok({ type: "input", input: { type: text } });
  if (text === "resume" || text === "kill") return ok({ type: text });
  if (word === "never" && argument !== "") return ok({ type: "never", text: argument });
  if (word === "date") {
    const date = argument.trim();
    return isDate(date) ? ok({ type: "date", date }) : err("@ date needs a real YYYY-MM-DD date");
  }
  if (word === "outcome") {
    return parseJson(argument)
      .map((outcome): Action => ({ type: "input", input: { type: "outcome", outcome } }))
      .mapErr((fault) => `this outcome is ${fault}`);
  }
  return err(
    `"@ ${excerpt(text)}" is none of @ tick, @ leave, @ resume, @ kill, @ date DATE, @ outcome JSON and @ never TEXT. To expect this line as output, put \\ before it`,
  );
}

function isDate(text: string): boolean {
  // `toJSON` gives null for an invalid date, and 30 February comes back as a day in March.
  return /^\d{4}-\d\d-\d\d$/.test(text) && String(new Date(text).toJSON()).startsWith(text);
}
