import type { Settings } from "@ludolog/core";

/** A game as a page offers it. */
export interface Offer extends Omit<Settings, "seed"> {
  readonly game: string;
  /** For new sessions, unless the player chooses another. */
  readonly seed?: number | undefined;
}

export type ImageUrls = Readonly<Record<string, string>>;

/** What the author has published. With more than one offer, the page has a menu. */
export interface Publication {
  readonly title: string;
  readonly offers: readonly Offer[];
  /** Names the work in all its versions, if its author has. */
  readonly id?: string | undefined;
  /** Of what this version offers. */
  readonly fingerprint: string;
  readonly hasPlugins: boolean;
  /** Data URLs, by the names that the games give them. */
  readonly images: ImageUrls;
}

/** The data of a published page. */
export interface PlayData extends Publication {
  readonly licences: string;
}
