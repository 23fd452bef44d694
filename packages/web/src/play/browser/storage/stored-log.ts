import { v4 as newId } from "uuid";
import type { Connection, Database, Summary } from "./database.ts";

/** A turn writes the last piece again, so this bounds its cost. Reading few pieces is quick. */
const PIECE_LENGTH = 8000;

/** `taken`: another tab has opened or deleted the session, so nothing was added. */
export type Kept = "stored" | "inMemory" | "taken";

/**
 * A session's log, in memory and as far as possible in storage. One transaction checks the writer
 * and writes, so no lock is needed, and a tab that is frozen or dead holds nothing up.
 */
export class StoredLog {
  readonly writer: string = newId();
  summary: Summary;
  private readonly database: Database;
  private pieces: readonly string[];
  /** The first piece that storage may not have as it is here. */
  private unstoredFrom = 0;
  private isInStorage = false;

  constructor(database: Database, summary: Summary, pieces: readonly string[]) {
    this.database = database;
    this.summary = summary;
    this.pieces = pieces;
  }

  /** Reads a session, and becomes its only writer. */
  static take(database: Database, id: string): Promise<StoredLog | undefined> {
    return database.attempt(async (connection) => {
      const change = connection.transaction(["sessions", "pieces"], "readwrite");
      const work = async (): Promise<StoredLog | undefined> => {
        const summary = await change.objectStore("sessions").get(id);
        if (summary === undefined) return undefined;
        const log = new StoredLog(
          database,
          summary,
          await change.objectStore("pieces").getAll(piecesOf(id)),
        );
        [log.unstoredFrom, log.isInStorage] = [log.pieces.length, true];
        await change.objectStore("sessions").put({ ...summary, writer: log.writer });
        return log;
      };
      return (await Promise.all([change.done, work()]))[1];
    });
  }

  get text(): string {
    return this.pieces.join("");
  }

  /** Also stores whatever an earlier failure left out. */
  async append(lines: string, progress: Partial<Summary>): Promise<Kept> {
    const last = this.pieces.at(-1) ?? "";
    const pieces =
      last.length < PIECE_LENGTH
        ? [...this.pieces.slice(0, -1), last + lines]
        : [...this.pieces, lines];
    const summary = { ...this.summary, ...progress };
    const from = Math.min(this.unstoredFrom, pieces.length - 1);
    const kept =
      (await this.database.attempt((connection) =>
        this.write(connection, summary, pieces, from),
      )) ?? "inMemory";
    if (kept === "taken") return kept;
    [this.pieces, this.summary] = [pieces, summary];
    this.unstoredFrom = kept === "stored" ? pieces.length : from;
    this.isInStorage ||= kept === "stored";
    return kept;
  }

  private async write(
    connection: Connection,
    summary: Summary,
    pieces: readonly string[],
    from: number,
  ): Promise<Kept> {
    const change = connection.transaction(["sessions", "pieces"], "readwrite");
    const work = async (): Promise<Kept> => {
      const stored = await change.objectStore("sessions").get(summary.id);
      if (this.isInStorage && stored?.writer !== this.writer) return "taken";
      await Promise.all([
        change.objectStore("sessions").put({ ...summary, writer: this.writer }),
        ...pieces
          .slice(from)
          .map((piece, index) =>
            change.objectStore("pieces").put(piece, [summary.id, from + index]),
          ),
      ]);
      return "stored";
    };
    return (await Promise.all([change.done, work()]))[1];
  }
}

export const piecesOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id, 0], [id, Infinity]);
