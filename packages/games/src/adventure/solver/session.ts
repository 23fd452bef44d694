/** Solves a session of the engine's, as `world solve` does. */

import type { Played } from "@ludolog/core";
import {
  counted,
  type Input,
  listed,
  MemoryShell,
  resumeInput,
  type Session,
  START,
} from "@ludolog/core";
import type { Result } from "neverthrow";
import { err, ok } from "neverthrow";
import type { AdventureEvent } from "../model/events.ts";
import type { AdventureState } from "../model/state.ts";
import type { World } from "../model/world.ts";
import type { NoWalkthrough, SolverContext } from "./solve.ts";
import { aimedAt, endingCausesIn } from "./variants.ts";
import { walkthroughFrom } from "./walkthrough.ts";

/** It takes no move, and no question takes it for an answer. */
const CHANGE_OF_SUBJECT = "score";

// The engine knows a game's values only as unknown, and these sessions are the adventure's.
const stateOf = ({ state }: Session): AdventureState => state as AdventureState;
const contextOf = ({ context }: Session): SolverContext => context as SolverContext;

/** What to reach, if not just any win. */
export interface Target {
  /** As the world spells it. It may be a loss. */
  readonly ending?: string | undefined;
  readonly fullScore?: boolean | undefined;
}

/** The name as the world spells it, or why there is no such ending. */
export function endingNamed(world: World, typed: string): Result<string, string> {
  const names = [...new Set(endingCausesIn(world).flatMap(({ name }) => name ?? []))];
  const found = [typed, ...names].find(
    (name) => names.includes(name) && name.toLowerCase() === typed.toLowerCase(),
  );
  if (found !== undefined) return ok(found);
  const known =
    names.length > 0
      ? `It has ${listed(names.map((name) => `"${name}"`))}`
      : "None of its endings has a name";
  return err(`there is no ending "${typed}". ${known}.`);
}

function worldFor(world: World, { ending, fullScore }: Target): World {
  const causes = endingCausesIn(world).filter(({ name }) => name === ending);
  const aimed = ending === undefined ? world : aimedAt(world, new Set(causes.map(({ id }) => id)));
  return fullScore ? { ...aimed, scoreToWin: world.mostPoints } : aimed;
}

/** The commands that get there from here. They have been typed into the same engine that `play` runs. */
export function solveSession(
  given: Session,
  states: number,
  target: Target = {},
): Result<string[], NoWalkthrough> {
  const shell = new MemoryShell();
  const take = (session: Session, input: Input): Played | undefined =>
    shell.play(session, input).unwrapOr(undefined);
  const session =
    take(given, given.awaited.type === "start" ? START : resumeInput(given))?.session ?? given;
  const context = contextOf(session);
  const { ending, score } = stateOf(session);
  const isScored = (points: number): boolean =>
    !target.fullScore || points >= context.content.mostPoints;
  if (ending !== undefined)
    return ending === "win" && !target.ending && isScored(score) ? ok([]) : err("unwinnable");

  // The log may stop in the middle of a save, which would take a command for its file's name.
  const cancel = session.awaited.type === "line" ? session.awaited.question?.cancel : undefined;
  const getsThere = (commands: readonly string[]): boolean => {
    let last: Played | undefined;
    for (const line of commands) last = take(last?.session ?? session, line) ?? last;
    // The engine knows a game's events only by their types.
    const events = (last?.steps ?? []).flatMap((step) => step.events) as AdventureEvent[];
    const end = events.find((event) => event.type === "Ended");
    const isMeant =
      target.ending === undefined ? end?.ending === "win" : end?.name === target.ending;
    return isMeant && isScored(end?.score ?? 0);
  };
  const aimed = { ...context, content: worldFor(context.content, target) };
  return walkthroughFrom(stateOf(session), aimed, states).map((commands) => {
    const winning = [commands, [CHANGE_OF_SUBJECT, ...commands]]
      .map((lines) => (cancel === undefined ? lines : [cancel, ...lines]))
      .find(getsThere);
    if (winning) return winning;
    throw new Error("the walkthrough that was found does not win when played");
  });
}

export function whyUnsolved(
  reason: NoWalkthrough,
  seed: number,
  states: number,
  { ending, fullScore }: Target = {},
): string {
  const aim =
    (ending === undefined ? "win" : `way to the ending "${ending}"`) +
    (fullScore ? " with the full score" : "");
  switch (reason) {
    case "unwinnable":
      return `no ${aim} exists.`;
    case "unwinnableWithSeed":
      return `no ${aim} exists with seed ${seed}. With another, the luck may be better.`;
    case "unproved":
      return `no ${aim} was found. That is no proof, since the rules may catch words that the search didn't try.`;
    case "outOfBudget":
      return `the search ran out of budget after the work of ${counted(states, "state")}.`;
  }
}
