/** Reads the inputs of a log, a transcript or a plain list. */
import { isMarkdown, type Tooling } from "@ludolog/replay";
import { inputsIn, type SessionInputs } from "@ludolog/replay/report";
import { err, ok, type Result } from "neverthrow";
import type { BadInputDetail } from "../../exit.ts";
import { reportFile } from "../report/files.ts";
import { readSuiteFile } from "../verify/suite-file.ts";

export interface Walkthrough extends Pick<SessionInputs, "inputs"> {
  readonly seed?: number;
}

export function readWalkthrough(
  path: string,
  tooling: Tooling,
): Result<Walkthrough, BadInputDetail> {
  const file = readSuiteFile(path);
  if (file.type === "unreadable") return err({ ...file.problem, file: path });
  if (
    file.type === "transcripts" &&
    !isMarkdown(path) &&
    !/^\$\s+ludolog\s/m.test(file.content.text)
  )
    return ok({ inputs: commandsIn(file.content.text) });
  const { sessions, problems } = inputsIn(reportFile(path), tooling);
  const [longest] = sessions.sort((a, b) => b.inputs.length - a.inputs.length);
  if (problems.length > 0) return err(problems);
  return longest ? ok(longest) : err({ file: path, message: "it has no session of adventure" });
}

function commandsIn(text: string): string[] {
  const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
  // Beside commands that have a prompt, the other lines are the game's replies.
  const prompted = lines.filter((line) => line.startsWith(">")).map((line) => line.slice(1).trim());
  return (prompted.length > 0 ? prompted : lines).filter(
    (line) => line !== "" && !line.startsWith("#"),
  );
}
