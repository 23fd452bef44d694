import { type Game, type Pad, questionIn, type Session } from "@ludolog/core";
import type { CommandBox } from "./command-box.ts";
import { isDialogOpen } from "./dialogs/dialog.ts";
import type { Hold } from "./stage/pads.ts";

export interface KeyTarget {
  session(): Session;
  send(input: string): void;
  readonly box: CommandBox;
  /** What has the focus while a full-screen game is played. */
  readonly screen: HTMLElement;
  readonly holds: ReadonlyMap<Pad, Hold>;
}

function namedInput({ screen }: Game, key: string): string | undefined {
  const inputs = new Map(Object.entries({ ...screen?.arrows, ...screen?.keys }));
  return inputs.get(key === " " ? "space" : key.toLowerCase().replace("arrow", ""));
}

/** Typing goes to the box from anywhere, except that a full-screen game takes each key at once. */
export function listenToKeys(target: KeyTarget, signal: AbortSignal): void {
  const releaseAll = (by?: string): void => {
    for (const hold of target.holds.values()) hold.release(by);
  };
  addEventListener("keydown", (press) => onKey(press, target), { signal });
  addEventListener("keyup", ({ code }) => releaseAll(code), { signal });
  addEventListener("blur", () => releaseAll(), { signal });
  signal.addEventListener("abort", () => releaseAll());
}

function onKey(press: KeyboardEvent, { session, send, box, screen, holds }: KeyTarget): void {
  const isShortcut =
    (press.ctrlKey || press.metaKey || press.altKey) && !press.getModifierState("AltGraph");
  if (isShortcut || isDialogOpen() || session().awaited.type === "nothing") return;
  const { game, awaited } = session();
  const { key, target } = press;
  const takesKeys = game.screen !== undefined && questionIn(awaited) === undefined;
  if (target === box.field) {
    if (takesKeys && key === "Escape") screen.focus();
    return;
  }
  const isOnControl = target instanceof HTMLButtonElement || target instanceof HTMLInputElement;
  if (isOnControl && (key === "Enter" || key === " ")) return;
  // Tab must always lead out of the game.
  if (key === "Tab" && (press.shiftKey || target !== screen)) return;
  const isCharacter = [...key].length === 1;
  if (!takesKeys || key === ":") {
    if (isCharacter && key !== " ") box.field.focus();
    return;
  }
  const input =
    isCharacter && key !== " " ? key : (namedInput(game, key) ?? (isCharacter ? key : undefined));
  if (input === undefined) return;
  press.preventDefault();
  const [, hold] =
    [...holds].find(([pad]) => Object.values(pad.inputs).includes(input.toLowerCase())) ?? [];
  if (hold === undefined) send(input);
  else if (!press.repeat) hold.press(press.code, input);
}
