import type { GameEvent } from "../contract/game.ts";
import { isSessionEvent } from "./events.ts";

/** The remark in a line such as `:note too hard`, if it is such a line. */
export function noteIn(line: string): string | undefined {
  return line.startsWith(":") ? /^:note\s+(\S.*)$/is.exec(line)?.[1] : undefined;
}

/** The remark that these events record, if they do. */
export function noteAmong(events: readonly GameEvent[]): string | undefined {
  for (const fact of events) {
    if (isSessionEvent(fact) && fact.type === "session.Noted") return fact.text;
  }
  return undefined;
}
