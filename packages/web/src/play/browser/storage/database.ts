import { type DBSchema, type IDBPDatabase, openDB } from "idb";

/** What a list of sessions tells of one, without its log. */
export interface Summary {
  readonly id: string;
  readonly game: string;
  readonly title: string;
  readonly seed: number;
  /** Whether it began on this page, and not in a file that was opened. */
  readonly beganHere: boolean;
  readonly lastTurn: number;
  readonly playedAt: number;
  readonly isFinished: boolean;
}

interface Tables extends DBSchema {
  /** Only the `writer`, which took the session last, may add to it. */
  sessions: { key: string; value: Summary & { readonly writer: string } };
  /** A log's text, in pieces that are numbered from 0. */
  pieces: { key: [session: string, piece: number]; value: string };
  records: {
    key: number;
    value: { readonly game: string; readonly entry: unknown };
    indexes: { game: string };
  };
  /** The ids, as logs' headers have them, of the sessions that may add to the records. */
  ownSessions: { key: string; value: true };
}

export type Connection = IDBPDatabase<Tables>;

export type Trouble = "blocked" | "full";

/** The browser's storage for one page. Any use of it may fail, and play must go on. */
export class Database {
  readonly name: string;
  private readonly onTrouble: (trouble: Trouble) => void;
  private connection: Promise<Connection> | undefined;

  constructor(name: string, onTrouble: (trouble: Trouble) => void) {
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
      this.connection?.then(
        (lost) => lost.close(),
        () => undefined,
      );
      this.connection = undefined;
      this.onTrouble(Object(thrown).name === "QuotaExceededError" ? "full" : "blocked");
      return undefined;
    }
  }

  private connect(): Promise<Connection> {
    return openDB<Tables>(this.name, 1, {
      upgrade(connection) {
        connection.createObjectStore("sessions", { keyPath: "id" });
        connection.createObjectStore("pieces");
        connection
          .createObjectStore("records", { autoIncrement: true })
          .createIndex("game", "game");
        connection.createObjectStore("ownSessions");
      },
    });
  }
}

/**
 * A site's pages share its storage, so each keeps to its own path. That outlasts republishing,
 * as nothing in the page would. A frame that has no address of its own goes by its title.
 */
export function databaseName(title: string): string {
  const hasPath = /^(https?|file):$/.test(location.protocol);
  return `ludolog ${hasPath ? location.pathname.replace(/(?<=\/)index\.html$|\.html$/, "") : title}`;
}
