/** A full-screen game with options and a word list. Try: ludolog --plugin ./game.ts play anagrams */
import {
  accent,
  bad,
  type Context,
  dim,
  err,
  event,
  type Game,
  good,
  heading,
  type Line,
  ok,
  type Problem,
  Schema,
  wholeNumber,
} from "ludolog/plugin";
import { dealWord, namesOption, wordFile } from "ludolog/words";

const Event = Schema.Union(
  event("WordDealt", { word: Schema.String, letters: Schema.String }),
  event("LettersShuffled", { letters: Schema.String }),
  event("GuessEdited", { guess: Schema.String }),
  event("GuessMissed", { guess: Schema.String }),
  event("WordFound", { word: Schema.String }),
  event("WordSkipped", { word: Schema.String }),
  event("KeyRefused", { key: Schema.String }),
);
type Event = typeof Event.Type;

type Options = { readonly length: number; readonly names: boolean };

/** The words of the chosen length. */
interface Content {
  readonly words: readonly string[];
  readonly known: ReadonlySet<string>;
  readonly warnings: readonly Problem[];
}

interface State {
  readonly round: number;
  readonly shuffles: number;
  readonly word: string;
  readonly letters: string;
  readonly guess: string;
  readonly found: number;
}

const game: Game<State, Event, Content, Options> = {
  about: {
    name: "anagrams",
    title: "Anagrams",
    summary: "Put the letters back in order",
    rules: 1,
    help: [
      "Type a word from all the letters. From a pipe, type it whole, or a key's name: /enter, /erase, /clear, /shuffle or /skip.",
    ],
  },
  options: {
    length: { about: "letters in each word", short: ["l"], default: 5, value: wholeNumber(4, 12) },
    names: namesOption,
  },
  file: {
    kind: wordFile.kind,
    builtIn: wordFile.builtIn,
    default: wordFile.default,
    load: (files, options) =>
      wordFile.load(files, options).andThen((list) => {
        const words = list.words.filter((word) => word.length === options.length);
        return words.length > 0
          ? ok({ words, known: new Set(words), warnings: list.warnings })
          : err([{ file: list.name, message: `no word has ${options.length} letters` }]);
      }),
    warnings: ({ warnings }) => warnings,
  },
  events: Event,
  initial: () => ({ round: 0, shuffles: 0, word: "", letters: "", guess: "", found: 0 }),
  start: deal,
  interpret: (line) => (/^[a-z]{2,}$/i.test(line) ? ["/clear", ...line, "/enter"] : [line]),
  decide,
  evolve,
  view: (events) => events.flatMap(tell),
  prompt: (state) => [`Letters: ${spaced(state.letters)}`],
  screen: {
    keys: {
      enter: "/enter",
      backspace: "/erase",
      escape: "/clear",
      space: "/shuffle",
      tab: "/skip",
    },
    draw: (state) => [
      heading(`Word ${state.round}, ${state.found} found`),
      "",
      accent(spaced(unused(state))),
      spaced(state.guess.padEnd(state.word.length, "_")),
      "",
      dim("Enter guess  Backspace erase  Esc clear  Space shuffle  Tab skip"),
    ],
  },
  suggest: ({ word }) => [word, ...word, "/enter", "/erase", "/clear", "/shuffle", "/skip"],
  invariants: {
    "the guess is made of the letters": (state) =>
      unused(state).length + state.guess.length === state.word.length,
  },
};

function decide(line: string, state: State, context: Context<Content, Options>): Event[] {
  const { word, guess } = state;
  switch (line) {
    case "/enter":
      return context.content.known.has(guess)
        ? [{ type: "WordFound", word: guess }, ...deal(state, context)]
        : [{ type: "GuessMissed", guess }];
    case "/erase":
      return [{ type: "GuessEdited", guess: guess.slice(0, -1) }];
    case "/clear":
      return [{ type: "GuessEdited", guess: "" }];
    case "/shuffle":
      return [{ type: "LettersShuffled", letters: shuffled(word, state, context) }];
    case "/skip":
      return [{ type: "WordSkipped", word }, ...deal(state, context)];
    default: {
      const key = line.toLowerCase();
      const isFree = key.length === 1 && unused(state).includes(key);
      return [isFree ? { type: "GuessEdited", guess: guess + key } : { type: "KeyRefused", key }];
    }
  }
}

function deal(state: State, context: Context<Content, Options>): Event[] {
  const word = dealWord(context.content.words, state.round + 1, context.chance);
  return [{ type: "WordDealt", word, letters: shuffled(word, state, context) }];
}

function shuffled(
  word: string,
  { shuffles }: State,
  { chance }: Context<Content, Options>,
): string {
  const dice = chance(`shuffle ${shuffles + 1}`);
  const left = [...word];
  return Array.from(word, () => left.splice(dice.below(left.length), 1)).join("");
}

function evolve(state: State, fact: Event): State {
  const shuffles = state.shuffles + 1;
  switch (fact.type) {
    case "WordDealt":
      return {
        ...state,
        round: state.round + 1,
        shuffles,
        word: fact.word,
        letters: fact.letters,
        guess: "",
      };
    case "LettersShuffled":
      return { ...state, shuffles, letters: fact.letters };
    case "GuessEdited":
      return fact.guess === state.guess ? state : { ...state, guess: fact.guess };
    case "WordFound":
      return { ...state, found: state.found + 1 };
    case "GuessMissed":
    case "WordSkipped":
    case "KeyRefused":
      return state;
  }
}

function tell(fact: Event): Line[] {
  switch (fact.type) {
    case "WordFound":
      return [good(`Yes, ${fact.word}!`)];
    case "GuessMissed":
      return [bad(`"${fact.guess}" is not the word.`)];
    case "WordSkipped":
      return [`It was ${fact.word}.`];
    case "KeyRefused":
      return [`There is no "${fact.key}" left.`];
    case "WordDealt":
    case "LettersShuffled":
    case "GuessEdited":
      return [];
  }
}

const unused = ({ letters, guess }: State): string =>
  [...guess].reduce((left, letter) => left.replace(letter, ""), letters);

const spaced = (letters: string): string => [...letters.toUpperCase()].join(" ");

export default game;
