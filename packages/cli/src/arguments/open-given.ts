import {
  describeProblem,
  findSource,
  type Game,
  openNewSession,
  type Session,
  type Settings,
  type Source,
} from "@ludolog/core";
import * as Effect from "effect/Effect";
import { type BadInput, orUnusable, unusable } from "../exit.ts";
import { diskReader } from "../files/read-text.ts";
import { withSharedName } from "./shared-name.ts";

export interface Opened {
  /** As a log may hold them. */
  readonly settings: Settings;
  /** Before its first turn. */
  readonly session: Session;
  readonly warnings: readonly string[];
}

/** Reads what `-f` names. */
export function readGiven({ about, file }: Game, name: string): Effect.Effect<Source, BadInput> {
  return file === undefined
    ? unusable(`${about.name} has no file to give with -f`)
    : Effect.suspend(() => orUnusable(findSource(file, name, diskReader())));
}

/** Checks and loads a file that the user has just named. Its faults are told by that name. */
export function openGiven(game: Game, given: Settings): Effect.Effect<Opened, BadInput> {
  const { source, asTyped } = withSharedName(given.file);
  const settings = { ...given, file: source };
  return Effect.suspend(() =>
    orUnusable(
      openNewSession(game, settings)
        .mapErr((problems) => problems.map(asTyped))
        .map((session) => {
          const warnings = game.file?.warnings?.(session.context.content) ?? [];
          const told = warnings.map((warning) => `warning: ${describeProblem(asTyped(warning))}`);
          return { settings, session, warnings: told };
        }),
    ),
  );
}
