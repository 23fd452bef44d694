import type { Problem, SourceFile } from "@ludolog/core";
import { err, ok, type Result } from "neverthrow";
import type { World } from "../model/world.ts";
import { buildWorld } from "./build.ts";
import { Faults } from "./faults.ts";
import { withInheritance } from "./inheritance.ts";
import { retyped, withCauses } from "./lookalikes.ts";
import { checkPhrases } from "./phrases/faults.ts";
import { MAY_HAVE_BLANK } from "./phrases/read-text.ts";
import { checkPicturePaths } from "./pictures.ts";
import { References } from "./references.ts";
import type { WorldSpec } from "./schema.ts";
import { readShape, type Snippet } from "./shape.ts";
import { MAY_HAVE_SLIP } from "./slips.ts";
import { checkWording } from "./wording-faults.ts";
import { type Node, readYaml } from "./yaml.ts";

export type WorldFile = Pick<SourceFile, "name" | "text">;

/** Looking behind keeps a long run of spaces from being scanned once for each of them. */
const TRAILING_SPACE = /(?<![ \t])[ \t]+(?=\n|$)/g;
/** What a byte that isn't UTF-8 has become. */
const UNREADABLE = "\ufffd";

interface ParsedWorld {
  /** Without trailing spaces. The nodes' offsets are into this text. */
  readonly file: WorldFile;
  readonly root: Node;
  readonly spec: WorldSpec;
  /** Of text that YAML may have read wrongly. */
  readonly warnings: readonly Problem[];
}

/** A log's copy has been played already, so slips in its text are no reason to refuse it. */
type Origin = "author" | "log";

/** The file as it is written, or every fault in it. */
export function readWorldFile(
  { name, text }: WorldFile,
  origin: Origin = "author",
): Result<ParsedWorld, readonly Problem[]> {
  // YAML keeps them in `>` and `|` text, though an author can't see them.
  const file = { name, text: text.replace(TRAILING_SPACE, "") };
  const faults = new Faults(origin === "author");
  if (origin === "author" && text.includes(UNREADABLE)) {
    const message = "this character can't be read: save the file as UTF-8, or retype it";
    faults.add(file.text.indexOf(UNREADABLE), message);
    return err(faults.problems(file));
  }
  const read = readText(file.text, faults);
  if (read && faults.isEmpty) return ok({ ...read, file, warnings: faults.warnings(file) });
  return err(withCauses(rootCauses(file, faults.problems(file), origin), file.text));
}

function readText(text: string, faults: Faults): Pick<ParsedWorld, "root" | "spec"> | undefined {
  const written = readYaml(text, faults);
  const root = written && withInheritance(written, faults);
  const snippets: Snippet[] = [];
  const spec = root && readShape(root, faults, snippets);
  if (root === undefined || spec === undefined) return undefined;
  new References(spec, root, faults).check();
  checkPhrases(spec, root, snippets, faults);
  checkWording(spec, root, faults);
  checkPicturePaths(spec, root, faults);
  return { root, spec };
}

/** One no-break space in an indent leads to many faults. If retyping cures any, it is told instead. */
function rootCauses(file: WorldFile, problems: Problem[], origin: Origin): Problem[] {
  const { text, changes } = retyped(file.text);
  if (changes.length === 0) return problems;
  const faults = new Faults(origin === "author");
  readText(text, faults);
  const left = new Set(faults.problems(file).map((problem) => JSON.stringify(problem)));
  if (problems.every((problem) => left.has(JSON.stringify(problem)))) return problems;
  for (const { at, message } of changes) faults.add(at, message);
  return faults.problems(file);
}

export function loadWorld(
  source: WorldFile,
  origin: Origin = "author",
): Result<World, readonly Problem[]> {
  return (
    readWorldFile(source, origin)
      // Letting go of the YAML first keeps the peak of memory down.
      .map(({ spec, warnings }) => ({ spec, warnings }))
      .map(({ spec, warnings }) => ({ ...buildWorld(spec, source.text), warnings }))
  );
}

/** Every fault of a file that may have one which loading a log's copy would let pass. */
export function authorsFaults(file: WorldFile): readonly Problem[] {
  const maySlip = [MAY_HAVE_SLIP, MAY_HAVE_BLANK].some((slip) => slip.test(file.text));
  if (!maySlip && !file.text.includes(UNREADABLE)) return [];
  return readWorldFile(file).match(
    () => [],
    (faults) => faults,
  );
}
