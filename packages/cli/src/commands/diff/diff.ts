import type { Game, Problem, Source } from "@ludolog/core";
import type { Tooling } from "@ludolog/replay";
import { inTerminal } from "@ludolog/replay/arguments";
import { type Diff, diffLines, logsOfSubject, makeDiff } from "@ludolog/replay/diff";
import { planReport, type ReportFile } from "@ludolog/replay/report";
import * as Effect from "effect/Effect";
import { ExitStatus, type Unusable, unusable } from "../../exit.ts";
import type { Catalogue } from "../../games/catalogue.ts";
import { loadPlugin } from "../../games/plugin.ts";
import { toolingOf } from "../../games/tooling.ts";
import { checkOutput } from "../../output/check-output.ts";
import { deliver } from "../../output/deliver.ts";
import { asJson, asText } from "../../output/written.ts";
import type { Shell, Task } from "../../shell.ts";
import { progress } from "../../terminal/progress.ts";
import { findReportFiles } from "../report/files.ts";
import { readTodaysFile } from "../report/todays-file.ts";

export interface DiffOptions {
  readonly file?: string;
  readonly before?: string;
  readonly format: "text" | "json";
  readonly output?: string;
  readonly turnLimit: number;
}

export function diff(paths: readonly string[], options: DiffOptions, catalogue: Catalogue): Task {
  return Effect.gen(function* () {
    const { file: name, before, format, output } = options;
    const files = yield* findReportFiles(paths, "logs");
    if (files.length === 0) return yield* unusable(`found no log in ${paths.join(", ")}`);
    yield* checkOutput(output, { kind: "diff", contentType: format });
    const tooling = yield* toolingOf(catalogue, options.turnLimit);
    const oldGames =
      before === undefined ? tooling.games : yield* gamesBefore(before, tooling.games);
    const { logs, leftOut, source } =
      name === undefined
        ? { logs: files, leftOut: [], source: undefined }
        : yield* onFile(name, files, { ...tooling, games: oldGames }, catalogue);
    const onProgress = yield* progress((done: number) => `Played ${done} of ${logs.length} logs…`);
    const found: Diff = { ...makeDiff(logs, tooling, { oldGames, source, onProgress }), leftOut };
    if (found.sessions === 0)
      return yield* unusable([
        ...found.problems,
        { message: `found no session to compare in ${paths.join(", ")}` },
      ]);
    const text = format === "json" ? asJson(found) : asText(diffLines(found), output);
    yield* deliver(text, output, "diff");
    return found.changed + found.problems.length > 0 ? ExitStatus.failed : ExitStatus.done;
  });
}

/** Today's games, with the old plugin's in place of their namesakes. */
function gamesBefore(
  plugin: string,
  games: readonly Game[],
): Effect.Effect<readonly Game[], Unusable> {
  return Effect.gen(function* () {
    const old = new Map(
      (yield* loadPlugin(plugin, [], undefined)).map((game) => [game.about.name, inTerminal(game)]),
    );
    if (games.some(({ about }) => old.has(about.name)))
      return games.map((game) => old.get(game.about.name) ?? game);
    const message = `there is no ${[...old.keys()].join(" or ")} to compare it with: give today's with --plugin`;
    return yield* unusable({ file: plugin, message });
  });
}

interface Chosen {
  readonly logs: readonly ReportFile[];
  readonly leftOut: readonly Problem[];
  readonly source: Source | undefined;
}

/** Checks what `-f` names, and keeps the logs that are of a version of it. */
function onFile(
  name: string,
  files: readonly ReportFile[],
  old: Tooling,
  catalogue: Catalogue,
): Effect.Effect<Chosen, Unusable, Shell> {
  return Effect.gen(function* () {
    const plan = planReport(
      files,
      old,
      name,
      yield* progress((done: number) => `Opened ${done} of ${files.length} logs…`),
    );
    if (plan.subject === undefined)
      return yield* unusable(
        `none of the logs can be opened, so none can be played on ${name}. "ludolog verify" says why`,
      );
    const source = yield* readTodaysFile(name, plan.subject.game, plan.settings, catalogue);
    return { ...logsOfSubject(plan, old), source };
  });
}
