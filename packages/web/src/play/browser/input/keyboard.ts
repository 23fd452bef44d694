import type { Game, Pad, Session } from "@ludolog/core";
import { questionIn } from "@ludolog/core";
import { isDialogOpen } from "../dialogs/dialog.ts";
import type { CommandBox } from "./command-box.ts";
import type { Hold } from "./pads.ts";

export interface KeyTarget {
  session(): Session;
  send(input: string): void;
  /** Offers a key to the page itself, which says whether it had a use for it. */
  usesKey(key: string): boolean;
  readonly box: CommandBox;
  /** What has the focus while a full-screen game is played. */
  readonly screen: HTMLElement;
  readonly holds: ReadonlyMap<Pad, Hold>;
}

export const hasTouchScreen = (): boolean => matchMedia("(pointer: coarse)").matches;

function namedInput({ screen }: Game, key: string): string | undefined {
  const inputs = new Map(Object.entries({ ...screen?.arrows, ...screen?.keys }));
  return inputs.get(key === " " ? "space" : key.toLowerCase().replace("arrow", ""));
}

/** Typing goes to the box from anywhere, but for the keys that the game takes at once. */
export function listenToKeys(target: KeyTarget, signal: AbortSignal): void {
  const releaseAll = (by?: string): void => {
    for (const hold of target.holds.values()) hold.release(by);
  };
  addEventListener("keydown", (press) => onKey(press, target), { signal });
  addEventListener("keyup", ({ code }) => releaseAll(code), { signal });
  addEventListener("blur", () => releaseAll(), { signal });
  signal.addEventListener("abort", () => releaseAll());
}

function onKey(press: KeyboardEvent, keyTarget: KeyTarget): void {
  const { session, usesKey, box, screen } = keyTarget;
  const { key, target } = press;
  const isShortcut =
    (press.ctrlKey || press.metaKey || press.altKey) && !press.getModifierState("AltGraph");
  if (isShortcut || press.defaultPrevented || press.isComposing || isDialogOpen()) return;
  const isInBox = target === box.field;
  const isOnControl = target instanceof HTMLButtonElement || target instanceof HTMLInputElement;
  const isCharacter = [...key].length === 1;
  if (isInBox ? isCharacter : isOnControl && (key === "Enter" || key === " ")) return;
  const { game, awaited } = session();
  const takesKeys = game.screen !== undefined && questionIn(awaited) === undefined;
  // A held key would run on into the next round. A full-screen game has its own holds.
  if (press.repeat && !takesKeys && !key.startsWith("Page")) return;
  if (usesKey(key)) press.preventDefault();
  else if (isInBox || awaited.type === "nothing") return;
  else if (takesKeys && key !== ":") {
    // Tab must always lead out of the game.
    if (key !== "Tab" || (!press.shiftKey && target === screen)) sendKey(press, keyTarget);
  } else if (isCharacter && key !== " ") box.focus();
}

function sendKey(press: KeyboardEvent, { session, send, holds }: KeyTarget): void {
  const { key } = press;
  const input = namedInput(session().game, key) ?? ([...key].length === 1 ? key : undefined);
  if (input === undefined) return;
  press.preventDefault();
  const [, hold] =
    [...holds].find(([pad]) => Object.values(pad.inputs).includes(input.toLowerCase())) ?? [];
  if (hold === undefined) send(input);
  else if (!press.repeat) hold.press(press.code, input);
}
