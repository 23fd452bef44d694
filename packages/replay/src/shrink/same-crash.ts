/**
 * What stays the same when one fault is reached by another route: the error, but for its numbers,
 * and the place that threw it.
 */
export function crashSignature(crash: Error): string {
  const place = crash.stack?.split("\n").find((line) => /^\s+at /.test(line)) ?? "";
  return `${String(crash).replace(/\d+/g, "N")}${place}`;
}
