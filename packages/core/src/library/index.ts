/** The engine as plain values, for programs. `ludolog` adds the built-in games to it. */
export { notAGame, notText, settingsMistake } from "./mistakes.ts";
export { logTextOf, openLogOf, play, refusalOf } from "./open.ts";
export { prepare, withoutMark } from "./settings.ts";
export type * from "./types.ts";
