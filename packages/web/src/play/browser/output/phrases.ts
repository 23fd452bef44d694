/** Text that can be tapped. It is marked as it is shown, since a live region mustn't change later. */

import type { Phrase, Session } from "@ludolog/core";
import { element } from "../../../page/dom.ts";
import { awaitsMove } from "../../display.ts";
import { withAttributes } from "../controls.ts";

export function phrasesOf(session: Session): readonly Phrase[] {
  const { game, state, context } = session;
  return awaitsMove(session) ? (game.page?.phrases?.(state, context) ?? []) : [];
}

const keyOf = (text: string): string => text.toLowerCase();

/** Only letters that have case are taken to be part of a word, since other scripts may have no spaces. */
const CASED = String.raw`[\p{Lu}\p{Ll}]`;

function patternOf(text: string): string {
  const start = new RegExp(`^${CASED}`, "u").test(text) ? `(?<!${CASED})` : "";
  const end = new RegExp(`${CASED}$`, "u").test(text) ? `(?!${CASED})` : "";
  return start + text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&") + end;
}

export function markPhrases(root: HTMLElement, phrases: readonly Phrase[]): void {
  const shown = keyOf(root.textContent ?? "");
  const texts = phrases
    .map(({ text }) => text)
    .filter((text) => text !== "" && shown.includes(keyOf(text)))
    .sort((one, other) => other.length - one.length);
  if (texts.length === 0) return;
  const pattern = new RegExp(`(${texts.map(patternOf).join("|")})`, "iu");
  for (const holder of root.querySelectorAll(".row, .row :not(.heading)")) {
    for (const node of [...holder.childNodes]) {
      if (!(node instanceof Text) || !pattern.test(node.data)) continue;
      // The matches are at the odd places.
      const pieces = node.data.split(pattern);
      const made = new DocumentFragment();
      for (const [at, piece] of pieces.entries())
        made.append(at % 2 === 1 ? phraseElement(piece) : piece);
      node.replaceWith(made);
    }
  }
}

// No tab stop: a keyboard types what a tap would. Nor a <button>, which can't wrap with its line.
const phraseElement = (text: string): HTMLElement =>
  withAttributes(element("span", "phrase", [text]), { role: "button", tabindex: -1 });

/** Leaves tappable only the marks that are still phrases. */
export function keepPhrases(root: HTMLElement, phrases: readonly Phrase[]): void {
  const keys = new Set(phrases.map(({ text }) => keyOf(text)));
  for (const mark of root.querySelectorAll(".phrase")) {
    if (keys.has(keyOf(mark.textContent ?? ""))) mark.setAttribute("role", "button");
    else mark.removeAttribute("role");
  }
}

export function phraseAt(
  target: EventTarget | null,
  phrases: readonly Phrase[],
): Phrase | undefined {
  if (!(target instanceof HTMLElement && target.matches(".phrase"))) return undefined;
  return phrases.find(({ text }) => keyOf(text) === keyOf(target.textContent ?? ""));
}
