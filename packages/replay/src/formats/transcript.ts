import { crashIn, type FoldedLog, type FoldedTurn, plainLines, view } from "@ludolog/core";
import { ANY_LINES, escapedOutput } from "../transcript/syntax.ts";
import { type WrittenTurn, waitsOnRequest, writeTranscript } from "../transcript/write.ts";

/** Gathers a log's turns into a transcript. A crash ends it, with any output allowed there. */
export class TranscriptOfLog {
  private readonly turns: WrittenTurn[] = [];
  private crashed = false;

  add({ input, events, session }: FoldedTurn): void {
    if (this.crashed) return;
    this.crashed = crashIn(events) !== undefined;
    if (typeof input !== "string" && input.type === "unanswered") {
      // The in-memory shell is left to make the request again.
      const asking = this.turns.pop();
      if (asking) this.turns.push({ ...asking, expected: [ANY_LINES], waits: false });
      return;
    }
    this.turns.push(
      this.crashed
        ? { input, expected: [ANY_LINES], waits: false }
        : {
            input,
            expected: plainLines(view(events, session)).map(escapedOutput),
            waits: waitsOnRequest(session),
          },
    );
  }

  text({ header, opened }: FoldedLog): string {
    const unplayed: WrittenTurn = { input: { type: "start" }, expected: [ANY_LINES], waits: false };
    return writeTranscript(opened.game, header, this.turns.length > 0 ? this.turns : [unplayed]);
  }
}
