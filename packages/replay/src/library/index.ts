/** The tools as functions over text. `ludolog` adds the built-in games to them. */
export { testCasesIn, toolingFor, verifyText } from "./checks.ts";
export { fuzzGame, shrinkText } from "./searches.ts";
export type * from "./types.ts";
