import { isAbsolute } from "node:path";
import type { ShellFailure } from "@ludolog/core/live";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import envPaths from "env-paths";
import { makeFolders } from "../files/make-folders.ts";
import { cannot } from "../files/system-error.ts";

export const OWNER_ONLY_FILE = 0o600;
const OWNER_ONLY_FOLDER = 0o700;
export const RECORDS_FOLDER = "records";

/** The folder of logs and records. It is made when something is first stored there. */
export class Home extends Context.Tag("Home")<Home, { readonly path: string }>() {}

export const UserHome: Layer.Layer<Home> = Layer.sync(Home, () => {
  // The XDG specification says to ignore a relative path, which env-paths would use.
  if (!isAbsolute(process.env.XDG_DATA_HOME ?? "")) delete process.env.XDG_DATA_HOME;
  return { path: process.env.LUDOLOG_HOME || envPaths("ludolog", { suffix: "" }).data };
});

export function makeFolder(path: string): Effect.Effect<void, ShellFailure> {
  return Effect.try({
    try: () => makeFolders(path, OWNER_ONLY_FOLDER),
    catch: cannot("make this folder", path),
  });
}
