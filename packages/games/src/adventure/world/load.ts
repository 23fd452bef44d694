import type { Problem, SourceFile } from "@ludolog/core";
import { err, ok, type Result } from "neverthrow";
import { buildWorld } from "./build.ts";
import { Faults } from "./faults.ts";
import { References } from "./references.ts";
import type { WorldSpec } from "./schema.ts";
import { readShape } from "./shape.ts";
import type { World } from "./world.ts";
import { type Node, readYaml } from "./yaml.ts";

export type WorldFile = Pick<SourceFile, "name" | "text">;

/** Looking behind keeps a long run of spaces from being scanned once for each of them. */
const TRAILING_SPACE = /(?<![ \t])[ \t]+(?=\n|$)/g;

interface Reading {
  /** Without trailing spaces. The nodes' offsets are into this text. */
  readonly file: WorldFile;
  readonly root: Node;
  readonly spec: WorldSpec;
}

/** The file as it is written, or every fault in it. */
export function readWorldFile({ name, text }: WorldFile): Result<Reading, readonly Problem[]> {
  // YAML keeps them in `>` and `|` text, though an author can't see them.
  const file = { name, text: text.replace(TRAILING_SPACE, "") };
  const faults = new Faults();
  const root = readYaml(file.text, faults);
  const spec = root && readShape(root, faults);
  if (root === undefined || spec === undefined) return err(faults.problems(file));
  new References(spec, root, faults).check();
  return faults.isEmpty ? ok({ file, root, spec }) : err(faults.problems(file));
}

export function loadWorld(file: WorldFile): Result<World, readonly Problem[]> {
  return (
    readWorldFile(file)
      // Letting go of the YAML first keeps the peak of memory down.
      .map(({ spec }) => spec)
      .map((spec) => buildWorld(spec, file.text))
  );
}
