import {
  awaited,
  type Game,
  type Input,
  isOutcome,
  longFlag,
  printable,
  printableJson,
  printableText,
  type Session,
  type Settings,
  type Source,
} from "@ludolog/core";
import { join } from "shlex";
import { escapedFileLine } from "./syntax.ts";

/** A turn as a transcript tells it. */
export interface WrittenTurn {
  readonly input: Input;
  /** Lines in transcript syntax. */
  readonly expected: readonly string[];
  /** Whether the turn left a request waiting. */
  readonly waits: boolean;
}

export function waitsOnRequest(session: Session): boolean {
  return awaited(session) === "outcome";
}

/** A transcript that needs no other file. `preamble` holds its comments and `@ never` lines. */
export function writeTranscript(
  game: Game,
  settings: Settings,
  turns: readonly WrittenTurn[],
  preamble: readonly string[] = [],
): string {
  const lines = [...preamble];
  for (const [index, { input, expected, waits }] of turns.entries()) {
    const isStart = typeof input !== "string" && input.type === "start";
    lines.push(isStart ? `$ ludolog play ${gameArguments(game, settings)}` : inputLine(input));
    for (const line of expected) lines.push(line);
    const next = turns[index + 1]?.input;
    if (waits && (next === undefined || !isOutcome(next))) lines.push("@ kill");
  }
  return `${lines.concat(fileSections(settings.file)).join("\n")}\n`;
}

export function inputLine(input: Input): string {
  if (typeof input === "string") return `> ${printable(input)}`.trimEnd();
  return input.type === "outcome"
    ? `@ outcome ${printableJson(JSON.stringify(input.outcome))}`
    : `@ ${input.type}`;
}

/** What follows `ludolog play` to start the same session, quoted for a shell. */
export function gameArguments(game: Game, { seed, options, file }: Settings): string {
  const args = [game.about.name, `-s${seed}`];
  for (const [key, spec] of Object.entries(game.options ?? {})) {
    const value = options[key] ?? spec.default;
    if (value === spec.default) continue;
    args.push(spec.value === undefined ? longFlag(key) : `${longFlag(key)}=${value}`);
  }
  // A built-in file is named even if it is the default, because the default may move on.
  if (file !== undefined) args.push("-f", sourceName(file));
  return join(args.map(printable));
}

function sourceName(source: Source): string {
  if ("builtIn" in source) return source.builtIn;
  return "folder" in source ? source.folder : source.name;
}

function fileSections(source: Source | undefined): string[] {
  if (source === undefined || "builtIn" in source) return [];
  return ("folder" in source ? source.files : [source]).flatMap(({ name, text }) => [
    `-- ${printable(name)} --`,
    ...printableText(text).replace(/\n$/, "").split("\n").map(escapedFileLine),
  ]);
}
