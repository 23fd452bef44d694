import { DIRECTIONS, type Direction, RATS, type Rat } from "./maze.ts";

export const KEYS: Readonly<Record<Rat, Readonly<Record<Direction, string>>>> = {
  Jen: { up: "w", left: "a", down: "s", right: "d" },
  Steve: { up: "i", left: "j", down: "k", right: "l" },
};

export const KEYS_IN_BRIEF = "Jen (J) moves with w a s d, Steve (S) with i j k l.";

/** Either case will do, so that Caps Lock doesn't stop the race. */
export function moveFor(key: string): { rat: Rat; direction: Direction } | undefined {
  const small = key.toLowerCase();
  for (const rat of RATS) {
    const direction = DIRECTIONS.find((candidate) => KEYS[rat][candidate] === small);
    if (direction !== undefined) return { rat, direction };
  }
  return undefined;
}

/** Each character is a key. Spaces only make a long line easier to read. */
export const keysIn = (line: string): string[] => line.normalize().match(/\S/gu) ?? [];
