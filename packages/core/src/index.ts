export { chanceFrom } from "./chance.ts";
export type { OptionValue } from "./contract/options.ts";
export { readValue, seedValue } from "./contract/options.ts";
export type { Awaited, Question, Request } from "./engine/awaited.ts";
export { questionIn, requestIn } from "./engine/awaited.ts";
export { commandsOf, commonCommand, isQuit, withResumeAdvice } from "./engine/commands.ts";
export type { Consulted, ShellDesk } from "./engine/consultation.ts";
export { crashIn, isSessionEvent, SessionEvent } from "./engine/events.ts";
export { evolve } from "./engine/evolve.ts";
export type { Input, LoggedInput, Unanswered } from "./engine/input.ts";
export { isInput, LEAVE, START, TICK } from "./engine/input.ts";
export { brokenInvariant, InvariantBroken } from "./engine/invariants.ts";
export { FIXED_DATE } from "./engine/memory-shell.ts";
export { noteAmong } from "./engine/notes.ts";
export { reportOf } from "./engine/report.ts";
export type { FileOutcome, FileRequest } from "./engine/save-dialogue.ts";
export { checkOf, eventMisfit } from "./engine/schemas.ts";
export type { Session } from "./engine/session.ts";
export { hasMoved, isAtOpening, newSession, phaseOf } from "./engine/session.ts";
export type { Step, Turn } from "./engine/turn.ts";
export { crashedStep, echo, resumeInput, takeTurn, unansweredAt } from "./engine/turn.ts";
export { prompt, recap, shortcutsOf, tell, view } from "./engine/view.ts";
export type { Watchdog } from "./engine/watchdog.ts";
export { DEFAULT_TURN_LIMIT, NO_WATCHDOG, TurnStopped } from "./engine/watchdog.ts";
export { asError, stackFrames } from "./errors.ts";
export * from "./game-kit.ts";
export type { LogFault } from "./log/faults.ts";
export { marksFrom } from "./log/fork-marks.ts";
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
export type { FoldedLog, FoldedTurn, ReadOptions } from "./log/read-log.ts";
export { LogReader, readLog } from "./log/read-log.ts";
export type { FileReader, Settings, Source } from "./log/settings.ts";
export { findSource, openNewSession, openSession } from "./log/settings.ts";
export type { LogText, StoredTurn } from "./log/stored-turns.ts";
export { StoredTurns } from "./log/stored-turns.ts";
export { upgradeOptions, upgradeRecord } from "./log/upgrade.ts";
export { parseJson } from "./parse-json.ts";
export { describeProblem, excerpt } from "./problem.ts";
export { sameJson } from "./same-json.ts";
export { plainLines, plainText, rowsOf } from "./text/line.ts";
export { printable, printableJson, printableText } from "./text/printable.ts";
