/** The parts of a page's script, as the build leaves them. Each is named as the others import it. */

/** It exports `start(games)`. */
export const PLAYER = "./player.js";
/** What a plugin imports as `ludolog/plugin` or `ludolog/words`. */
export const publishedModule = (name: string): string => `./ludolog-${name}.js`;

export const gameModule = (name: string): string => `./game-${name}.js`;

export interface Chunk {
  /** A CommonJS module. */
  readonly code: string;
  readonly imports: readonly string[];
  /** The credit that must go wherever its data does. */
  readonly notice?: string;
}

export interface PlayerChunks {
  readonly chunks: Readonly<Record<string, Chunk>>;
  readonly licences: string;
}

/** ES modules. */
export type PlayerSources = Readonly<Record<string, string>>;
