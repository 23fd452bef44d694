import { crashIn, helpInPage, type Input, isInput } from "@ludolog/core";
import { titleOf } from "../display.ts";
import type { Announcement } from "./banner.ts";
import type { Action } from "./controls.ts";
import { closeDialog, isDialogOpen } from "./dialogs/dialog.ts";
import { showLookBack } from "./dialogs/look-back.ts";
import { showHelp, showMenu } from "./dialogs/menu.ts";
import { share } from "./dialogs/share.ts";
import { downloadLog } from "./download.ts";
import { GameView } from "./game-view.ts";
import { headerElement } from "./header.ts";
import { browserJournal, TAKEN } from "./layers/journal.ts";
import { failed, LiveSession, type StopReason } from "./live-session.ts";
import type { PastTurn } from "./logs.ts";
import { turnsBefore } from "./logs.ts";
import type { OpenedSession } from "./open-session.ts";
import type { Navigation, Site } from "./site.ts";
import { pausedTurnOf } from "./storage/paused-turn.ts";

/** The session that the tab is showing, from its opening until another takes its place. */
export class ShownSession {
  readonly openedSession: OpenedSession;
  readonly header: HTMLElement;
  readonly view: GameView;
  private readonly site: Site;
  private readonly navigation: Navigation;
  private readonly live = new LiveSession();
  private readonly closed = new AbortController();
  private hasStopped = false;
  private closing: Promise<string> | undefined;
  private toldFault: string | undefined;
  private isFaultLogged: boolean;

  constructor(site: Site, navigation: Navigation, openedSession: OpenedSession) {
    this.site = site;
    this.navigation = navigation;
    this.openedSession = openedSession;
    const { session, recent, log } = openedSession;
    this.isFaultLogged = recent.some(isDrawingCrash);
    const newGame = (): void => navigation.startNew(session.game);
    this.header = headerElement(titleOf(session), navigation, {
      icon: session.game.page?.icon,
      hasOtherGames: site.games.length > 1,
      actions: {
        help: { label: "Help", run: () => showHelp(session) },
        again: { label: "New game", run: newGame },
        share: { label: "Share", run: () => share(site, openedSession) },
        download: { label: "Download log", run: () => this.download() },
        menu: { label: "Menu", run: () => this.showMenu() },
      },
    });
    this.view = new GameView(session, {
      send: (line) => this.live.send(line),
      startNew: newGame,
      onLayout: (hasBoard) => this.header.classList.toggle("has-board", hasBoard),
      onFault: (fault, input) => this.onDrawingFault(fault, input),
      images: site.data.images,
      pausedTurn: pausedTurnOf(log.summary.id),
      turnsBefore: (turn) => turnsBefore(log.text, turn, site.games),
      until: this.closed.signal,
    });
    // Before it is on the page, so that a screen reader doesn't read it all again.
    this.view.restore(recent);
  }

  get id(): string {
    return this.openedSession.log.summary.id;
  }

  /** Call it once the view is on the page. */
  start(isFirstVisit: boolean): void {
    const { site, view, openedSession } = this;
    // Putting it there has cleared the notices.
    this.toldFault = undefined;
    if (openedSession.startingPoint === undefined || openedSession.froze) {
      this.onStop({ type: openedSession.froze ? "froze" : "finished" });
      return;
    }
    const [howTo] = isFirstVisit ? helpInPage(view.session) : [];
    view.parts.introduce(howTo);
    view.parts.focus(view.session);
    this.live.start(openedSession.startingPoint, {
      journal: browserJournal(site.sessions, openedSession.log),
      records: site.records,
      front: {
        show: (steps) => view.show(steps),
        isCovered: () => isDialogOpen() || view.isPaused,
      },
      onStop: (stop) => this.onStop(stop),
    });
  }

  /** Another tab has the session. The next turn would find that out, but the player needn't wait. */
  async giveUp(): Promise<void> {
    if (this.hasStopped) return;
    await this.live.stop();
    this.onStop(failed(TAKEN));
  }

  /** Gives the id under which all its turns are then to be found. */
  close(): Promise<string> {
    this.closed.abort();
    this.closing ??= this.live
      .stop()
      .then(() => this.site.sessions.putAway(this.openedSession.log));
    return this.closing;
  }

  download(): void {
    const { log } = this.openedSession;
    downloadLog(log.summary, log.text);
  }

  private showMenu(): void {
    const { site, navigation, view, header } = this;
    const openLog = (): void => {
      closeDialog();
      header.querySelector("input")?.click();
    };
    const readAll = (): void => {
      closeDialog();
      view.parts.transcript.setOpen(true);
    };
    void showMenu(site, navigation, {
      session: view.session,
      id: this.id,
      press: this.hasStopped ? undefined : (command) => view.command(command),
      aboutSession: [
        view.parts.hasBoard
          ? { label: "Transcript", run: readAll }
          : { label: "Help", run: () => showHelp(view.session) },
        { label: "Look back", run: () => this.lookBack() },
      ],
      aboutLog: view.parts.hasBoard
        ? [
            { label: "Download log", run: () => this.download() },
            { label: "Open log", run: openLog },
          ]
        : [],
    });
  }

  private lookBack(): void {
    const { log, session } = this.openedSession;
    showLookBack(this.site, session.game, log.text, (turn) => this.navigation.fork(turn));
  }

  /** The log gets the crash once. After that the player can play on, or undo, without the drawing. */
  private onDrawingFault(fault: Error, input: Input): void {
    const text = `The game can't be drawn: ${fault}. Typing still works.`;
    if (text !== this.toldFault) this.site.notices.show("fault", { tone: "bad", text });
    this.toldFault = text;
    if (!this.isFaultLogged) this.live.send(input);
    this.isFaultLogged = true;
  }

  private onStop(stop: StopReason): void {
    this.hasStopped = true;
    this.view.end(this.stopNoticeOf(stop), stop.type === "finished");
  }

  private stopNoticeOf(stop: StopReason): Announcement {
    const { navigation, openedSession } = this;
    const playOn: Action = {
      label: "Play on",
      run: () => navigation.resume(this.id),
    };
    const newGame: Action = {
      label: "Play again",
      run: () => navigation.startNew(openedSession.session.game),
    };
    const lookBack: Action = { label: "Look back", run: () => this.lookBack() };
    const getLog: Action = { label: "Get the log", run: () => this.download() };
    switch (stop.type) {
      case "finished":
        return { text: "The game is over.", actions: [newGame, lookBack] };
      case "left":
        return {
          text: "You have left the game.",
          actions: [playOn, { ...newGame, label: "Start afresh" }],
        };
      case "crashed":
        return {
          text: "The game crashed. Its author can find out why from the log.",
          actions: [getLog, playOn, lookBack],
        };
      case "froze":
        return {
          text: "The game froze in its last turn. Its author can find out why from the log.",
          actions: [getLog, playOn, lookBack],
        };
      case "failed":
        return { text: stop.message, actions: [{ ...playOn, label: "Play here" }, getLog] };
    }
  }
}

function isDrawingCrash({ input, events }: PastTurn): boolean {
  return (isInput("tile", input) || isInput("window", input)) && crashIn(events) !== undefined;
}
