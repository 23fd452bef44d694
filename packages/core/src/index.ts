export { chanceFrom } from "./chance.ts";
export type { OptionValue } from "./contract/options.ts";
export { completeOptions, readValue, seedValue } from "./contract/options.ts";
export { FIXED_DATE } from "./driver/memory-shell.ts";
export type { LoggedMove, Move } from "./driver/move.ts";
export { addToMoves, OPENING } from "./driver/move.ts";
export type { Played, Respond } from "./driver/play-move.ts";
export { consultAt, playMove, takeOutcome } from "./driver/play-move.ts";
export type { Awaited, Question, Request } from "./engine/awaited.ts";
export { questionIn, requestIn } from "./engine/awaited.ts";
export { commandsOf, commonCommand, isQuit, withResumeAdvice } from "./engine/commands.ts";
export type { Consulted, ShellDesk } from "./engine/consultation.ts";
export {
  crashEvents,
  crashIn,
  isSessionEvent,
  ownAmong,
  SessionEvent,
  turnRestoredBy,
} from "./engine/events.ts";
export { evolve } from "./engine/evolve.ts";
export type { Input, LoggedInput, Unanswered } from "./engine/input.ts";
export { isInput, LEAVE, START, TICK } from "./engine/input.ts";
export { noteAmong } from "./engine/notes.ts";
export { buttonsOf, labelOf, otherCommandsOf, toolsOf } from "./engine/page-buttons.ts";
export { withPageTried } from "./engine/page-trial.ts";
export type { Climax } from "./engine/page-view.ts";
export { climaxOf, helpInPage, tellInPage } from "./engine/page-view.ts";
export { reportOf } from "./engine/report.ts";
export type { FileOutcome, FileRequest } from "./engine/save-dialogue.ts";
export { checkOf, eventMisfit } from "./engine/schemas.ts";
export type { Session } from "./engine/session.ts";
export { hasMoved, isAtOpening, newSession, phaseOf } from "./engine/session.ts";
export type { Step, Turn } from "./engine/turn.ts";
export { crashedStep, echo, resumeInput, takeTurn, unansweredAt } from "./engine/turn.ts";
export type { TurnLimit } from "./engine/turn-limit.ts";
export {
  callWithin,
  DEFAULT_TURN_LIMIT,
  interrupted,
  NO_TURN_LIMIT,
  repeatWithin,
  TurnStopped,
} from "./engine/turn-limit.ts";
export { prompt, recap, shortcutsOf, tell, view } from "./engine/view.ts";
export { asError, stackFrames } from "./errors.ts";
export * from "./game-kit.ts";
export type { Comparison } from "./log/digest.ts";
export { compareDigest, withDigest } from "./log/digest.ts";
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
export type { FileReader, Source } from "./log/settings.ts";
export { findSource, openNewSession, openSession, Settings } from "./log/settings.ts";
export type { LogText, StoredTurn } from "./log/stored-turns.ts";
export { StoredTurns } from "./log/stored-turns.ts";
export { upgradeOptions, upgradeRecord } from "./log/upgrade.ts";
export { parseJson } from "./parse-json.ts";
export { describeMisfit, describeProblem, excerpt } from "./problem.ts";
export { sameJson } from "./same-json.ts";
export { stateJson } from "./state-json.ts";
export { firstCrash, InvariantBroken } from "./testing/first-crash.ts";
export { plainLines, plainSpan, plainText, rowsOf, type Stress, stressed } from "./text/line.ts";
export { capital } from "./text/phrases.ts";
export { printable, printableJson, printableText } from "./text/printable.ts";
