import { runsIn, wordsIn } from "./dump.ts";
import type { WordHinted } from "./events.ts";
import { foundAfter, groupsLeftBy, isWinnable, likeness, type Puzzle } from "./reasoning.ts";
import type { Clues } from "./state.ts";

/** The words on the screen that agree with every likeness so far. */
export function suspectsOf({ dump, denials }: Clues): string[] {
  return wordsIn(dump).filter((word) =>
    denials.every((denial) => likeness(denial.word, word) === denial.likeness),
  );
}

/** The word that leaves the best chance of getting in. */
export function hintWord(clues: Clues): WordHinted {
  const { dump, attemptsLeft: attempts } = clues;
  const suspects = suspectsOf(clues);
  // A word that is ruled out can't win at once, so it is weighed only when suspects may not do.
  const probes = isWinnable(suspects, attempts) ? [] : wordsIn(dump);
  const { word, found } = bestGuess({ suspects, probes, attempts });
  const [run] = found < suspects.length ? runsIn(dump) : [];
  return {
    type: "WordHinted",
    word,
    suspects: suspects.length,
    found,
    isProbe: !suspects.includes(word),
    ...(run === undefined ? {} : { run }),
  };
}

/** Of guesses that are as safe, the best leaves the fewest suspects on average. */
function bestGuess(puzzle: Puzzle): { word: string; found: number } {
  const { suspects, probes } = puzzle;
  const weighed = [...new Set([...suspects, ...probes])].map((word) => ({
    word,
    found: foundAfter(word, puzzle),
    doubt: groupsLeftBy(word, suspects).reduce((sum, group) => sum + group.length ** 2, 0),
  }));
  return weighed.reduce((best, next) =>
    (next.found - best.found || best.doubt - next.doubt) > 0 ? next : best,
  );
}
