import { type Header, readHeader } from "@ludolog/core";
import { v4 as newId } from "uuid";
import { type Connection, type Database, isSummary, piecesOf, type Summary } from "./database.ts";

/** A turn writes the last piece again, so this bounds its cost. Reading few pieces is quick. */
const PIECE_LENGTH = 8000;

/** `taken`: another tab has opened or deleted the session, so nothing was added. */
export type AppendResult = "stored" | "inMemory" | "taken";

/** Where a page's logs are stored. */
export interface LogStore {
  readonly database: Database;
  /** The sessions that may add to the records, as far as this tab knows. */
  readonly ownSessions: ReadonlySet<string>;
  /** Storage didn't have the log: it is new, or the site's data has been cleared. */
  onStoredWhole(): void;
}

/**
 * A session's log, in memory and as far as possible in storage. One transaction checks the writer
 * and writes, so no lock is needed, and a tab that is frozen or dead holds nothing up.
 */
export class StoredLog {
  readonly writer: string = newId();
  summary: Summary;
  private readonly store: LogStore;
  private pieces: readonly string[];
  /** The first piece that storage may not have as it is here. */
  private unstoredFrom = 0;

  constructor(store: LogStore, summary: Summary, pieces: readonly string[]) {
    this.store = store;
    this.summary = summary;
    this.pieces = pieces;
  }

  /** Reads a session, and becomes its only writer. */
  static take(store: LogStore, id: string): Promise<StoredLog | undefined> {
    return store.database.attempt(async (connection) => {
      const change = connection.transaction(["sessions", "pieces"], "readwrite");
      const work = async (): Promise<StoredLog | undefined> => {
        const summary: unknown = await change.objectStore("sessions").get(id);
        if (!isSummary(summary)) return undefined;
        const log = new StoredLog(
          store,
          summary,
          await change.objectStore("pieces").getAll(piecesOf(id)),
        );
        log.unstoredFrom = log.pieces.length;
        await change.objectStore("sessions").put({ ...summary, writer: log.writer });
        return log;
      };
      return (await Promise.all([change.done, work()]))[1];
    });
  }

  get text(): string {
    return this.pieces.join("");
  }

  get length(): number {
    return this.pieces.reduce((sum, piece) => sum + piece.length, 0);
  }

  /** Also stores whatever an earlier failure left out. */
  async append(lines: string, progress: Partial<Summary>): Promise<AppendResult> {
    const last = this.pieces.at(-1) ?? "";
    const pieces =
      last.length < PIECE_LENGTH
        ? [...this.pieces.slice(0, -1), last + lines]
        : [...this.pieces, lines];
    const summary = { ...this.summary, ...progress };
    const from = Math.min(this.unstoredFrom, pieces.length - 1);
    const kept =
      (await this.store.database.attempt((connection) =>
        this.write(connection, summary, pieces, from),
      )) ?? "inMemory";
    if (kept === "taken") return kept;
    this.pieces = pieces;
    this.summary = summary;
    this.unstoredFrom = kept === "stored" ? pieces.length : from;
    return kept;
  }

  private async write(
    connection: Connection,
    summary: Summary,
    pieces: readonly string[],
    changedFrom: number,
  ): Promise<AppendResult> {
    const { id } = summary;
    const tables = ["sessions", "pieces", "deleted", "ownSessions"] as const;
    const change = connection.transaction(tables, "readwrite");
    const work = async (): Promise<"taken" | "added" | "whole"> => {
      const stored = await change.objectStore("sessions").get(id);
      const isTaken = stored
        ? stored.writer !== this.writer
        : await change.objectStore("deleted").get(id);
      if (isTaken) return "taken";
      const from = stored ? changedFrom : 0;
      const ownSessions = stored ? [] : [...this.store.ownSessions];
      await Promise.all([
        change.objectStore("sessions").put({ ...summary, writer: this.writer }),
        ...pieces
          .slice(from)
          .map((piece, index) => change.objectStore("pieces").put(piece, [id, from + index])),
        ...ownSessions.map((own) => change.objectStore("ownSessions").put(true, own)),
      ]);
      return stored ? "added" : "whole";
    };
    const [, done] = await Promise.all([change.done, work()]);
    if (done === "whole") this.store.onStoredWhole();
    return done === "taken" ? done : "stored";
  }
}

/** Of a log's first piece, which any page of the site may have written. */
export function headerIn(piece: unknown): Header | undefined {
  const [line = ""] = typeof piece === "string" ? piece.split("\n", 1) : [];
  return readHeader(line).unwrapOr(undefined);
}
