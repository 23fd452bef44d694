import { LOG_EXTENSION } from "@ludolog/core";
import { element } from "../../page/dom.ts";
import { localDate } from "./layers/time.ts";
import type { Summary } from "./storage/database.ts";

/** Long enough for a browser that first asks where to save. */
const MILLISECONDS_KEPT = 600_000;

export function download(name: string, text: string): void {
  const link = element("a", "");
  // With a type that it knows, a browser would change the name's extension.
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), MILLISECONDS_KEPT);
}

/** The name has part of the id, so that an author can keep many players' logs in one folder. */
export function logName({ game, playedAt, id }: Summary): string {
  return `${game}-${localDate(new Date(playedAt))}-${id.slice(0, 6)}${LOG_EXTENSION}`;
}

export function downloadLog(summary: Summary, text: string): void {
  download(logName(summary), text);
}
