import { type Game, withPageTried, withResumeAdvice } from "@ludolog/core";
import type { PlayData } from "../publication.ts";
import type { BrowserRecords } from "./layers/records.ts";
import type { Notices } from "./notices.ts";
import type { Sessions } from "./storage/sessions.ts";
import type { EarlierSessions, Work } from "./storage/work.ts";

/** All that lasts as long as the tab, whichever session it is showing. */
export interface Site {
  readonly data: PlayData;
  readonly games: readonly Game[];
  readonly work: Work;
  readonly sessions: Sessions;
  readonly records: BrowserRecords;
  readonly notices: Notices;
  /** False while storage is blocked or full. */
  isSaving(): boolean;
}

/** The games on offer, in the offers' order. A plugin may have brought others along. */
export function offeredGames(
  { offers }: PlayData,
  bundled: readonly Game[],
  isSaving: () => boolean,
): Game[] {
  const advice = (): string =>
    isSaving() ? "This page keeps your place." : "Download the log to keep your place.";
  return offers
    .flatMap((offer) => bundled.find(({ about }) => about.name === offer.game) ?? [])
    .map((game) => withPageTried(withResumeAdvice(game, advice)));
}

/** The sessions of the games that are here now. */
export async function sessionsOf({ sessions, games }: Site): ReturnType<Sessions["list"]> {
  return (await sessions.list()).filter(({ game }) =>
    games.some(({ about }) => about.name === game),
  );
}

/** What a player can ask of the page, from wherever in it. */
export interface Navigation {
  showMenu(): void;
  /** Goes on with the game's latest session, or else starts one. */
  play(game: Game): void;
  startNew(game: Game, seed?: number): void;
  resume(id: string): void;
  /** Plays on from a turn of the session that is showing, in a new one. */
  fork(turn: number): void;
  openFile(file: File): void;
  continueEarlier(earlier: EarlierSessions): void;
  delete(id: string): Promise<void>;
}
