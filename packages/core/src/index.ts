export { chanceFrom } from "./chance.ts";
export type { OptionValue } from "./contract/options.ts";
export { longFlag, readValue, seedValue } from "./contract/options.ts";
export { commandsOf } from "./engine/commands.ts";
export type { Consultation } from "./engine/consultation.ts";
export { crashIn, isSessionEvent } from "./engine/events.ts";
export { evolve } from "./engine/evolve.ts";
export { Input, isOutcome } from "./engine/input.ts";
export type { Request } from "./engine/request.ts";
export { reportOf } from "./engine/request.ts";
export type { FileOutcome } from "./engine/save.ts";
export { checkOf, eventMisfit } from "./engine/schemas.ts";
export type { Session } from "./engine/session.ts";
export { awaited, newSession, phaseOf } from "./engine/session.ts";
export type { Step, Turn } from "./engine/turn.ts";
export { echo, resumeInput, takeAwaited, takeOutcome, takeTurn } from "./engine/turn.ts";
export { prompt, recap, tell, view } from "./engine/view.ts";
export { asError, stackFrames } from "./errors.ts";
export * from "./game-kit.ts";
export type { Header } from "./log/format.ts";
export {
  headerLine,
  LOG_EXTENSION,
  newHeader,
  startsLikeLog,
  TurnLine,
  turnLine,
} from "./log/format.ts";
export { findGame, readHeader } from "./log/read-header.ts";
export type { FoldedLog, FoldedTurn, LogText, ReadOptions } from "./log/read-log.ts";
export { readLog } from "./log/read-log.ts";
export type { FileReader, Settings, Source } from "./log/settings.ts";
export { findSource, openNewSession, openSession } from "./log/settings.ts";
export { parseJson } from "./parse-json.ts";
export { describeProblem, excerpt } from "./problem.ts";
export { sameJson } from "./same-json.ts";
export { plainLines, plainText, rowsOf } from "./text/line.ts";
export { printable, printableJson, printableText } from "./text/printable.ts";
