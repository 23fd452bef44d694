/** Sprites as SVG, and what the canvas must draw alike. */

import type { Paint, Shape, Sprite, TextShape } from "@ludolog/core";
import { printable } from "@ludolog/core";
import { FRAME, svg } from "../controls.ts";

export const USUAL_STROKE = 1.5;
export const SPRITE_SIDE = 24;

/** The variable of the style sheet that holds a tone's colour. */
export const variableOf = (tone: string): string => `--${tone === "heading" ? "text" : tone}`;

function colourOf(paint: Paint | undefined): string {
  if (paint === undefined) return "none";
  return paint.startsWith("#") ? paint : `var(${variableOf(paint)})`;
}

/** Left to itself, text is in the middle and as large as leaves a margin. */
export function withDefaults(shape: TextShape): Required<TextShape> {
  const text = printable(String(shape.text));
  const middle = SPRITE_SIDE / 2;
  const {
    fill = "heading",
    size = Math.min(15, 30 / [...text].length),
    x = middle,
    y = middle,
  } = shape;
  return { text, fill, size, x, y };
}

/** How far below the middle of a capital its baseline is, as a share of the type's size. */
export const BASELINE = 0.36;

function shapeElement(shape: Shape): SVGElement {
  if ("text" in shape) {
    const { text, fill, size, x, y } = withDefaults(shape);
    const made = svg("text", {
      x,
      y: y + size * BASELINE,
      "font-size": size,
      "text-anchor": "middle",
    });
    made.style.fill = colourOf(fill);
    made.append(text);
    return made;
  }
  const made = svg("path", { d: shape.path, "stroke-width": shape.width ?? USUAL_STROKE });
  made.style.fill = colourOf(shape.fill);
  made.style.stroke = colourOf(shape.stroke);
  return made;
}

export function spriteElement(sprite: Sprite): SVGElement {
  const made = svg("svg", { ...FRAME, class: "sprite" });
  made.append(...sprite.map(shapeElement));
  return made;
}
