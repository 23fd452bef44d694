import { asError, type Game } from "@ludolog/core";
import { Result } from "neverthrow";
import { titleOf } from "../display.ts";
import { type Address, keepInHistory, readAddress, writeAddress } from "./address.ts";
import type { Action } from "./controls.ts";
import { ignoreSecondTap } from "./controls.ts";
import { closeDialog } from "./dialogs/dialog.ts";
import { showMove } from "./dialogs/move.ts";
import { earlierQuestion } from "./earlier-list.ts";
import { hasNewEdition, moveToNewEdition } from "./edition.ts";
import { gameList } from "./game-list.ts";
import { headerElement } from "./header.ts";
import { forkAt } from "./logs.ts";
import { openLogFile } from "./open-file.ts";
import {
  isNewTo,
  type OpenedSession,
  type OpenResult,
  openBranch,
  openNew,
  openStored,
} from "./open-session.ts";
import { ShownSession } from "./shown-session.ts";
import { type Navigation, type Site, sessionsOf } from "./site.ts";
import type { Lineage } from "./storage/database.ts";
import type { EarlierSessions } from "./storage/work.ts";

/** Decides what the tab shows. It does one thing at a time, in the order that they were asked for. */
export class Tab implements Navigation {
  shown: ShownSession | undefined;
  private readonly site: Site;
  private readonly root: HTMLElement;
  /** Tells other tabs of each session that this one takes, and each database that it leaves. Firefox gives none if cookies are blocked. */
  private readonly channel = Result.fromThrowable(() => new BroadcastChannel("ludolog"))().unwrapOr(
    undefined,
  );
  private queue: Promise<void> = Promise.resolve();
  private isMakingSession = false;

  constructor(site: Site, root: HTMLElement) {
    this.site = site;
    this.root = root;
    this.channel?.addEventListener("message", ({ data }) => {
      const { shown } = this;
      if (shown && data === this.nameOnChannel(shown.id)) void shown.giveUp();
      if (data === site.work.database.name) this.followJoinedWork();
    });
  }

  /** Finds the work's sessions, which may take a question, and goes where the address says. */
  open(): void {
    this.inTurn(async () => {
      const { work, data } = this.site;
      const earlier = await work.open();
      if (earlier.length === 0) return this.followAddress();
      const decline = (): void => {
        void work.list();
        this.followAddress();
      };
      this.fill(
        data.title,
        headerElement(data.title, this),
        earlierQuestion(this, earlier, decline),
      );
    });
  }

  continueEarlier({ sessions, accept }: EarlierSessions): void {
    this.inTurn(async () => {
      await this.shown?.close();
      const { database } = this.site.work;
      const before = database.name;
      const isAccepted = await accept();
      if (database.name !== before) this.channel?.postMessage(before);
      const [latest] = sessions;
      await this.goTo(isAccepted ? { game: latest.game, seed: latest.seed } : {});
      if (!isAccepted)
        this.complain("Those sessions can't be brought here now. The menu still offers them.");
    });
  }

  followAddress(): void {
    this.inTurn(async () => {
      const place = readAddress();
      await this.goTo(place.unwrapOr({}));
      if (place.isErr()) this.complain(`The seed in the address ${place.error}.`);
    });
  }

  showMenu(): void {
    this.inTurn(async () => {
      keepInHistory();
      await this.listGames();
    });
  }

  play({ about }: Game): void {
    this.inTurn(async () => {
      this.leaveMenu();
      await this.goTo({ game: about.name }, true);
    });
  }

  startNew(game: Game, seed?: number): void {
    this.makeSession(async () => this.enter(await openNew(this.site, game, seed)));
  }

  resume(id: string): void {
    this.inTurn(async () => {
      this.leaveMenu();
      await this.enterStored(id);
    });
  }

  fork(turn: number): void {
    const log = this.shown?.openedSession.log;
    if (log) this.makeSession(() => this.enterFork(log.text, turn, log.summary));
  }

  openFile(file: File): void {
    this.inTurn(async () => {
      const opened = await openLogFile(this.site, file);
      if (opened.isOk()) {
        const { openedSession, cutLine } = opened.value;
        await this.show(openedSession);
        if (cutLine !== undefined)
          this.complain(`Line ${cutLine} of the log was cut short, and is left out.`);
        return;
      }
      const { message, sound } = opened.error;
      const actions = sound && [
        {
          label: `Play on from turn ${sound.turn}`,
          run: () =>
            this.makeSession(() => this.enterFork(sound.text, sound.turn, { beganHere: false })),
        },
      ];
      this.complain(message, actions);
    });
  }

  delete(id: string): Promise<void> {
    return this.inTurn(async () => {
      const isShown = id === this.shown?.id;
      if (isShown) await this.shown?.close();
      await this.site.sessions.delete(id);
      this.channel?.postMessage(this.nameOnChannel(id));
      const game = this.shown?.openedSession.session.game;
      if (isShown && game) await this.enter(await openNew(this.site, game, undefined));
    });
  }

  /** Another tab has moved this work's sessions, so turns that were stored here would be lost. */
  private followJoinedWork(): void {
    this.inTurn(async () => {
      await this.shown?.giveUp();
      await this.site.work.open();
    });
  }

  /** Two works may each have a copy of one old session. */
  private nameOnChannel(session: string): string {
    return `${this.site.work.database.name} ${session}`;
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    this.queue = this.queue
      .then(work)
      .catch((thrown) => this.complain(`That didn't work: ${asError(thrown)}`));
    return this.queue;
  }

  /** Asking twice, as a double tap does, makes one. */
  private makeSession(work: () => Promise<void>): void {
    if (this.isMakingSession) return;
    this.isMakingSession = true;
    void this.inTurn(work).then(() => {
      this.isMakingSession = false;
    });
  }

  private leaveMenu(): void {
    if (this.shown === undefined && this.site.games.length > 1) keepInHistory();
  }

  /** Goes on with the latest session that fits the place, or else starts one. */
  private async goTo(place: Address, wantsUnfinished = false): Promise<void> {
    const { games } = this.site;
    const game =
      games.length === 1 ? games[0] : games.find(({ about }) => about.name === place.game);
    if (game === undefined && place.isMenu) return this.listGames();
    const fitting = (await sessionsOf(this.site)).filter(
      (session) =>
        (game === undefined || session.game === game.about.name) &&
        (place.seed ?? session.seed) === session.seed,
    );
    const latest = fitting.find(({ id }) => id === place.session) ?? fitting[0];
    if (latest && !(wantsUnfinished && latest.isFinished)) return this.enterStored(latest.id, game);
    return game ? this.enter(await openNew(this.site, game, place.seed)) : this.listGames();
  }

  private async listGames(): Promise<void> {
    const { site } = this;
    await this.shown?.close();
    this.shown = undefined;
    this.fill(
      site.data.title,
      headerElement(site.data.title, this),
      await gameList(site, this, await sessionsOf(site)),
    );
    writeAddress({ isMenu: true });
  }

  private async enterStored(wanted: string, game?: Game): Promise<void> {
    const id = wanted === this.shown?.id ? await this.shown.close() : wanted;
    const opened = await openStored(this.site, id);
    this.channel?.postMessage(this.nameOnChannel(id));
    return this.enter(opened, game && [{ label: "New game", run: () => this.startNew(game) }]);
  }

  private async enterFork(
    text: string,
    turn: number,
    { beganHere, isFromSave }: Lineage,
  ): Promise<void> {
    const branch = forkAt(text, turn, this.site.games);
    if (branch.isErr()) return this.complain(`Play can't go on from there: ${branch.error}.`);
    await this.enter(
      await openBranch(this.site, branch.value, { beganHere, isFromSave, forkedAt: turn }),
    );
  }

  private async enter(opened: OpenResult, instead?: readonly Action[]): Promise<void> {
    if (opened.isOk()) return this.show(opened.value);
    // The tab is never left blank.
    if (this.shown === undefined) await this.listGames();
    this.complain(opened.error, instead);
  }

  private async show(openedSession: OpenedSession): Promise<void> {
    const { site } = this;
    await this.shown?.close();
    const isFirstVisit = await isNewTo(site, openedSession);
    const shown = new ShownSession(site, this, openedSession);
    this.shown = shown;
    this.fill(titleOf(openedSession.session), shown.header, shown.view.parts.element);
    const { id, game } = openedSession.log.summary;
    writeAddress({ game: site.games.length > 1 ? game : undefined, session: id });
    shown.start(isFirstVisit);
    if (!hasNewEdition(site, openedSession)) return;
    site.notices.show("edition", {
      tone: "accent",
      text: "This game has changed since your session began.",
      actions: [
        {
          label: "Move to the new version",
          run: () => this.inTurn(() => this.offerMove(shown)),
        },
      ],
    });
  }

  private async offerMove({ openedSession, view }: ShownSession): Promise<void> {
    const { site } = this;
    const move = await moveToNewEdition(site, openedSession);
    if (move.isErr()) return this.complain(`The session can't be moved: ${move.error}.`);
    showMove(view.session, move.value, () =>
      this.makeSession(async () =>
        this.enter(await openBranch(site, move.value, { beganHere: true })),
      ),
    );
  }

  private fill(title: string, header: HTMLElement, main: HTMLElement): void {
    const { notices } = this.site;
    closeDialog();
    notices.clear("fault");
    notices.clear("edition");
    document.title = title;

    if (this.root.querySelector("main")) ignoreSecondTap(this.root);
    this.root.replaceChildren(header, notices.element, main);
  }

  private complain(text: string, actions: readonly Action[] = []): void {
    closeDialog();
    this.site.notices.show("fault", { tone: "bad", text, actions });
  }
}
