import type { Result } from "neverthrow";
import type { Chance } from "../chance.ts";
import type { Problem } from "../problem.ts";
import type { Line } from "../text/line.ts";
import type { JsonSchema } from "./json-schema.ts";
import type { OptionSpecs, OptionValues } from "./options.ts";
import type { Page } from "./page.ts";
import type { Records } from "./records.ts";
import type { Survey } from "./survey.ts";

/** A fact, as plain JSON. Types that begin with `session.` belong to the engine. */
export interface GameEvent {
  readonly type: string;
}

/** What stays the same for a whole session. */
export interface Setup<Content = unknown, Options = OptionValues> {
  readonly options: Options;
  readonly content: Content;
}

/** What a decision may consult. Only decisions get chance, so folding a log never needs it. */
export interface Context<Content = unknown, Options = OptionValues>
  extends Setup<Content, Options> {
  readonly chance: Chance;
}

export interface About {
  /** As typed after `ludolog play`. */
  readonly name: string;
  readonly title: string;
  /** One line for `ludolog games`. */
  readonly summary: string;
  /** Starts at 1. Raise it when the same input would lead to other events, or another result. */
  readonly rules: number;
  /** The paragraphs that `:help` shows above the commands. */
  readonly help: readonly string[];
}

/** A file's text with LF line ends, no byte-order mark and no control codes but tabs. */
export interface SourceFile {
  readonly name: string;
  readonly text: string;
  readonly builtIn: boolean;
}

export type SourceFiles = readonly [SourceFile, ...SourceFile[]];

/** The game's main file, given with `-f`. */
export interface FileSpec<Content, Options> {
  /** What the file is, such as "word list". */
  readonly kind: string;
  /** Texts that ship with the game, by versioned name. Logs rely on them, so they never change. */
  readonly builtIn: Readonly<Record<string, string>>;
  /** The built-in file or folder that is used without `-f`. */
  readonly default: string;
  /** Lets `-f` name a folder with these files, which `load` then gets in this order. */
  readonly folder?: readonly [string, ...string[]];
  /** Set if the report loads again as this file. The game then offers `--save-back`. */
  readonly loadsReport?: boolean;
  load(files: SourceFiles, options: Options): Result<Content, readonly Problem[]>;
  /**
   * Faults that refuse a file as the user gives it, before `load`. A log's copy is never checked,
   * so this may grow stricter from one release to the next, which `load` may not.
   */
  check?(files: SourceFiles): readonly Problem[];
  /** What the user should know of a file that loads, such as lines left out. It isn't logged. */
  warnings?(content: Content): readonly Problem[];
  /** What names the work in all its versions, if the file says. A page keeps its sessions by it. */
  id?(content: Content): string | undefined;
}

/**
 * - `playing`: lines are moves or commands.
 * - `asking`: the next line is free text, so only `!` and `:quit` are commands.
 * - `askingPrivately`: the same, but the line goes to the records request and not into the log.
 * - `ended`: won or lost, but open to undo and to lines such as "restart". There are no ticks, no
 *   cheats and no saves of a position, and leaving finishes the session.
 * - `finished`: the session is over for good.
 */
export type Phase = "playing" | "asking" | "askingPrivately" | "ended" | "finished";

/** An input such as `:hint`. */
export interface Command<State, Event, Content, Options> {
  readonly about: string;
  /** For its button in a page. Its name, if absent. */
  readonly label?: string;
  decide(state: State, context: Context<Content, Options>): readonly Event[];
}

export interface UndoRules<State, Event> {
  /** Whether undo should stop before this event. By default, any that changes the state. */
  isMove?(event: Event): boolean;
  /**
   * What `isMove` said, under older rules, of an event as it was stored. Only the undos in a log
   * from an earlier Ludolog need it, since those don't say where they went.
   */
  wasMove?(event: GameEvent, rules: number): boolean;
  /** Carries what time travel must not erase, such as a cheat mark, into the restored state. */
  keep?(restored: State, abandoned: State): State;
  /**
   * A fork from before a cheat is marked as if the player had cheated there and undone it. Give
   * this if the mark needs more: events for the fork to fold, from the state that it left behind.
   */
  marks?(abandoned: State): readonly Event[];
}

export interface Clock<State, Event, Content, Options> {
  /** Seconds between ticks, or null for none. */
  seconds(options: Options): number | null;
  decide(state: State, context: Context<Content, Options>): readonly Event[];
}

/** Declared as a method, so that a game with its own types is still a `Game`. */
type Invariant<State, Content, Options> = {
  holds(state: State, setup: Setup<Content, Options>): boolean;
}["holds"];

export type Invariants<State, Content = unknown, Options = OptionValues> = Readonly<
  Record<string, Invariant<State, Content, Options>>
>;

export interface WindowSize {
  readonly columns: number;
  readonly rows: number;
}

/** The keys that type no character, apart from the arrows. */
export type NamedKey = "enter" | "tab" | "escape" | "backspace" | "space";

/** Makes a game full-screen in a terminal, where each key is an input. */
export interface Screen<State, Content, Options> {
  /** The input that each arrow key stands for. */
  readonly arrows?: Readonly<Record<"up" | "down" | "left" | "right", string>>;
  /** The input that each of these keys stands for. Those that aren't named never reach the game. */
  readonly keys?: Readonly<Partial<Record<NamedKey, string>>>;
  draw(state: State, size: WindowSize, setup: Setup<Content, Options>): readonly Line[];
}

/**
 * A game is a plain value of pure functions. The engine adds the log, undo, saving and replay.
 * No function may change its arguments: states are shared between turns.
 */
export interface Game<
  State = unknown,
  Event extends GameEvent = GameEvent,
  Content = unknown,
  Options = OptionValues,
> {
  readonly about: About;
  readonly events: JsonSchema<Event>;
  /** The state before any event. */
  initial(setup: Setup<Content, Options>): State;
  /** What a trimmed line leads to. A refusal is an event too. */
  decide(line: string, state: State, context: Context<Content, Options>): readonly Event[];
  /** Applies one event. Return the same state for an event that changes nothing. */
  evolve(state: State, event: Event, setup: Setup<Content, Options>): State;
  /** Tells of one turn's events, given the state after them. */
  view(events: readonly Event[], state: State, setup: Setup<Content, Options>): readonly Line[];

  /** Ends each turn's output while the game waits for the player. */
  prompt?(state: State, setup: Setup<Content, Options>): readonly Line[];
  /** What `?` gives away. Without it, `?` says that there is no secret. */
  cheat?(state: State, context: Context<Content, Options>): readonly Event[];
  /** What `*` shows. Without it, `*` says that there is no history. */
  history?(state: State, setup: Setup<Content, Options>): readonly Line[];
  readonly options?: OptionSpecs<Options>;
  readonly file?: FileSpec<Content, Options>;
  /** The events of turn 0. */
  start?(state: State, context: Context<Content, Options>): readonly Event[];
  /** `playing` if absent. */
  phase?(state: State): Phase;
  /**
   * Rewrites a line as the inputs that it stands for, such as its first character or each of its
   * characters. Each is matched against `! ? * $` before `decide` sees it; all make one turn.
   */
  interpret?(line: string, state: State, setup: Setup<Content, Options>): readonly string[];
  /** Marks a line as private even where no private question was asked: `decide` gets `(private)`. */
  isPrivate?(line: string, state: State): boolean;
  /** More commands, by their name without the colon. */
  readonly commands?: Readonly<Record<string, Command<State, Event, Content, Options>>>;
  /** The text that `$` writes. By default the history, or else the recap and the prompt. */
  report?(state: State, setup: Setup<Content, Options>): string;
  /** Sets the scene, above the prompt, after an undo, a redo or a resume. */
  recap?(state: State, setup: Setup<Content, Options>): readonly Line[];
  /** Shown on leaving. */
  closing?(state: State, setup: Setup<Content, Options>): readonly Line[];
  readonly undo?: UndoRules<State, Event>;
  readonly clock?: Clock<State, Event, Content, Options>;
  readonly screen?: Screen<State, Content, Options>;
  /** Buttons and pictures, for `ludolog publish`. */
  readonly page?: Page<State, Content, Options, Event>;
  /** What its events mean to an author, for `ludolog report`. */
  readonly survey?: Survey<State, Event, Content, Options>;
  readonly records?: Records<State, Event, Content, Options>;
  /** Inputs that make sense now, for `fuzz` to choose from. */
  suggest?(state: State, setup: Setup<Content, Options>): readonly string[];
  /**
   * Every text that a field of this type of event can hold, where the file decides that and the
   * schema can't. An `@ no-event` with any other is refused, since it could never fail.
   */
  eventValues?(
    type: string,
    field: string,
    setup: Setup<Content, Options>,
  ): readonly string[] | undefined;
  /**
   * What must hold of the state after every turn, by name. `fuzz`, `verify`, `shrink` and
   * scenarios take a broken one for a crash. Play never checks them.
   */
  readonly invariants?: Invariants<State, Content, Options>;
  /**
   * Turns one of the game's events, logged under older rules, into today's shape. A list splits it,
   * an empty list drops it, and `undefined` keeps it.
   */
  upgrade?(event: unknown, rules: number): unknown;
  /** Turns the options of a log that began under older rules into today's. */
  upgradeOptions?(options: OptionValues, rules: number): OptionValues;
  /** Turns a stored record that no longer fits `records.entry` into one that does. */
  upgradeRecord?(entry: unknown): unknown;
}
