import type { AdventureState } from "../../state.ts";
import { shorten } from "../shorten.ts";
import type { Simulator } from "../simulator.ts";
import type { Answer, Budget } from "../solve.ts";
import type { Try } from "../tries.ts";
import { Aims } from "./aims.ts";
import { influenceIn } from "./influence.ts";
import { type Win, withLessWaiting } from "./less-waiting.ts";
import { ScriptedSearch, type Terms } from "./search.ts";
import { Wording } from "./wording.ts";

/**
 * The search makes every move that some line might make, without asking whether one does. So to
 * exhaust it is a proof, but a win must still be put into words. If it can't be, a slower search
 * keeps to the moves that it has words for.
 */
export function solveScripted(simulator: Simulator, state: AdventureState, budget: Budget): Answer {
  const { meter } = simulator;
  const now = simulator.at(state);
  // One allowance serves every search. What is set aside for finishing is held back from each.
  return meter.within(budget.search + budget.finishing, () => {
    const [influence, aims] = [influenceIn(now), new Aims(now)];
    const { monsterPower, rulesRoll } = influence;
    const wording = new Wording(simulator, influence);
    const find = (steps: number, terms: OwnTerms): Win | Failure => {
      const found = meter.within(steps, () =>
        new ScriptedSearch(simulator, state, { influence, aims, ...terms }).run(),
      );
      if (typeof found !== "object") return found;
      const shorter = shorten(simulator, state, found, Math.min(meter.left, budget.finishing) / 2);
      const inWords = (moves: readonly Try[]): Win | undefined => {
        const commands = wording.ofWin(state, moves);
        return commands && { moves, commands };
      };
      return inWords(shorter) ?? inWords(found) ?? "unworded";
    };
    const search = (share: number, terms: OwnTerms): string[] | Failure => {
      const win = find((meter.left - budget.finishing) * share, terms);
      if (typeof win !== "object") return win;
      return withLessWaiting(win, meter, (steps, mostMoves) => {
        const other = find(steps, { ...terms, mostMoves });
        return typeof other === "object" ? other : undefined;
      }).commands;
    };
    const anyMove = (): boolean => true;
    const monstersMove = monsterPower !== "nothing";

    if (monsterPower === "wounds") {
      // Wounds never help, so what can't be won without them can't be won at all.
      const outcome = search(1 / 2, { monstersMove: false, allows: anyMove });
      if (outcome === "exhausted") return rulesRoll ? "unwinnableWithSeed" : "unwinnable";
      if (typeof outcome === "object") return outcome;
    }
    const outcome = search(1, { monstersMove, allows: anyMove });
    if (outcome === "exhausted") {
      return monstersMove || rulesRoll ? "unwinnableWithSeed" : "unwinnable";
    }
    if (outcome !== "unworded") return outcome;
    const hasWords = (from: AdventureState, move: Try): boolean =>
      wording.of(from, move) !== undefined;
    const worded = search(1, { monstersMove, allows: hasWords });
    return worded === "exhausted" || worded === "unworded" ? "unproved" : worded;
  });
}

type OwnTerms = Omit<Terms, "influence" | "aims">;

/** Nothing, if the search was stopped. */
type Failure = "exhausted" | "unworded" | undefined;
