import type { Settings } from "@ludolog/core";

/** A game as a page offers it. */
export interface Offer extends Omit<Settings, "seed"> {
  readonly game: string;
  /** For new sessions, unless the player chooses another. */
  readonly seed?: number | undefined;
}

/** What the author has published. With more than one offer, the page has a menu. */
export interface Publication {
  readonly title: string;
  readonly offers: readonly Offer[];
}

/** The data of a published page. */
export interface PlayData extends Publication {
  readonly licences: string;
}
