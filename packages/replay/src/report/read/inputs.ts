import type { Problem } from "@ludolog/core";
import type { Tooling } from "../../tooling.ts";
import { readSessions } from "../plan.ts";
import { Editions } from "./editions.ts";
import type { ReportFile } from "./sessions.ts";

export interface SessionInputs {
  readonly seed: number;
  readonly inputs: readonly string[];
}

/** What was typed in each session of a log or a transcript. */
export function inputsIn(
  file: ReportFile,
  tooling: Tooling,
): { sessions: SessionInputs[]; problems: readonly Problem[] } {
  const sessions: SessionInputs[] = [];
  const problems = readSessions(
    file,
    new Editions(tooling.games),
    tooling,
    ({ opened: { seed } }) => {
      const inputs: string[] = [];
      return {
        add: ({ input }) => void (typeof input === "string" && inputs.push(input)),
        end: () => void sessions.push({ seed, inputs }),
      };
    },
  );
  return { sessions, problems };
}
