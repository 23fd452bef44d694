import * as Schema from "effect/Schema";
import type { Game } from "../contract/game.ts";
import { event } from "../engine/event-schema.ts";

const CounterEvent = Schema.Union(
  event("Added", { amount: Schema.Int }),
  event("Peeked", {}),
  event("Stopped", {}),
);
type CounterEvent = typeof CounterEvent.Type;

export interface CounterState {
  readonly total: number;
  readonly stopped: boolean;
}

/** The smallest game that the engine's tests can use: it adds up the numbers typed. */
export const counter: Game<CounterState, CounterEvent> = {
  about: { name: "counter", title: "Counter", summary: "Adds", rules: 1, help: ["Type a number."] },
  events: CounterEvent,
  initial: () => ({ total: 0, stopped: false }),
  decide(line) {
    if (line === "boom") throw new Error("Boom");
    if (line === "stop") return [{ type: "Stopped" }];
    return /^[\d.]+$/.test(line) ? [{ type: "Added", amount: Number(line) }] : [];
  },
  cheat: () => [{ type: "Peeked" }],
  evolve(state, fact) {
    if (fact.type === "Added") return { ...state, total: state.total + fact.amount };
    return fact.type === "Stopped" ? { ...state, stopped: true } : state;
  },
  phase: ({ stopped }) => (stopped ? "finished" : "playing"),
  view: (events) => events.map(({ type }) => type),
  prompt: ({ total }) => [`Total: ${total}`],
  history: ({ total }) => [`So far: ${total}`],
};
