import { type Context, event, type Game, good, type Line, List, Schema } from "ludolog/plugin";

const MOST = 50;

const Event = Schema.Union(
  event("NumberChosen", { secret: Schema.Int, most: Schema.Int }),
  event("GuessMissed", { guess: Schema.Int, answer: Schema.Literal("higher", "lower") }),
  event("NumberFound", { secret: Schema.Int }),
  event("GuessRefused", {}),
  event("NumberPeeked", { secret: Schema.Int }),
);
type Event = typeof Event.Type;

interface State {
  readonly round: number;
  readonly secret: number;
  readonly low: number;
  readonly high: number;
  readonly found: List.List<number>;
}

function nextNumber({ round }: State, { chance }: Context): Event[] {
  const secret = 1 + chance(`number ${round + 1}`).below(MOST);
  return [{ type: "NumberChosen", secret, most: MOST }];
}

const game: Game<State, Event> = {
  about: {
    name: "higher-lower",
    title: "Higher or Lower",
    summary: "Find the number in as few guesses as you can",
    rules: 1,
    help: [`Type a number from 1 to ${MOST}.`],
  },
  events: Event,
  initial: () => ({ round: 0, secret: 0, low: 0, high: 0, found: List.empty() }),

  start: nextNumber,
  decide(line, state, context) {
    const { secret } = state;
    const guess = /^\d+$/.test(line) ? Number(line) : 0;
    if (guess < 1 || guess > MOST) return [{ type: "GuessRefused" }];
    if (guess === secret) return [{ type: "NumberFound", secret }, ...nextNumber(state, context)];
    return [{ type: "GuessMissed", guess, answer: guess < secret ? "higher" : "lower" }];
  },
  cheat: ({ secret }) => [{ type: "NumberPeeked", secret }],

  evolve(state, fact) {
    switch (fact.type) {
      case "NumberChosen":
        return { ...state, round: state.round + 1, secret: fact.secret, low: 1, high: fact.most };
      case "GuessMissed":
        return fact.answer === "higher"
          ? { ...state, low: Math.max(state.low, fact.guess + 1) }
          : { ...state, high: Math.min(state.high, fact.guess - 1) };
      case "NumberFound":
        return { ...state, found: List.cons(fact.secret, state.found) };
      case "GuessRefused":
      case "NumberPeeked":
        return state;
    }
  },

  view: (events) => events.map(tell),
  prompt: ({ low, high }) => [
    ".".repeat(low - 1) + "=".repeat(high - low + 1) + ".".repeat(MOST - high),
    `Guess from ${low} to ${high}.`,
  ],
  history: ({ found }) => [`Found so far: ${[...found].reverse().join(", ") || "none"}`],
};

function tell(fact: Event): Line {
  switch (fact.type) {
    case "NumberChosen":
      return "I have thought of a number.";
    case "GuessMissed":
      return `It is ${fact.answer} than ${fact.guess}.`;
    case "NumberFound":
      return good(`Yes! It was ${fact.secret}.`);
    case "GuessRefused":
      return `That is not a number from 1 to ${MOST}.`;
    case "NumberPeeked":
      return `It is ${fact.secret}.`;
  }
}

export default game;
