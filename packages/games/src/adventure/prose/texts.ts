import type { EventOf } from "../events.ts";
import type { Text } from "../script/text.ts";

/** Reads out the author's texts as a turn's events say that they came out. */
export class Texts {
  private readonly chosen = new Map<string, EventOf<"TextChosen">>();

  note(event: EventOf<"TextChosen">): void {
    this.chosen.set(event.text, event);
  }

  /** One line, or none if there is no text or no choice of it applied. */
  lines(text: Text | undefined): string[] {
    if (typeof text !== "object") return text === undefined ? [] : [text];
    const { choice = null, values = [] } = this.chosen.get(text.id) ?? {};
    const pieces = choice === null ? undefined : text.choices[choice]?.pieces;
    return pieces ? [pieces.map((piece, at) => piece + (values[at] ?? "")).join("")] : [];
  }
}
