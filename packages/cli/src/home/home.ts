import { FileSystem } from "@effect/platform/FileSystem";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import envPaths from "env-paths";
import type { Unusable } from "../exit.ts";
import { cannot } from "../files/system-error.ts";

export const OWNER_ONLY_FILE = 0o600;
const OWNER_ONLY_FOLDER = 0o700;

/** The folder of logs and records. It is made when something is first stored there. */
export class Home extends Context.Tag("Home")<Home, { readonly path: string }>() {}

export const UserHome: Layer.Layer<Home> = Layer.sync(Home, () => ({
  path: process.env.LUDOLOG_HOME || envPaths("ludolog", { suffix: "" }).data,
}));

export function makeFolder(path: string): Effect.Effect<void, Unusable, FileSystem> {
  return Effect.flatMap(FileSystem, (files) =>
    files.makeDirectory(path, { recursive: true, mode: OWNER_ONLY_FOLDER }),
  ).pipe(Effect.mapError(cannot("make this folder", path)));
}
