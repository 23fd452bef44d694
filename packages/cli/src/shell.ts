import type { FileSystem } from "@effect/platform/FileSystem";
import * as NodeFileSystem from "@effect/platform-node/NodeFileSystem";
import type * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import type { ExitStatus, Unusable } from "./exit.ts";
import { type Home, UserHome } from "./home/home.ts";
import { type Output, StandardOutput } from "./terminal/output.ts";

/** The services that commands run on. */
export type Shell = FileSystem | Home | Output;

export const NodeShell: Layer.Layer<Shell> = Layer.mergeAll(
  NodeFileSystem.layer,
  UserHome,
  StandardOutput,
);

/** A command, with its arguments already read. */
export type Task = Effect.Effect<ExitStatus, Unusable, Shell>;
