import { element } from "../../page/dom.ts";

export interface Action {
  readonly label: string;
  /** Whether the second click of a double click runs it again. */
  readonly repeats?: boolean;
  run(): void;
}

export function button({ label, repeats = false, run }: Action, className = ""): HTMLButtonElement {
  const made = element("button", className, [label]);
  made.type = "button";
  made.addEventListener("click", ({ detail }) => (repeats || detail < 2) && run());
  return made;
}

/** A button with a sign. Where room is short, the style sheet leaves its label to screen readers. */
export function signButton(sign: Sign, action: Action, className = ""): HTMLButtonElement {
  const made = button(action, `signed ${className}`);
  made.title = action.label;
  made.replaceChildren(signElement(sign), element("span", "label", [action.label]));
  return made;
}

/** For `pointerdown`, so that a press leaves a phone's keyboard open. */
export const keepFocus = (press: Event): void => press.preventDefault();

/** In milliseconds. */
const DOUBLE_TAP = 350;

/** For when something new has come under a finger. */
export function ignoreSecondTap(area: HTMLElement): void {
  if (area.isConnected) area.animate({ pointerEvents: ["none", "none"] }, DOUBLE_TAP);
}

export function withAttributes<Made extends Element>(
  made: Made,
  attributes: Readonly<Record<string, string | number>>,
): Made {
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}

const SIGNS = {
  again: "M19.5 12a7.5 7.5 0 1 1-2.4-5.5L19.5 9M19.5 4v5h-5",
  share: "M12 15V4M8 7.5 12 4l4 3.5M7.5 11H5.5v9h13v-9h-2",
  help: "M12 3a9 9 0 1 0 .01 0M9.5 9.7c0-3.3 5-3.3 5 0 0 1.7-2.5 1.7-2.5 3.6m0 3v.01",
  download: "M12 4v11m-4.5-4.5L12 15l4.5-4.5M5 19.5h14",
  open: "M3.5 18.5v-13h6l2 2.5h9v10.5z",
  menu: "M4 6.5h16M4 12h16M4 17.5h16",
  close: "m6 6 12 12M18 6 6 18",
  send: "M5 12h14m-6-6 6 6-6 6",
  earlier: "M19 12H5m6-6-6 6 6 6",
  delete: "M5 7h14M9.5 7V4.5h5V7M7 7l1 12.5h8L17 7",
  up: "m6 15 6-6 6 6",
  down: "m6 9 6 6 6-6",
  left: "m15 6-6 6 6 6",
  right: "m9 6 6 6-6 6",
} as const;

export type Sign = keyof typeof SIGNS;

export const svg = (
  tag: string,
  attributes: Readonly<Record<string, string | number>>,
): SVGElement =>
  withAttributes(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);

export const FRAME = {
  viewBox: "0 0 24 24",
  "aria-hidden": "true",
  "stroke-linecap": "round",
  "stroke-linejoin": "round",
};

export function signElement(sign: Sign): SVGElement {
  const made = svg("svg", { ...FRAME, class: "icon" });
  made.append(
    svg("path", { d: SIGNS[sign], fill: "none", stroke: "currentColor", "stroke-width": 2 }),
  );
  return made;
}
