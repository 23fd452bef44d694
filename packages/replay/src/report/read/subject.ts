/** Chooses the game and the file that a report is about. */
import type { Edition } from "./editions.ts";

/** The same file, edited. A built-in one has its version in its name. */
export function isVersionOf(one: Edition, other: Edition): boolean {
  const stem = ({ file }: Edition): string | undefined => file?.replace(/@\d+$/, "");
  return one.game === other.game && one.title === other.title && stem(one) === stem(other);
}

/**
 * The most played version of the most played file. `preferred` names a file that comes before all
 * others. Among equals the last wins, since logs are named by their dates.
 */
export function subjectAmong(
  played: ReadonlyMap<Edition, number>,
  preferred: string | undefined,
): Edition | undefined {
  const all = [...played.keys()];
  const named = all.filter(({ file }) => file !== undefined && file === preferred);
  const ranked = (named.length > 0 ? named : all).map((edition) => ({
    edition,
    own: played.get(edition) ?? 0,
    withVersions: all
      .filter((other) => isVersionOf(edition, other))
      .reduce((sum, other) => sum + (played.get(other) ?? 0), 0),
  }));
  return ranked.sort((a, b) => a.withVersions - b.withVersions || a.own - b.own).at(-1)?.edition;
}

/** What a session of another edition means for the report. */
export function differenceFrom(subject: Edition, edition: Edition): string {
  if (edition.game !== subject.game)
    return `left out: it is of ${edition.game}, not ${subject.game}`;
  if (edition.file === subject.file && edition.title !== subject.title)
    return `left out: it is of "${edition.title}", not "${subject.title}"`;
  return isVersionOf(subject, edition)
    ? `counted, but not in what was met: it is of another version of ${subject.file}`
    : `left out: it is of ${edition.file}, not ${subject.file}`;
}
