/** What the `world` commands need. Apart from the game, so that a published page does without it. */

export type { Finding } from "./playtest/finding.ts";
export { FINDING_KINDS, type FindingKind, isFault } from "./playtest/finding-kinds.ts";
export { type Playtest, playtest } from "./playtest/playtest.ts";
export { standingLines } from "./playtest/standing-lines.ts";
export type { NounFinder } from "./playtest/unknown-nouns.ts";
export { endingNamed, solveSession, type Target, whyUnsolved } from "./solver/session.ts";
export type { NoWalkthrough } from "./solver/solve.ts";
export { walkthrough } from "./solver/walkthrough.ts";
export { checkWorld } from "./survey/check.ts";
export { graphOf } from "./survey/map.ts";
export { mapOf, mermaidWarnings } from "./survey/mermaid.ts";
export { loadWorld, type WorldFile } from "./world-file/load.ts";
export { lineOf } from "./world-file/locate.ts";
export { messagesAsYaml } from "./world-file/messages-as-yaml.ts";
export { worldFile } from "./world-file/world-file.ts";
