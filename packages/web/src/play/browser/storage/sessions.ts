import { v4 as newId } from "uuid";
import type { Database, Summary } from "./database.ts";
import { type Kept, piecesOf, StoredLog } from "./stored-log.ts";

export type NewSession = Pick<Summary, "game" | "title" | "seed" | "beganHere">;

/** A page's sessions. Those that storage has refused last as long as the tab. */
export class Sessions {
  private readonly database: Database;
  private readonly onAllStored: () => void;
  private readonly unstored = new Map<string, StoredLog>();

  constructor(database: Database, onAllStored: () => void) {
    this.database = database;
    this.onAllStored = onAllStored;
  }

  /** The latest first. */
  async list(): Promise<Summary[]> {
    const stored = await this.database.attempt((connection) => connection.getAll("sessions"));
    return [
      ...(stored ?? []).filter(({ id }) => !this.unstored.has(id)),
      ...[...this.unstored.values()].map(({ summary }) => summary),
    ].sort((one, other) => other.playedAt - one.playedAt);
  }

  /** It is stored with its first `append`. */
  begin(session: NewSession, text: string): StoredLog {
    const summary = {
      ...session,
      id: newId(),
      lastTurn: 0,
      playedAt: Date.now(),
      isFinished: false,
    };
    return new StoredLog(this.database, summary, [text]);
  }

  async take(id: string): Promise<StoredLog | undefined> {
    return this.unstored.get(id) ?? (await StoredLog.take(this.database, id)) ?? this.copyOf(id);
  }

  async append(log: StoredLog, lines: string, progress: Partial<Summary>): Promise<Kept> {
    const kept = await log.append(lines, progress);
    const { id } = log.summary;
    if (kept === "inMemory") this.unstored.set(id, log);
    else if (this.unstored.delete(id) && this.unstored.size === 0) this.onAllStored();
    return kept;
  }

  async textOf(id: string): Promise<string | undefined> {
    const read = (): Promise<string[] | undefined> =>
      this.database.attempt((connection) => connection.getAll("pieces", piecesOf(id)));
    return this.unstored.get(id)?.text ?? ((await read())?.join("") || undefined);
  }

  async delete(id: string): Promise<void> {
    this.unstored.delete(id);
    await this.database.attempt((connection) => {
      const change = connection.transaction(["sessions", "pieces"], "readwrite");
      return Promise.all([
        change.done,
        change.objectStore("sessions").delete(id),
        change.objectStore("pieces").delete(piecesOf(id)),
      ]);
    });
  }

  /** Storage may be too full even to note a new writer. Play then goes on in a copy. */
  private async copyOf(id: string): Promise<StoredLog | undefined> {
    const [summary, text] = [
      (await this.list()).find((one) => one.id === id),
      await this.textOf(id),
    ];
    return summary && text !== undefined ? this.begin(summary, text) : undefined;
  }
}
