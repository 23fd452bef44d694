import type { Problem } from "@ludolog/core";
import type { Result } from "neverthrow";
import { possibilities } from "../solver/possibilities.ts";
import { initial } from "../state.ts";
import { buildWorld } from "./build.ts";
import { Faults, quoted } from "./faults.ts";
import { readWorldFile, type WorldFile } from "./load.ts";
import { forksOf, idOf } from "./world.ts";
import { nodeAt } from "./yaml.ts";

/** The warnings about a world that can be played, or the faults of one that can't. */
export function checkWorld(file: WorldFile): Result<readonly Problem[], readonly Problem[]> {
  return readWorldFile(file).map(({ root, spec }) => {
    const world = buildWorld(spec, file.text);
    const possible = possibilities({ world, state: initial({ content: world }) });
    const warnings = new Faults();
    const warn = (section: string, id: string, message: string): void =>
      warnings.add(nodeAt(root, [section, id]).keyAt, `warning: ${message}`);

    for (const [id] of spec.rooms) {
      if (possible.reaches(idOf("room", id))) continue;
      warn("rooms", id, `the room ${quoted(id)} is unreachable`);
    }
    for (const [id] of spec.objects ?? []) {
      if (possible.touches(idOf("object", id))) continue;
      warn("objects", id, `the object ${quoted(id)} is unreachable`);
    }
    const used = new Set(
      [...world.rooms.values()]
        .flatMap(forksOf)
        .flat()
        .map(({ door }) => door),
    );
    for (const [id, { state, key }] of spec.doors ?? []) {
      if (!used.has(idOf("door", id))) warn("doors", id, `no exit has the door ${quoted(id)}`);
      if (state !== "locked" || key !== undefined) continue;
      warn("doors", id, `the door ${quoted(id)} is locked and has no key`);
    }
    return warnings.problems(file);
  });
}
