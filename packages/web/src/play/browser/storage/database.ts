import * as Schema from "effect/Schema";
import { type DBSchema, type IDBPDatabase, openDB } from "idb";

const LAST_DATE = 8.64e15;

/** What a list of sessions tells of one, without its log. */
const Summary = Schema.Struct({
  id: Schema.String,
  game: Schema.String,
  title: Schema.String,
  seed: Schema.Number,
  /** Whether it began on this page, and not in a file that was opened. */
  beganHere: Schema.Boolean,
  lastTurn: Schema.Number,
  playedAt: Schema.Number.pipe(Schema.between(0, LAST_DATE)),
  isFinished: Schema.Boolean,
  /** Its place and scores. Like the next two, it is absent from what older pages stored. */
  standing: Schema.optional(Schema.String),
  /** The turn at which it parted from another session. */
  forkedAt: Schema.optional(Schema.Number),
  /** Whether its file is a saved position, and so no version of the page's own. */
  isFromSave: Schema.optional(Schema.Boolean),
});
export type Summary = typeof Summary.Type;

/** How a session came to be. */
export type Lineage = Pick<Summary, "beganHere" | "forkedAt" | "isFromSave">;

/** Any page of the site may have written what is stored. */
export const isSummary = Schema.is(Summary);

export const latestFirst = (one: Summary, other: Summary): number => other.playedAt - one.playedAt;

export interface RecordRow {
  readonly game: string;
  readonly entry: unknown;
  /** Where it was first stored, if it was copied from another database. */
  readonly origin?: string | undefined;
}

export interface Tables extends DBSchema {
  /** Only the `writer`, which took the session last, may add to it. */
  sessions: { key: string; value: Summary & { readonly writer: string } };
  /** A log's text, in pieces that are numbered from 0. */
  pieces: { key: [session: string, piece: number]; value: string };
  records: { key: number; value: RecordRow; indexes: { game: string } };
  /** The ids, as logs' headers have them, of the sessions that may add to the records. */
  ownSessions: { key: string; value: true };
  /** The ids of deleted sessions. Any other that is missing went when the site's data was cleared. */
  deleted: { key: string; value: true };
  /** The origins of all that has been copied here, so that nothing comes twice. */
  copied: { key: string; value: true };
}

export type Connection = IDBPDatabase<Tables>;

export type StorageFault = "blocked" | "full";

export const piecesOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id, 0], [id, Infinity]);

/** The browser's storage for one work. Any use of it may fail, and play must go on. */
export class Database {
  name: string;
  private readonly onTrouble: (trouble: StorageFault) => void;
  private connection: Promise<Connection> | undefined;

  constructor(name: string, onTrouble: (trouble: StorageFault) => void) {
    this.name = name;
    this.onTrouble = onTrouble;
  }

  /** Gives nothing if the work failed, which has then been reported. */
  async attempt<Value>(
    work: (connection: Connection) => Promise<Value>,
  ): Promise<Value | undefined> {
    try {
      this.connection ??= this.connect();
      return await work(await this.connection);
    } catch (thrown) {
      // A phone closes the connection of a tab that is long in the background.
      this.disconnect();
      this.onTrouble(Object(thrown).name === "QuotaExceededError" ? "full" : "blocked");
      return undefined;
    }
  }

  switchTo(name: string): void {
    this.disconnect();
    this.name = name;
  }

  /** Runs work on another database, whose troubles are told as this one's. */
  async attemptIn<Value>(
    name: string,
    work: (connection: Connection) => Promise<Value>,
  ): Promise<Value | undefined> {
    const other = new Database(name, this.onTrouble);
    const done = await other.attempt(work);
    other.disconnect();
    return done;
  }

  private disconnect(): void {
    this.connection?.then(
      (lost) => lost.close(),
      () => undefined,
    );
    this.connection = undefined;
  }

  private connect(): Promise<Connection> {
    return openDB<Tables>(this.name, 1, {
      upgrade(connection) {
        connection.createObjectStore("sessions", { keyPath: "id" });
        connection
          .createObjectStore("records", { autoIncrement: true })
          .createIndex("game", "game");
        for (const table of ["pieces", "ownSessions", "deleted", "copied"] as const)
          connection.createObjectStore(table);
      },
      // Either means that the site's data is being cleared. The next use makes the database again.
      blocking: () => this.disconnect(),
      terminated: () => this.disconnect(),
    });
  }
}
