import { expect, test } from "vitest";
import { drawGallows, MOST_PIECES } from "./gallows.ts";

const COMPLETE = ["  +----+", "  |/   |", "  |    O", "  |   /|\\", "  |   / \\", "========="];
const ink = (rows) => rows.join("").replaceAll(" ", "").length;

test.each(Array.from({ length: MOST_PIECES }, (_, index) => index + 1))(
  "each of %d pieces adds to the drawing, and the last completes it",
  (losing) => {
    expect(drawGallows(0, losing)).toEqual([]);
    for (let pieces = 1; pieces <= losing; pieces++) {
      const before = ink(drawGallows(pieces - 1, losing));
      expect(ink(drawGallows(pieces, losing))).toBeGreaterThan(before);
    }
    expect(drawGallows(losing, losing)).toEqual(COMPLETE);
  },
);
