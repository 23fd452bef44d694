import { makeReport, planReport, type Report, reportLines } from "@ludolog/replay/report";
import * as Effect from "effect/Effect";
import { commandHint } from "../../command-hint.ts";
import { ExitStatus, orUnusable } from "../../exit.ts";
import type { Catalogue } from "../../games/catalogue.ts";
import { toolingOf } from "../../games/tooling.ts";
import { checkOutput } from "../../output/check-output.ts";
import { deliver } from "../../output/deliver.ts";
import { drawing } from "../../output/drawing.ts";
import { asJson, asText } from "../../output/written.ts";
import type { Task } from "../../shell.ts";
import { remark } from "../../terminal/output.ts";
import { progress } from "../../terminal/progress.ts";
import { findReportFiles } from "./files.ts";
import { readTodaysFile } from "./todays-file.ts";
import { type PageNames, pageNames, withoutPaths } from "./without-paths.ts";

export interface ReportOptions {
  readonly file?: string;
  readonly format: "text" | "json" | "html";
  readonly output?: string;
  readonly solver: boolean;
  readonly turnLimit: number;
}

const CONTENT_TYPE_OF_FORMAT = { text: "text", json: "json", html: "page" } as const;

export function report(
  paths: readonly string[],
  options: ReportOptions,
  catalogue: Catalogue,
): Task {
  return Effect.gen(function* () {
    const { file: name, output } = options;
    const files = yield* findReportFiles(paths);
    yield* checkOutput(output, {
      kind: "report",
      contentType: CONTENT_TYPE_OF_FORMAT[options.format],
    });
    const tooling = yield* toolingOf(catalogue, options.turnLimit);
    const counting = (verb: string): ReturnType<typeof progress> =>
      progress((done) => `${verb} ${done} of ${files.length} files…`);
    const plan = planReport(files, tooling, name, yield* counting("Opened"));

    let today: Parameters<typeof makeReport>[2]["today"];
    if (name !== undefined && plan.subject !== undefined) {
      const source = yield* readTodaysFile(name, plan.subject.game, plan.settings, catalogue);
      today = { name, source };
    }

    const ownPaths = files.map(({ path }) => path).concat(catalogue.plugins, name ?? []);
    const names = pageNames(options.format === "html" ? ownPaths : []);
    const named = (word: string): string => names.get(word) ?? word;
    const made = makeReport(plan, tooling, {
      today,
      usesSolver: options.solver,
      command: (args) => commandHint(args.map(named), catalogue.plugins.map(named)),
      onProgress: yield* counting("Read"),
    });
    const nothing = { message: `found no session to report on in ${paths.join(", ")}` };
    const found = yield* orUnusable(made.mapErr((problems) => [...problems, nothing]));
    yield* deliver(yield* written(found, options, names), output, "report");
    if (output !== undefined && found.problems.length > 0) {
      yield* remark(`warning: some files weren't counted in full; ${output} names them`);
    }
    return ExitStatus.done;
  });
}

function written(
  found: Report,
  { format, output }: ReportOptions,
  names: PageNames,
): Effect.Effect<string> {
  switch (format) {
    case "text":
      return Effect.succeed(asText(reportLines(found), output));
    case "json":
      return Effect.succeed(asJson(found));
    case "html":
      return Effect.map(drawing, ({ reportPage, layOut }) =>
        reportPage(withoutPaths(found, names), layOut),
      );
  }
}
