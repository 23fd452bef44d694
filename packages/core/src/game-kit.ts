/** All of Ludolog that a game needs. */
export type { Chance, Dice } from "./chance.ts";
export type {
  About,
  Clock,
  Command,
  Context,
  FileSpec,
  Game,
  GameEvent,
  Invariants,
  NamedKey,
  Phase,
  Screen,
  Setup,
  SourceFile,
  SourceFiles,
  UndoRules,
  WindowSize,
} from "./contract/game.ts";
export type { OptionSpec, OptionSpecs, OptionValues, ValueSpec } from "./contract/options.ts";
export { oneOf, wholeNumber } from "./contract/options.ts";
export type {
  Button,
  ButtonGroup,
  Display,
  Figure,
  Grid,
  Images,
  Pad,
  Page,
  Paint,
  PathShape,
  Phrase,
  Picture,
  Score,
  Shape,
  Sprite,
  TextShape,
  Verdict,
} from "./contract/page.ts";
export type { Desk, Erasure, Records, RecordsRequest } from "./contract/records.ts";
export { defineRecords } from "./contract/records.ts";
export type { GameMap, MapLink, MapPlace, Part, Survey } from "./contract/survey.ts";
export { MemoryShell } from "./driver/memory-shell.ts";
export { event } from "./engine/event-schema.ts";
export { PRIVATE_ANSWER } from "./engine/input.ts";
export { noteIn } from "./engine/notes.ts";
export type { Problem } from "./problem.ts";
export type { Scenario, ScenarioSettings } from "./testing/scenario.ts";
export { scenario } from "./testing/scenario.ts";
export type { Layouts, Line, Span, Tone } from "./text/line.ts";
export { accent, bad, dim, good, heading } from "./text/line.ts";
export { counted, listed } from "./text/phrases.ts";
