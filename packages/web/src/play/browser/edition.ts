/** Moves a session to the file that the page has now, after its author has republished it. */
import {
  describeProblem,
  type Line,
  NO_TURN_LIMIT,
  openSession,
  type Session,
  StoredTurns,
} from "@ludolog/core";
import { carryOver, describeCarried } from "@ludolog/replay";
import * as Effect from "effect/Effect";
import { err, type Result } from "neverthrow";
import { titleOf } from "../display.ts";
import { localDate } from "./layers/time.ts";
import { type Branch, logText } from "./logs.ts";
import { hasOfferedFile, offeredSession, offerOf } from "./offers.ts";
import type { OpenedSession } from "./open-session.ts";
import type { Site } from "./site.ts";

/** A log that was opened here may be of another work altogether, and then there is no move. */
export function hasNewEdition({ data }: Site, { header, log, session }: OpenedSession): boolean {
  if (log.summary.isFromSave || hasOfferedFile(data, session.game, header)) return false;
  if (log.summary.beganHere) return true;
  const offered = offeredSession(data, session.game);
  return offered.isOk() && isSameWork(session, offered.value);
}

/** By their files' ids, or else by a title of the file's own. A file's name tells nothing. */
function isSameWork(old: Session, offered: Session): boolean {
  const { file, about } = old.game;
  const oldId = file?.id?.(old.context.content);
  if (oldId !== undefined) return oldId === file?.id?.(offered.context.content);
  return titleOf(old) === titleOf(offered) && titleOf(old) !== about.title;
}

export interface EditionMove extends Branch {
  readonly account: readonly Line[];
  /** Where the moved session would be. */
  readonly session: Session;
}

export async function moveToNewEdition(
  site: Site,
  { header, log, session: { game } }: OpenedSession,
): Promise<Result<EditionMove, string>> {
  const settings = {
    seed: header.seed,
    options: header.options,
    file: offerOf(site.data, game).file,
  };
  const opened = openSession(game, settings);
  if (opened.isErr()) return err(opened.error.map(describeProblem).join("; "));
  const entries = await Effect.runPromise(site.records.entriesOf(game));
  const desk = { entries, today: localDate(), sessionId: header.session ?? "" };
  return StoredTurns.open(logText(log.text))
    .andThen((old) =>
      carryOver({
        old,
        oldGame: game,
        opened: opened.value,
        settings,
        desk,
        limit: NO_TURN_LIMIT,
      }),
    )
    .map((carried) => ({
      text: carried.log,
      first: carried.first,
      account: describeCarried(carried),
      session: carried.session,
    }))
    .mapErr(describeProblem);
}
