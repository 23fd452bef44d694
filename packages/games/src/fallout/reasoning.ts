/** The count of letters that two words have in the same position. */
export function likeness(one: string, other: string): number {
  let count = 0;
  for (let place = 0; place < one.length; place++) {
    if (one[place] === other[place]) count++;
  }
  return count;
}

/** The suspects that a wrong guess could leave: a group for each likeness it might be given. */
export function groupsLeftBy(guess: string, suspects: readonly string[]): string[][] {
  const groups = new Map<number, string[]>();
  for (const suspect of suspects) {
    if (suspect === guess) continue;
    const alike = likeness(guess, suspect);
    groups.set(alike, [...(groups.get(alike) ?? []), suspect]);
  }
  return [...groups.values()];
}

/** What is left to reason about. */
export interface Puzzle {
  /** The words that could be the password. */
  readonly suspects: readonly string[];
  /** Words that may be guessed for their likeness alone, even once they are ruled out. */
  readonly probes: readonly string[];
  readonly attempts: number;
}

/**
 * How many of the suspects the best play finds in time, if it starts with this guess. The search
 * is exhaustive, which twenty words and four attempts keep small.
 */
export function foundAfter(guess: string, { suspects, probes, attempts }: Puzzle): number {
  return groupsLeftBy(guess, suspects).reduce(
    (found, group) => found + mostFound({ suspects: group, probes, attempts: attempts - 1 }),
    suspects.includes(guess) ? 1 : 0,
  );
}

function mostFound(puzzle: Puzzle): number {
  const { suspects, probes, attempts } = puzzle;
  if (attempts <= 1 || suspects.length <= attempts) return Math.min(suspects.length, attempts);
  let most = 0;
  for (const guess of new Set([...suspects, ...probes])) {
    most = Math.max(most, foundAfter(guess, puzzle));
    if (most === suspects.length) break;
  }
  return most;
}

/** Whether guessing only words that could still be the password is sure to find it in time. */
export function isWinnable(suspects: readonly string[], attempts: number): boolean {
  return mostFound({ suspects, probes: [], attempts }) === suspects.length;
}
