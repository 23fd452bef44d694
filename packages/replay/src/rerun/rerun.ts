import { crashedStep, type Watchdog } from "@ludolog/core";
import { type Move, type PlayedMove, type Position, playMove } from "./move.ts";

/**
 * Decides these moves again, under today's rules. It stops after a crash or a hang, which is then
 * the last move's last step, or once `isEnough` says so.
 */
export function rerun(
  start: Position,
  moves: readonly Move[],
  watchdog: Watchdog,
  isEnough: (played: PlayedMove) => boolean = () => false,
): PlayedMove[] {
  const played: PlayedMove[] = [];
  const stopped = watchdog.repeat(() => {
    const move = moves[played.length];
    if (move === undefined) return false;
    const next = playMove(played.at(-1) ?? start, move);
    const isLast = isEnough(next) || next.steps.at(-1)?.crash !== undefined;
    played.push(next);
    return !isLast;
  });
  const move = moves[played.length];
  if (stopped === undefined || move === undefined) return played;
  const { session, shell } = played.at(-1) ?? start;
  const step = crashedStep(session, move.input, stopped);
  return [...played, { session: step.session, shell, steps: [step], move }];
}
