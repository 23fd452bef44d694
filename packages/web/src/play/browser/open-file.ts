import type { Problem, Session, Source } from "@ludolog/core";
import {
  describeProblem,
  openNewSession,
  printable,
  type Settings,
  startsLikeLog,
} from "@ludolog/core";
import { err, ok, type Result } from "neverthrow";
import { logText, readToEnd } from "./logs.ts";
import { offerOf } from "./offers.ts";
import { adopt, begin, type OpenedSession, shortSeed } from "./open-session.ts";
import type { Site } from "./site.ts";

/** In bytes. A log is held whole here, and a browser's longest string is about five times this. */
const LARGEST_LOG = 100_000_000;

export interface FileRefusal {
  readonly message: string;
  /** A damaged log can still be played from before the damage. */
  readonly sound?: { readonly text: string; readonly turn: number };
}

export interface OpenedFile {
  readonly openedSession: OpenedSession;
  readonly cutLine: number | undefined;
}

export async function openLogFile(
  site: Site,
  file: File,
): Promise<Result<OpenedFile, FileRefusal>> {
  const name = printable(file.name);
  if (file.size > LARGEST_LOG)
    return err({
      message: `${name} is over ${LARGEST_LOG / 1e6} MB, which is more than a page can open.`,
    });
  const text = await textOf(file);
  if (text === undefined) return err({ message: `${name} can't be read.` });
  const save = startsLikeLog(text) ? err([]) : await openSave(site, { name, text });
  if (save.isOk()) return ok({ openedSession: save.value, cutLine: undefined });
  const read = readToEnd(logText(text, name), site.games);
  if (read.isOk())
    return ok({
      openedSession: await adopt(site, text, read.value, { beganHere: false }),
      cutLine: read.value.reader.cutLine,
    });
  const turn = read.error._tag === "BadTurn" ? read.error.lastSoundTurn : undefined;
  return err({
    message: [`${describeProblem(read.error)}.`, ...save.error].join(" "),
    ...(turn !== undefined && { sound: { text, turn } }),
  });
}

/** A report that loads as its game's file is a position to play on from. The error is why none does. */
async function openSave(site: Site, file: Source): Promise<Result<OpenedSession, string[]>> {
  const refusals: string[] = [];
  for (const game of site.games.filter((one) => one.file?.loadsReport)) {
    const { options, seed = shortSeed() } = offerOf(site.data, game);
    const open = (settings: Settings): Result<[Session, Settings], readonly Problem[]> =>
      openNewSession(game, settings).map((session) => [session, settings]);
    // An option may rule out every file, as one that makes its own maze does.
    const opened = open({ seed, options, file }).orElse(() => open({ seed, options: {}, file }));
    if (opened.isOk())
      return ok(await begin(site, ...opened.value, { beganHere: false, isFromSave: true }));
    const [first] = opened.error;
    if (first) refusals.push(`Nor is it a saved ${game.file?.kind}: ${describeProblem(first)}.`);
  }
  return err(refusals);
}

/** Unlike `file.text()`, this heeds a byte-order mark, as the command line does. */
function textOf(file: File): Promise<string | undefined> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(typeof reader.result === "string" ? reader.result : undefined);
    reader.readAsText(file);
  });
}
