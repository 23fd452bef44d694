import type { Problem } from "../problem.ts";

/** Why a log doesn't open. Each shell adds its own advice to the message, by the tag. */
export type LogFault = Problem &
  (
    | { readonly _tag: "NotALog" | "NewerFormat" | "BadHeader" }
    | { readonly _tag: "UnknownGame" | "NewerRules"; readonly game: string }
    | { readonly _tag: "BadTurn"; readonly lastSoundTurn: number | undefined }
  );
