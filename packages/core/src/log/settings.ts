import * as Schema from "effect/Schema";
import { err, ok, Result } from "neverthrow";
import type { FileSpec, Game, SourceFile, SourceFiles } from "../contract/game.ts";
import { completeOptions, type OptionValues } from "../contract/options.ts";
import { newSession, type Session } from "../engine/session.ts";
import type { Problem } from "../problem.ts";
import { listed } from "../text/phrases.ts";
import { printable, printableText } from "../text/printable.ts";

const UserFile = Schema.Struct({ name: Schema.String, text: Schema.String });

/** What `-f` named: a user's file, a user's folder, or built-in data, which needs only its name. */
const Source = Schema.Union(
  UserFile,
  Schema.Struct({ folder: Schema.String, files: Schema.NonEmptyArray(UserFile) }),
  Schema.Struct({ builtIn: Schema.String }),
);
export type Source = typeof Source.Type;

/** Everything but the game that a session's course depends on, apart from its inputs. */
export const Settings = Schema.Struct({
  seed: Schema.Int.pipe(Schema.nonNegative()),
  options: Schema.Record({
    key: Schema.String,
    value: Schema.Union(Schema.String, Schema.Number, Schema.Boolean, Schema.Null),
  }),
  file: Schema.optional(Source),
});
export type Settings = typeof Settings.Type;

/** Where users' files come from: the disk, or a transcript. */
export interface FileReader {
  isFolder(name: string): boolean;
  read(name: string): Result<string, Problem>;
}

type AnyFileSpec = FileSpec<unknown, OptionValues>;

/** Finds what `-f` names. Built-in names come first, so that they mean the same everywhere. */
export function findSource(
  spec: AnyFileSpec,
  name: string,
  reader: FileReader,
): Result<Source, Problem> {
  if (builtInFiles(spec, name) !== undefined) return ok({ builtIn: name });
  const read = (path: string): Result<typeof UserFile.Type, Problem> =>
    reader.read(path).map((text) => ({ name: path, text: printableText(text) }));
  const folder = name.replace(/(?<=.)[/\\]$/, "");
  if (spec.folder === undefined || !reader.isFolder(folder)) {
    // Whole parts of a name only: "pantry" or "words/graded@1", but not "." or "a".
    const parts = (path: string): string => `/${path.replaceAll("@", "/")}/`;
    const alike = Object.keys(spec.builtIn).filter((path) => parts(path).includes(parts(name)));
    return read(name).mapErr(advising(alike.length > 0 && `Did you mean ${listed(alike, "or")}?`));
  }
  const [first, ...rest] = spec.folder;
  const inFolder = (file: string): ReturnType<typeof read> => read(`${folder}/${file}`);
  return inFolder(first)
    .andThen((head) =>
      Result.combine(rest.map(inFolder)).map(
        (tail): Source => ({ folder, files: [head, ...tail] }),
      ),
    )
    .mapErr(advising(`A folder must hold ${listed(spec.folder)}`));
}

function advising(advice: string | false): (problem: Problem) => Problem {
  return (problem) => (advice ? { ...problem, message: `${problem.message}. ${advice}` } : problem);
}

/** `openSession` for a file that the user has just given, which must pass the game's check too. */
export function openNewSession(
  game: Game,
  settings: Settings,
): Result<Session, readonly Problem[]> {
  const { file } = settings;
  const faults = file && !("builtIn" in file) ? game.file?.check?.(userFiles(file)) : undefined;
  return faults?.length ? err(faults) : openSession(game, settings);
}

/** Loads the content and gives the session before its first turn. */
export function openSession(game: Game, settings: Settings): Result<Session, readonly Problem[]> {
  return completeOptions(game.options ?? {}, settings.options)
    .mapErr((message): readonly Problem[] => [{ message }])
    .andThen((options) =>
      loadContent(game, settings.file, options).map((content) =>
        newSession(game, settings.seed, { options, content }),
      ),
    );
}

function loadContent(
  { file: spec, about }: Game,
  given: Source | undefined,
  options: OptionValues,
): Result<unknown, readonly Problem[]> {
  if (spec === undefined) return ok(undefined);
  const source = given ?? { builtIn: spec.default };
  if (!("builtIn" in source)) return spec.load(userFiles(source), options);
  const files = builtInFiles(spec, source.builtIn);
  return files === undefined
    ? err([{ message: `${about.name} has no built-in ${spec.kind} "${source.builtIn}"` }])
    : spec.load(files, options);
}

function userFiles(source: Exclude<Source, { builtIn: string }>): SourceFiles {
  const [first, ...rest] = "folder" in source ? source.files : [source];
  return [userFile(first), ...rest.map(userFile)];
}

function userFile({ name, text }: typeof UserFile.Type): SourceFile {
  return { name: printable(name), text: printableText(text), builtIn: false };
}

function builtInFiles(spec: AnyFileSpec, name: string): SourceFiles | undefined {
  const [first, ...rest] = [name, ...(spec.folder ?? []).map((file) => `${name}/${file}`)]
    .filter((path) => Object.hasOwn(spec.builtIn, path))
    .map((path) => ({ name: path, text: spec.builtIn[path] ?? "", builtIn: true }));
  return first && [first, ...rest];
}
