/** What the `world` commands need. Apart from the game, so that a published page does without it. */
export { solveSession, whyUnsolved } from "./solver/session.ts";
export type { NoWalkthrough } from "./solver/solve.ts";
export { walkthrough } from "./solver/walkthrough.ts";
export { checkWorld } from "./world/check.ts";
export { loadWorld, type WorldFile } from "./world/load.ts";
export { graphOf } from "./world/map.ts";
export { mapOf, mermaidWarnings } from "./world/mermaid.ts";
export { worldFile } from "./world/world-file.ts";
