import { type Header, turnLine } from "@ludolog/core";
import { v4 as newId } from "uuid";
import type { Lineage } from "./database.ts";
import { isSummary, latestFirst, piecesOf, type Summary } from "./database.ts";
import { forgetRunningTurn, frozenTurn } from "./running-turn.ts";
import { type AppendResult, headerIn, type LogStore, StoredLog } from "./stored-log.ts";

export type NewSession = Pick<Summary, "game" | "title" | "seed"> & Lineage;

/** A page's sessions. Those that storage has refused last as long as the tab. */
export class Sessions {
  private readonly store: LogStore;
  private readonly onAllStored: () => Promise<void>;
  private readonly unstored = new Map<string, StoredLog>();
  /** Those of them that aren't being played, and so have no next turn to store them. */
  private readonly waiting = new Map<string, StoredLog>();

  constructor(store: LogStore, onAllStored: () => Promise<void>) {
    this.store = store;
    this.onAllStored = onAllStored;
  }

  /** The latest first. */
  async list(): Promise<Summary[]> {
    const stored = await this.store.database.attempt((connection) => connection.getAll("sessions"));
    return [
      ...(stored ?? []).filter((summary) => isSummary(summary) && !this.unstored.has(summary.id)),
      ...[...this.unstored.values()].map(({ summary }) => summary),
    ].sort(latestFirst);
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
    return new StoredLog(this.store, summary, [text]);
  }

  async take(id: string): Promise<StoredLog | undefined> {
    this.waiting.delete(id);
    return this.unstored.get(id) ?? (await StoredLog.take(this.store, id)) ?? this.copyOf(id);
  }

  /** Where storage takes this, the sessions that it once refused are tried again. */
  async append(log: StoredLog, lines: string, progress: Partial<Summary>): Promise<AppendResult> {
    const kept = await this.keep(log, lines, progress);
    if (kept !== "stored") return kept;
    for (const other of [...this.waiting.values()]) await this.putAway(other);
    if (this.unstored.size === 0) await this.onAllStored();
    return kept;
  }

  /** Logs the turn that froze the tab in which the session was last played, and says if one did. */
  async appendFrozenTurn(log: StoredLog): Promise<boolean> {
    const frozen = await frozenTurn(log.summary.id, log.length);
    if (frozen) await this.append(log, turnLine(frozen, frozen.at), { lastTurn: frozen.turn });
    return frozen !== undefined;
  }

  /**
   * For a log that this tab has done playing. If another tab has taken it without some of its turns,
   * it becomes a session of its own. Gives the id of the session that has those turns.
   */
  async putAway(log: StoredLog): Promise<string> {
    const { id } = log.summary;
    this.waiting.delete(id);
    const kept = await this.keep(log, "", {});
    if (kept === "inMemory") this.waiting.set(id, log);
    if (kept !== "taken") return id;
    const wasUnstored = this.unstored.delete(id);
    const stored = await this.storedText(id);
    const lacksTurns = stored === undefined ? wasUnstored : !stored.startsWith(log.text);
    if (!lacksTurns) return id;
    return this.putAway(new StoredLog(this.store, { ...log.summary, id: newId() }, [log.text]));
  }

  async textOf(id: string): Promise<string | undefined> {
    const text = this.unstored.get(id)?.text ?? (await this.storedText(id));
    const frozen = text === undefined ? undefined : await frozenTurn(id, text.length);
    return frozen ? text + turnLine(frozen, frozen.at) : text;
  }

  /** It reads no more of the log than it must. */
  async headerOf(id: string): Promise<Header | undefined> {
    const start =
      this.unstored.get(id)?.text ??
      (await this.store.database.attempt((connection) => connection.get("pieces", [id, 0])));
    return headerIn(start);
  }

  async delete(id: string): Promise<void> {
    const { database } = this.store;
    this.unstored.delete(id);
    this.waiting.delete(id);
    forgetRunningTurn(id);
    // Apart, since storage that is too full for this must still let the session go.
    await database.attempt((connection) => connection.put("deleted", true, id));
    await database.attempt((connection) => {
      const change = connection.transaction(["sessions", "pieces"], "readwrite");
      return Promise.all([
        change.done,
        change.objectStore("sessions").delete(id),
        change.objectStore("pieces").delete(piecesOf(id)),
      ]);
    });
  }

  private async keep(
    log: StoredLog,
    lines: string,
    progress: Partial<Summary>,
  ): Promise<AppendResult> {
    const kept = await log.append(lines, progress);
    if (kept === "inMemory") this.unstored.set(log.summary.id, log);
    if (kept === "stored") this.unstored.delete(log.summary.id);
    return kept;
  }

  private async storedText(id: string): Promise<string | undefined> {
    const pieces = await this.store.database.attempt((connection) =>
      connection.getAll("pieces", piecesOf(id)),
    );
    return pieces?.join("") || undefined;
  }

  /** Storage may be too full even to note a new writer. Play then goes on in a copy. */
  private async copyOf(id: string): Promise<StoredLog | undefined> {
    const summary = (await this.list()).find((one) => one.id === id);
    const text = await this.textOf(id);
    return summary && text !== undefined ? this.begin(summary, text) : undefined;
  }
}
