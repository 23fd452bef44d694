import type { Paint, PathShape, Sprite, TextShape } from "@ludolog/core";
import { BASELINE, SPRITE_SIDE, USUAL_STROKE, variableOf, withDefaults } from "./sprites.ts";

/** Paints sprites on a canvas for one frame, in the colours that the page has at that moment. */
export class SpritePainter {
  private readonly canvas: CanvasRenderingContext2D;
  private readonly style: CSSStyleDeclaration;
  private readonly paths = new Map<string, Path2D>();

  constructor(canvas: CanvasRenderingContext2D) {
    this.canvas = canvas;
    this.style = getComputedStyle(canvas.canvas);
    canvas.lineCap = "round";
    canvas.lineJoin = "round";
  }

  colourOf(paint: Paint | "page"): string {
    return paint.startsWith("#") ? paint : this.style.getPropertyValue(variableOf(paint));
  }

  /** In a square at `x` and `y`, turned about its middle. */
  paint(sprite: Sprite, x: number, y: number, side: number, angle = 0): void {
    if (sprite.length === 0) return;
    const { canvas } = this;
    const scale = side / SPRITE_SIDE;
    canvas.setTransform(scale, 0, 0, scale, x + side / 2, y + side / 2);
    canvas.rotate(angle);
    canvas.translate(-SPRITE_SIDE / 2, -SPRITE_SIDE / 2);
    for (const shape of sprite) {
      if ("text" in shape) this.write(withDefaults(shape));
      else this.trace(shape);
    }
    canvas.resetTransform();
  }

  private write({ text, fill, size, x, y }: Required<TextShape>): void {
    const { canvas } = this;
    canvas.font = `700 ${size}px ${this.style.fontFamily}`;
    canvas.textAlign = "center";
    canvas.fillStyle = this.colourOf(fill);
    canvas.fillText(text, x, y + size * BASELINE);
  }

  private trace({ path, fill, stroke, width = USUAL_STROKE }: PathShape): void {
    const { canvas } = this;
    const outline = this.paths.get(path) ?? new Path2D(path);
    this.paths.set(path, outline);
    if (fill) {
      canvas.fillStyle = this.colourOf(fill);
      canvas.fill(outline);
    }
    if (stroke) {
      canvas.strokeStyle = this.colourOf(stroke);
      canvas.lineWidth = width;
      canvas.stroke(outline);
    }
  }
}
