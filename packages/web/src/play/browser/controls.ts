import type { Paint, Sprite } from "@ludolog/core";
import { element } from "../../page/dom.ts";

export interface Action {
  readonly label: string;
  run(): void;
}

export function button({ label, run }: Action, className = ""): HTMLButtonElement {
  const made = element("button", className, [label]);
  made.type = "button";
  made.addEventListener("click", () => run());
  return made;
}

/** A button with a sign. Where room is short, the style sheet leaves its label to screen readers. */
export function signButton(sign: Sign, action: Action, className = ""): HTMLButtonElement {
  const made = button(action, `signed ${className}`);
  made.title = action.label;
  made.replaceChildren(signElement(sign), element("span", "label", [action.label]));
  return made;
}

export function withAttributes<Made extends Element>(
  made: Made,
  attributes: Readonly<Record<string, string | number>>,
): Made {
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}

const SIGNS = {
  games: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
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

const svg = (tag: string, attributes: Readonly<Record<string, string | number>>): SVGElement =>
  withAttributes(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);

const FRAME = {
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

export const USUAL_STROKE = 1.5;

/** The variable of the style sheet that holds a tone's colour. */
export const variableOf = (tone: string): string => `--${tone === "heading" ? "text" : tone}`;

function colourOf(paint: Paint | undefined): string {
  if (paint === undefined) return "none";
  return paint.startsWith("#") ? paint : `var(${variableOf(paint)})`;
}

export function spriteElement(sprite: Sprite): SVGElement {
  const made = svg("svg", { ...FRAME, class: "sprite" });
  for (const { path, fill, stroke, width = USUAL_STROKE } of sprite) {
    const shape = svg("path", { d: path, "stroke-width": width });
    shape.style.fill = colourOf(fill);
    shape.style.stroke = colourOf(stroke);
    made.append(shape);
  }
  return made;
}
