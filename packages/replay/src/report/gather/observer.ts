import {
  crashIn,
  isInput,
  isSessionEvent,
  noteAmong,
  ownAmong,
  PRIVATE_ANSWER,
  phaseOf,
  type Session,
  type TurnLimit,
} from "@ludolog/core";
import type { SeenTurn, SessionListener, SessionStart } from "../read/sessions.ts";
import type { Exchange, Retried, SessionResult } from "../report.ts";
import { Course } from "./course.ts";
import { addDeadEnds, standingAt } from "./dead-ends.ts";
import { exchangeOf, inputOf, replyTo } from "./exchanges.ts";
import type { Findings } from "./findings.ts";
import { type CommandWriter, Locator, TURNS_A_SCENE } from "./locator.ts";
import { asksForHelp, failureIn, stateAt } from "./meaning.ts";
import { Retry } from "./retry.ts";
import type { SessionTally } from "./session-tally.ts";

export interface ObserverSettings {
  readonly findings: Findings;
  readonly limit: TurnLimit;
  /** For the game's solver; 0 leaves it unasked. */
  readonly effort: number;
  /** Opens a session like this one on the file given with `-f`. */
  readonly onTodaysFile: ((opened: Session) => Session | undefined) | undefined;
  readonly command: CommandWriter;
}

const TURNS_BEFORE_A_NOTE = 2;

/** Follows one log, or one session of a transcript, and adds to its tally and the findings. */
export class Observer implements SessionListener {
  private readonly start: SessionStart;
  private readonly tally: SessionTally;
  private readonly isOnFile: boolean;
  private readonly shared: ObserverSettings;
  private readonly course: Course | undefined;
  private readonly retry: Retry | undefined;
  private readonly locator: Locator;
  private readonly recent: SeenTurn[] = [];
  /** Of the notes that no line has followed yet. */
  private sequels: Exchange[][] = [];
  private last: SeenTurn | undefined;
  /** The tally's number for the last typed line, and the time of that line or of the resume. */
  private line = 0;
  private since = 0;
  private hasWon = false;
  private hasCrashed = false;
  private isCrashLast = false;

  constructor(
    start: SessionStart,
    tally: SessionTally,
    isOnFile: boolean,
    shared: ObserverSettings,
  ) {
    this.start = start;
    this.tally = tally;
    this.isOnFile = isOnFile;
    this.shared = shared;
    this.locator = new Locator(start, tally.number, shared.command);
    const { opened } = start;
    this.course = shared.effort > 0 && opened.game.survey?.canWin ? new Course(opened) : undefined;
    this.retry = shared.onTodaysFile && new Retry(opened);
  }

  add(turn: SeenTurn): void {
    const { input, events, state, at } = turn;
    this.meet(turn);
    this.hasWon ||= this.start.opened.game.survey?.ending?.(state) === "won";
    const settle = typeof input === "string" ? this.addTyped(turn, input) : undefined;
    if (isInput("start", input)) this.recent.push(turn);
    if (isInput("start", input) || isInput("resume", input)) this.since = at ?? 0;
    const crash = crashIn(events);
    if (crash !== undefined) this.addCrash(turn, crash);
    this.course?.add(turn);
    this.retry?.add(turn, settle);
    this.last = turn;
  }

  end(isWhole: boolean): void {
    const { last, tally, shared, isOnFile } = this;
    if (last === undefined) return;
    const { opened } = this.start;
    const { effort, limit, findings } = shared;
    const checks = this.course?.judge(effort, limit) ?? [];
    for (const { type } of checks) tally.checks.add(type);
    const deadEnds = addDeadEnds(checks, opened, this.locator, findings);
    const today = shared.onTodaysFile?.(opened);
    const reached = today && this.retry?.run(today, limit, new Set(deadEnds.keys()));
    for (const [turn, session] of reached ?? [])
      deadEnds.get(turn)?.(standingAt(session, effort, limit));
    tally.isOnFile ||= isOnFile;
    if (last.at !== undefined) tally.milliseconds ??= 0;
    tally.ended({
      at: last.at ?? 0,
      outcome: this.outcome(last, isWhole),
      place: this.locator.placeOf(last.state),
      placeId: isOnFile ? opened.game.survey?.place?.(last.state, opened.context) : undefined,
      giveUp: () => this.addGiveUp(last),
    });
  }

  private meet({ events, state }: SeenTurn): void {
    if (!this.isOnFile) return;
    const { eventTypes, met } = this.tally;
    const { game, context } = this.start.opened;
    for (const fact of events) {
      if (isSessionEvent(fact)) continue;
      eventTypes.add(fact.type);
      for (const id of game.survey?.met?.(fact, context) ?? []) met.add(id);
    }
    const place = game.survey?.place?.(state, context);
    if (place !== undefined) met.add(place);
  }

  private addTyped(turn: SeenTurn, input: string): ((verdict: Retried) => void) | undefined {
    const { tally, recent } = this;
    const { findings } = this.shared;
    const { game } = this.start.opened;
    const { events, state, at } = turn;
    this.line = tally.typed(this.line, input, at, (at ?? 0) - this.since);
    this.since = at ?? 0;

    const text = noteAmong(events);
    if (text !== undefined) return void this.addNote(turn, text);
    if (events[0]?.type === "session.Left") return undefined;
    this.isCrashLast = false;
    if (this.sequels.length > 0) {
      for (const sequel of this.sequels) sequel.push(exchangeOf(turn));
      this.sequels = [];
    }
    if (recent.push(turn) > TURNS_A_SCENE) recent.shift();

    if (asksForHelp(game, events) && this.isNews("hint")) {
      findings.hints.add(this.locator.placeOf(state), tally.number);
    }
    return this.addFailure(turn, input);
  }

  private addFailure(turn: SeenTurn, input: string): ((verdict: Retried) => void) | undefined {
    const { opened } = this.start;
    const { game, context } = opened;
    const failure = failureIn(opened, turn.events);
    if (failure === undefined || [PRIVATE_ANSWER, ""].includes(input.trim())) return undefined;
    if (!this.isNews(failure.kind)) return undefined;
    const state = stateAt(opened, turn, failure);
    const events = ownAmong(turn.events.slice(0, failure.index + 1));
    const lack = events.length > 0 ? game.survey?.lack?.(events, state, context) : undefined;
    return this.shared.findings.addFailure(
      failure.kind,
      input,
      lack,
      this.locator.sighting(this.recent.slice(-2), state),
      () => ({
        reply: replyTo(turn, failure),
        example: this.locator.spotOf(turn),
      }),
    );
  }

  private addNote(turn: SeenTurn, text: string): void {
    if (!this.isNews("note")) return;
    const after: Exchange[] = [];
    this.sequels.push(after);
    const place = this.locator.placeOf(turn.state);
    const spot = this.locator.spotOf(turn);
    this.shared.findings.notes.push({
      text,
      place,
      spot,
      before: this.recent.slice(-TURNS_BEFORE_A_NOTE).map(exchangeOf),
      after,
    });
  }

  private addCrash(turn: SeenTurn, message: string): void {
    const { file, type } = this.start;
    const { findings, command } = this.shared;
    const shrink = type === "log" && !this.hasCrashed ? command(["shrink", file]) : null;
    this.hasCrashed = true;
    this.isCrashLast = true;
    if (!this.isNews(message)) return;
    const crash = { message, input: inputOf(turn), example: this.locator.spotOf(turn), shrink };
    findings.addCrash(
      crash,
      this.locator.sighting([...new Set([...this.recent, turn])], turn.state),
    );
  }

  private addGiveUp({ state }: SeenTurn): void {
    const last = this.recent.at(-1);
    if (last)
      this.shared.findings.addGiveUp(inputOf(last), this.locator.sighting(this.recent, state));
  }

  private outcome({ state }: SeenTurn, isWhole: boolean): SessionResult {
    const { game } = this.start.opened;
    if (this.hasWon) return "won";
    if (this.isCrashLast) return "crashed";
    if (!isWhole) return "damaged";
    const isOver = ["finished", "ended"].includes(phaseOf({ game, state }));
    return game.survey?.ending?.(state) ?? (isOver ? "finished" : "left");
  }

  private isNews(finding: string): boolean {
    return this.tally.isNews(`${this.line} ${finding}`);
  }
}
