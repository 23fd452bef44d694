/** A script or style sheet with all that it imports, for a page. See scripts/page-bundles.ts. */
declare module "*?bundle" {
  export default function text(): string;
}

/** The JSON of a `PlayerChunks`. See scripts/player-parts.ts. */
declare module "*?chunks" {
  export default function json(): string;
}

/** The JSON of a `PlayerSources`. */
declare module "*?sources" {
  export default function json(): string;
}
