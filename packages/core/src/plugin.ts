/** Published as `ludolog/plugin`. The libraries come along, so that a game needs no other package. */
export * as List from "effect/List";
export * as Schema from "effect/Schema";
export { err, ok, type Result } from "neverthrow";
export * from "./game-kit.ts";
