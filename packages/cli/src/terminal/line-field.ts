import type { KeyPress } from "./full-screen.ts";

export type LineEdit =
  { readonly type: "editing" | "entered"; readonly text: string } | { readonly type: "cancelled" };

/** What a key does to the one-line field at the foot of a full screen. */
export function editLine(text: string, key: KeyPress): LineEdit {
  switch (key.name) {
    case "return":
    case "enter":
      return { type: "entered", text };
    case "escape":
      return { type: "cancelled" };
    case "backspace":
      return { type: "editing", text: [...text].slice(0, -1).join("") };
    default:
      return { type: "editing", text: text + (key.text ?? "") };
  }
}
