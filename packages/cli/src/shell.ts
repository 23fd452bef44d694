import type { FileSystem } from "@effect/platform/FileSystem";
import * as NodeFileSystem from "@effect/platform-node/NodeFileSystem";
import type { Files, RecordStore, Time } from "@ludolog/core/live";
import type * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import type { ExitStatus, Unusable } from "./exit.ts";
import { type Home, UserHome } from "./home/home.ts";
import { HomeRecords } from "./home/record-store.ts";
import { LocalTime } from "./local-time.ts";
import { DiskFiles } from "./play/disk-files.ts";
import { type Output, StandardOutput } from "./terminal/output.ts";

/** The services that commands run on. A live session adds its player and its journal. */
export type Shell = FileSystem | Home | Output | Files | RecordStore | Time;

export const NodeShell: Layer.Layer<Shell> = Layer.provideMerge(
  Layer.mergeAll(DiskFiles, HomeRecords, LocalTime),
  Layer.mergeAll(NodeFileSystem.layer, UserHome, StandardOutput),
);

/** A command, with its arguments already read. */
export type Task = Effect.Effect<ExitStatus, Unusable, Shell>;
