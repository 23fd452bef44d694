import type { Button } from "@ludolog/core";
import {
  helpInPage,
  otherCommandsOf,
  printable,
  readValue,
  type Session,
  seedValue,
} from "@ludolog/core";
import { linesElement } from "../../../look/lines.ts";
import { element } from "../../../page/dom.ts";
import { type Action, button, withAttributes } from "../controls.ts";
import { earlierList } from "../earlier-list.ts";
import { sessionList } from "../session-list.ts";
import { type Navigation, type Site, sessionsOf } from "../site.ts";
import { changeTextSize } from "../text-size.ts";
import { buttonRow, closeDialog, section, showDialog } from "./dialog.ts";
import { recordsSection } from "./records.ts";

export interface MenuSubject {
  readonly session: Session;
  readonly id: string;
  /** Absent once play has stopped. */
  readonly press: ((command: Button) => void) | undefined;
  readonly aboutSession: readonly Action[];
  /** Those that aren't in the header. */
  readonly aboutLog: readonly Action[];
}

export function showHelp(session: Session): void {
  const paragraphs = helpInPage(session).map((text) => element("p", "", [printable(text)]));
  const keeping =
    "Every move is kept in this browser as you go, unless the page says that it can't be.";
  showDialog("How to play", [...paragraphs, element("p", "dim", [keeping])], "help");
}

export async function showMenu(
  site: Site,
  navigation: Navigation,
  subject: MenuSubject,
): Promise<void> {
  const { session, id, press, aboutSession, aboutLog } = subject;
  const { game, seed } = session;
  const commandButton = (command: Button): HTMLElement => {
    const run = (): void => {
      closeDialog();
      press?.(command);
    };
    const made = button({ label: command.label ?? command.input, run });
    made.disabled = command.disabled ?? false;
    return made;
  };
  const commands = press ? otherCommandsOf(session).map(commandButton) : [];
  const earlier = await site.work.findEarlier();
  const licences = (): void =>
    void showDialog("Licences", [element("pre", "", [site.data.licences])]);
  showDialog("Menu", [
    section("This game", [
      element("div", "words", [...aboutSession.map((action) => button(action)), ...commands]),
    ]),
    section("Text size", [
      buttonRow([
        { label: "Smaller text", repeats: true, run: () => changeTextSize(-1) },
        { label: "Larger text", repeats: true, run: () => changeTextSize(1) },
      ]),
      linesElement(["The game's text is this size."]),
    ]),
    ...(aboutLog.length > 0 ? [section("Log", [buttonRow(aboutLog)])] : []),
    ...(await recordsSection(site, navigation, game)),
    await sessionList(site, navigation, await sessionsOf(site), id),
    ...(earlier.length > 0 ? [earlierList(navigation, earlier)] : []),
    section("Start from a seed", [
      seedChooser(seed, (chosen) => navigation.startNew(game, chosen)),
    ]),
    button({ label: "Licences", run: licences }, "link"),
  ]);
}

function seedChooser(current: number, start: (seed: number | undefined) => void): HTMLElement {
  const field = withAttributes(element("input", ""), {
    type: "text",
    inputmode: "numeric",
    placeholder: `This game's is ${current}`,
    "aria-label": "Seed",
    autocomplete: "off",
  });
  const fault = withAttributes(element("p", "bad"), { role: "alert" });
  const run = (): void => {
    const typed = field.value.trim();
    if (typed === "") start(undefined);
    else
      readValue(seedValue, typed).match(start, (reason) =>
        fault.replaceChildren(`A seed ${reason}.`),
      );
  };
  field.addEventListener("keydown", (press) => {
    if (press.key !== "Enter") return;
    press.preventDefault();
    run();
  });
  return element("div", "", [
    element("div", "entry", [field, button({ label: "Start", run })]),
    fault,
  ]);
}
