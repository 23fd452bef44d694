import * as Schema from "effect/Schema";
import { err, ok, type Result } from "neverthrow";
import type { Game } from "../contract/game.ts";
import { checkOf } from "../engine/schemas.ts";
import { parseJson } from "../parse-json.ts";
import { excerpt } from "../problem.ts";
import { Header, LOG_FORMAT, startsLikeLog } from "./format.ts";

const hasFormat = Schema.is(Schema.Struct({ ludolog: Schema.Number }));

export function readHeader(line: string): Result<Header, string> {
  const parsed = parseJson(line);
  const json = parsed.unwrapOr(undefined);
  if (!hasFormat(json)) {
    if (startsLikeLog(line)) {
      return err(`the log's header is ${parsed.isErr() ? parsed.error : "damaged"}`);
    }
    return err(
      line.trim() === ""
        ? "this is not a Ludolog log: it is empty"
        : `this is not a Ludolog log: it begins "${excerpt(line.trim(), 40)}"`,
    );
  }
  if (json.ludolog > LOG_FORMAT) {
    return err(
      `this log is in format ${json.ludolog}, but this Ludolog reads up to format ${LOG_FORMAT}; upgrade Ludolog`,
    );
  }
  const misfit = checkOf(Header)(json);
  // The check has just passed, and the schema transforms nothing.
  return misfit === undefined ? ok(json as Header) : err(`the log's header is damaged (${misfit})`);
}

/** Says why this build can't read turns that were played under these rules, if it can't. */
export function newerRules({ about }: Game, rules: number): string | undefined {
  return rules > about.rules
    ? `this log was played under rules version ${rules} of ${about.name}, but this Ludolog has version ${about.rules}; upgrade it`
    : undefined;
}

export function findGame(games: readonly Game[], name: string): Result<Game, string> {
  const game = games.find(({ about }) => about.name === name);
  if (game !== undefined) return ok(game);
  const known = games.map(({ about }) => about.name).join(", ");
  return err(
    `there is no game "${excerpt(name)}" here. The games are ${known}; load another with --plugin`,
  );
}
