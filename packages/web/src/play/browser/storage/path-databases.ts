/** Pages from an earlier Ludolog keep a database for each path, which may hold a mix of works. */

import type { Game, Header } from "@ludolog/core";
import { titleOf } from "../../display.ts";
import type { PlayData } from "../../publication.ts";
import { hasOfferedFile, offeredSession } from "../offers.ts";
import type { Contents, SessionRow } from "./contents.ts";
import { headerIn } from "./stored-log.ts";

const PREFIX = "ludolog ";

/** A frame that has no address of its own goes by its title. */
export function pagePath(title: string): string {
  const hasPath = /^(https?|file):$/.test(location.protocol);
  return hasPath ? location.pathname.replace(/(?<=\/)index\.html$|\.html$/, "") : title;
}

export const databaseAt = (path: string): string => PREFIX + path;

/** Firefox before 126 can't list a site's databases, so there only this path's is found. */
export async function pathDatabases(path: string): Promise<string[]> {
  try {
    const names = (await indexedDB.databases()).map(({ name = "" }) => name);
    return names.filter((name) => name.startsWith(PREFIX));
  } catch {
    return [databaseAt(path)];
  }
}

const headerOf = ({ pieces: [first] }: SessionRow): Header | undefined => headerIn(first);

/** `namesake` has this work's title, and `neighbour` only its game and its path. */
export type Kinship = "ours" | "namesake" | "neighbour" | "another's";

export type KinshipOf = (row: SessionRow, isAtOurPath: boolean) => Kinship;

/** Whose each session is, by its title and by the file in its header. */
export function kinshipTo(data: PlayData, games: readonly Game[]): KinshipOf {
  const titles = new Map<Game, string | undefined>();
  return (row, isAtOurPath) => {
    const header = headerOf(row);
    const game = games.find(({ about }) => about.name === header?.game);
    if (header === undefined || game === undefined) return "another's";
    const hasOurFile = hasOfferedFile(data, game, header);
    if (hasOurFile && header.file && !("builtIn" in header.file)) return "ours";
    if (!titles.has(game))
      titles.set(game, offeredSession(data, game).map(titleOf).unwrapOr(undefined));
    if (row.summary.title !== titles.get(game)) return isAtOurPath ? "neighbour" : "another's";
    // A log doesn't hold a plugin's code, and two authors may have started from the same example.
    return hasOurFile && (isAtOurPath || !data.hasPlugins) ? "ours" : "namesake";
  };
}

/** Some sessions, and their games' records but for those that name a session which is left out. */
export function partOf(contents: Contents, isWanted: (row: SessionRow) => boolean): Contents {
  const sessions = contents.sessions.filter(isWanted);
  // Each session of a game with records has an id in its header, which its forks share.
  const idsIn = (rows: readonly SessionRow[]): string[] =>
    rows.flatMap((row) => headerOf(row)?.session ?? []);
  const wanted = idsIn(sessions);
  const leftOut = idsIn(contents.sessions).filter((id) => !wanted.includes(id));
  const records = contents.records.filter(({ game, entry }) => {
    const json = JSON.stringify([entry]);
    const isOfOurGame = sessions.some(({ summary }) => summary.game === game);
    return isOfOurGame && !leftOut.some((id) => json.includes(id));
  });
  const ownSessions = contents.ownSessions.filter((id) => wanted.includes(id));
  return { sessions, records, ownSessions, copied: [] };
}
