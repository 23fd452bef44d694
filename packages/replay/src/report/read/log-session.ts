import {
  FIXED_DATE,
  type FoldedTurn,
  type Header,
  LogReader,
  type LogText,
  type Problem,
  plainLines,
  tell,
} from "@ludolog/core";
import type { Tooling } from "../../tooling.ts";
import type { Editions } from "./editions.ts";
import type { Listen, SessionListener } from "./sessions.ts";

/** Folds a log for its listener. What comes before any damage still counts. */
export function readLogSession(
  text: LogText,
  editions: Editions,
  { explain }: Tooling,
  listen: Listen,
): Problem[] {
  const file = text.name;
  const read = LogReader.open(text, editions.games);
  if (read.isErr()) return [{ file, message: `left out: ${explain(read.error)}` }];
  const reader = read.value;
  const { opened, header } = reader;
  const edition = editions.ofJustOpened(opened);
  let listener: SessionListener | undefined;
  const visit = ({ turn, at, input, events, before, session }: FoldedTurn): void => {
    if (turn === 0) listener = listen({ file, type: "log", id: idOf(header, at), opened, edition });
    listener?.add({
      number: turn,
      at,
      input,
      events,
      before: before.state,
      state: session.state,
      reply: (some = events) => plainLines(tell(some, session)),
    });
  };
  const begun = reader.readOn({ until: 0, visit });
  if (reader.session.turns > 0 && listener === undefined) return [];
  const folded = begun.andThen(() => reader.readOn({ visit }));
  const { turns } = reader.session;
  listener?.end(folded.isOk());
  const counts = turns > 0 ? `counted up to turn ${turns - 1}` : "left out";
  if (folded.isErr()) {
    return [{ file, line: reader.line, message: `${counts}: ${folded.error.message}` }];
  }
  if (reader.cutLine !== undefined) {
    return [{ file, line: reader.cutLine, message: `${counts}: the last line was cut short` }];
  }
  return turns > 0 ? [] : [{ file, message: "left out: it has no turns" }];
}

/**
 * Few headers have an id, but a fork or a moved log also keeps the seed and the time of the first
 * turn. The library gives every session the same id and time, so those tell nothing.
 */
function idOf({ game, seed, session }: Header, began: number): string | undefined {
  return began === Date.parse(FIXED_DATE) ? undefined : `${game} ${seed} ${session} ${began}`;
}
