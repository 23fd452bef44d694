import chunksJson from "./browser/main.ts?chunks";
import sourcesJson from "./browser/main.ts?sources";
import { type Chunk, gameModule, PLAYER, type PlayerChunks, type PlayerSources } from "./parts.ts";

// One build wrote these and this, so they need no check.
const playerChunks = (): PlayerChunks => JSON.parse(chunksJson());
export const playerSources = (): PlayerSources => JSON.parse(sourcesJson());

/** The player, these games, and whatever they import. */
function chunksFor(games: readonly string[], { chunks }: PlayerChunks): [string, Chunk][] {
  const needed = new Set([PLAYER, ...games.map(gameModule)]);
  for (const name of needed)
    for (const imported of chunks[name]?.imports ?? []) needed.add(imported);
  return Object.entries(chunks).filter(([name]) => needed.has(name));
}

/** A page's script for built-in games. It takes no bundler, and leaves the other games out. */
export function builtInScript(games: readonly string[]): string {
  const definitions = chunksFor(games, playerChunks()).map(
    ([name, { code }]) => `${JSON.stringify(name)}(module, require) {${code}}`,
  );
  return `"use strict"; {
const definitions = {${definitions.join(",\n")}};
const modules = {};
const load = (name) => {
  if (!modules[name]) definitions[name]((modules[name] = {}), load);
  return modules[name].exports;
};
load("${PLAYER}").start(${JSON.stringify(games.map(gameModule))}.map((name) => load(name).default));
}`;
}

/** What the licences of a page's code and data ask to have passed on. */
export function licencesFor(games: readonly string[]): string {
  const all = playerChunks();
  const notices = new Set(chunksFor(games, all).flatMap(([, { notice }]) => notice ?? []));
  return [all.licences, ...notices].join("\n---\n\n");
}
