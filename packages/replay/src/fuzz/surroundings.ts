import { chanceFrom } from "@ludolog/core";

/** A made-up clock and `Math.random`. A game that reads either plays differently in two of them. */
export interface Surroundings {
  readonly now: number;
  readonly firstRandom: number;
}

// Apart in every field of the date, and at both ends of chance, so that any threshold splits them.
export const HERE: Surroundings = { now: Date.UTC(2001, 1, 3, 4, 5, 6, 7), firstRandom: 0 };
export const ELSEWHERE: Surroundings = {
  now: Date.UTC(2038, 10, 22, 19, 48, 51, 998),
  firstRandom: 1 - 2 ** -53,
};

/** Runs synchronous code with the global clock and chance replaced, and puts them back. */
export function within<Value>(surroundings: Surroundings, run: () => Value): Value {
  return keepingGlobals(() => {
    let calls = 0;
    const now = (): number => surroundings.now;
    Math.random = () =>
      calls++ === 0 ? surroundings.firstRandom : chanceFrom(now())(`${calls}`).fraction();
    performance.now = now;
    globalThis.Date = new Proxy(Date, {
      construct: (target, args) => Reflect.construct(target, args.length > 0 ? args : [now()]),
      apply: (target) => new target(now()).toString(),
      get: (target, key) => (key === "now" ? now : Reflect.get(target, key)),
    });
    return run();
  });
}

/** Wrap a watchdog in this too, since code that it cuts off can't put the globals back. */
export function keepingGlobals<Value>(run: () => Value): Value {
  const real = { Date, random: Math.random, elapsed: performance.now };
  try {
    return run();
  } finally {
    globalThis.Date = real.Date;
    Math.random = real.random;
    performance.now = real.elapsed;
  }
}

/** Whether synchronous code looks at the clock or `Math.random`. */
export function readsSurroundings(run: () => unknown): boolean {
  let hasRead = false;
  const watched = new Proxy(HERE, {
    get(target, key) {
      hasRead = true;
      return Reflect.get(target, key);
    },
  });
  within(watched, run);
  return hasRead;
}
