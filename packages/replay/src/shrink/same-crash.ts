import { stackFrames } from "@ludolog/core";

/**
 * What stays the same when one fault is reached by another route: the error, but for its numbers,
 * and the place that threw it.
 */
export function crashSignature(crash: Error): string {
  const [place = ""] = stackFrames(crash);
  return `${String(crash).replace(/\d+/g, "N")}${place}`;
}
