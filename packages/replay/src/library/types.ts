/** The texts of files, by their paths. Vite's `import.meta.glob` can make one. */
export type Texts = Readonly<Record<string, string>>;

/** What came of one transcript, Markdown fence or log. */
export interface CaseResult {
  /** Its path, and for a fence its line. */
  readonly name: string;
  readonly passed: boolean;
  /** What `ludolog verify` would print of it: the place, the inputs and the difference. */
  readonly report: string;
}

/** A case for any test runner: `test(name, check)`. */
export interface TestCase {
  readonly name: string;
  /** Plays the case, and throws its report if it fails. */
  check(): void;
}

/** Which fault of a log to keep. With neither, its crash or broken invariant. */
export interface Keep {
  /** Text within a line of output. */
  readonly outputContains?: string;
  /** Some fields of an event. */
  readonly event?: object;
}

/** What `shrink` made of a log. */
export interface Shrunk {
  /** A test that fails until the fault is fixed. */
  readonly transcript: string;
  readonly inputsBefore: number;
  readonly inputsAfter: number;
  /** Whether it is certain that no single input can go. In a long session some trials are cut short. */
  readonly isMinimal: boolean;
}

/** Why a log that opens couldn't be shrunk. */
export interface NotShown {
  readonly _tag: "NoCrash" | "NotShown";
  readonly message: string;
}

/** How much `fuzz` played, and what it found. */
export interface Fuzzed {
  readonly sessions: number;
  readonly turns: number;
  /** The first fault, if there was one. */
  readonly find:
    | {
        readonly message: string;
        readonly seed: number;
        /** Those that were given, and those that were varied. */
        readonly options: Readonly<Record<string, string | number | boolean | null>>;
        /** The fewest inputs that show it, as a test that fails. */
        readonly transcript: string;
      }
    | undefined;
}
