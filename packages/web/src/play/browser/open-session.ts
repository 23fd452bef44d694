/** The ways to a session that is ready to be shown. None disturbs the one that is being played. */
import {
  describeProblem,
  type Game,
  type Header,
  headerLine,
  type Input,
  openSession,
  type Session,
  type Settings,
} from "@ludolog/core";
import {
  prepareNew,
  prepareResume,
  RecordStore,
  type ShellFailure,
  type StartingPoint,
} from "@ludolog/core/live";
import * as Effect from "effect/Effect";
import { err, ok, type Result } from "neverthrow";
import { standingOf, titleOf } from "../display.ts";
import {
  type Branch,
  firstLines,
  logText,
  type PastTurn,
  type Reading,
  readToEnd,
} from "./logs.ts";
import { offerOf } from "./offers.ts";
import type { Site } from "./site.ts";
import type { Lineage } from "./storage/database.ts";
import type { StoredLog } from "./storage/stored-log.ts";

export interface OpenedSession {
  readonly log: StoredLog;
  readonly header: Header;
  readonly session: Session;
  readonly recent: readonly PastTurn[];
  /** Absent if the game has finished. */
  readonly startingPoint: Effect.Effect<StartingPoint, ShellFailure, RecordStore> | undefined;
  /** Whether its last turn froze the tab, which the player has yet to be told. */
  readonly froze?: boolean;
}

/** The error is a sentence for the player. */
export type OpenResult = Result<OpenedSession, string>;

export async function openNew(
  site: Site,
  game: Game,
  chosenSeed: number | undefined,
): Promise<OpenResult> {
  const offer = offerOf(site.data, game);
  const settings = { ...offer, seed: chosenSeed ?? offer.seed ?? shortSeed() };
  const opened = openSession(game, settings);
  return opened.isOk()
    ? ok(await begin(site, opened.value, settings, { beganHere: true }))
    : err(`The game can't start: ${opened.error.map(describeProblem).join("; ")}.`);
}

/** Gives a log to a session that has had no turn. */
export async function begin(
  site: Site,
  session: Session,
  settings: Settings,
  lineage: Lineage,
): Promise<OpenedSession> {
  const startingPoint = await Effect.runPromise(
    Effect.provideService(prepareNew(session, settings), RecordStore, site.records),
  );
  const { header } = startingPoint;
  const log = site.sessions.begin(
    { game: header.game, title: titleOf(session), seed: header.seed, ...lineage },
    headerLine(header),
  );
  // The very first turn may freeze the tab, and needs a log to be found in.
  await site.sessions.append(log, "", {});
  return { log, header, session, recent: [], startingPoint: Effect.succeed(startingPoint) };
}

/** Short enough to be told to a friend. */
export const shortSeed = (): number => Math.floor(Math.random() * 1e9);

export async function openStored(site: Site, id: string): Promise<OpenResult> {
  const log = await site.sessions.take(id);
  if (log === undefined) return err("That session is no longer here.");
  const froze = await site.sessions.appendFrozenTurn(log);
  return readToEnd(logText(log.text), site.games)
    .map((reading) => ({ ...openedSessionOf(log, reading), froze }))
    .mapErr(
      (fault) =>
        `That session can't be opened: ${describeProblem(fault)}. It is still in the list, to download.`,
    );
}

/** Takes in a log that was made elsewhere, or cut from another, as a session of its own. */
export async function openBranch(
  site: Site,
  { text, first }: Branch,
  lineage: Lineage,
): Promise<OpenResult> {
  const read = readToEnd(logText(text), site.games);
  return read.isOk()
    ? ok(await adopt(site, text, read.value, lineage, first))
    : err(`That can't be played: ${describeProblem(read.error)}.`);
}

export async function adopt(
  { sessions }: Site,
  text: string,
  reading: Reading,
  lineage: Lineage,
  first?: Input,
): Promise<OpenedSession> {
  const { header, session } = reading.reader;
  const log = sessions.begin(
    { game: header.game, title: titleOf(session), seed: header.seed, ...lineage },
    firstLines(text, reading.lines),
  );
  await sessions.append(log, "", {
    lastTurn: Math.max(session.turns - 1, 0),
    isFinished: reading.resumePoint === undefined,
    standing: standingOf(session),
  });
  return openedSessionOf(log, reading, first);
}

function openedSessionOf(
  log: StoredLog,
  { reader: { header, session }, recent, resumePoint }: Reading,
  first?: Input,
): OpenedSession {
  return {
    log,
    header,
    session,
    recent,
    startingPoint:
      resumePoint && prepareResume({ ...resumePoint, first: first ?? resumePoint.first }),
  };
}

/** Whether the player has yet to make a move in this game, in any session. */
export async function isNewTo(site: Site, { log, recent }: OpenedSession): Promise<boolean> {
  const { id, game } = log.summary;
  if (recent.some(({ input }) => typeof input === "string")) return false;
  return !(await site.sessions.list()).some(
    (other) => other.game === game && other.id !== id && other.lastTurn > 0,
  );
}
