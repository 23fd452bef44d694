import type { Verdict } from "../verify/verdict.ts";

export function failures(verdicts: readonly Verdict[]): number {
  return verdicts.filter(({ failure }) => failure !== undefined).length;
}

export function tally(verdicts: readonly Verdict[]): string {
  const failed = failures(verdicts);
  const updated = verdicts.filter((verdict) => verdict.updated).length;
  const counts = `${verdicts.length - failed} passed, ${failed} failed`;
  return updated > 0 ? `${counts}, ${updated} updated` : counts;
}
