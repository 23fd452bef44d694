import type { Line, Session } from "@ludolog/core";
import {
  asError,
  bad,
  crashIn,
  labelOf,
  noteAmong,
  plainText,
  printable,
  prompt,
  questionIn,
  rowsOf,
  tellInPage,
} from "@ludolog/core";
import { blocksOf } from "@ludolog/replay";
import { Result } from "neverthrow";
import { isLayouts } from "../../../look/layouts.ts";
import { linesElement } from "../../../look/lines.ts";
import { element } from "../../../page/dom.ts";
import { displayOrNone } from "../../display.ts";
import type { ImageUrls } from "../../publication.ts";
import { withAttributes } from "../controls.ts";
import type { PastTurn } from "../logs.ts";
import { markPhrases, phrasesOf } from "./phrases.ts";

/** Fewer rows of signs than this may be a sum or a rule, and no picture. */
const FEWEST_ROWS_OF_A_PICTURE = 3;

/** An old turn of a broken game may be past showing, and that must not hide the rest. */
function orFailure(lines: () => readonly Line[]): readonly Line[] {
  return Result.fromThrowable(lines)().match(
    (made) => made,
    (thrown) => [bad(`This can't be shown: ${asError(thrown)}`)],
  );
}

/** A picture in text would only repeat the one that the page draws. */
function withoutPictures(lines: readonly Line[]): readonly Line[] {
  return blocksOf(rowsOf(lines.filter((line) => !isLayouts(line)))).flatMap(({ kind, rows }) =>
    kind === "drawing" && rows.length >= FEWEST_ROWS_OF_A_PICTURE ? [] : rows,
  );
}

function outputElements(lines: readonly Line[], session: Session): HTMLElement[] {
  const { grid, drawing, pictures = [] } = displayOrNone(session);
  const isDrawn = Boolean(grid || drawing) || pictures.length > 0;
  const shown = linesElement(isDrawn ? withoutPictures(lines) : lines);
  markPhrases(shown, Result.fromThrowable(phrasesOf)(session).unwrapOr([]));
  // A screen reader can make out nothing else of such a grid.
  const isOnlyText = grid && !grid.labelAt && !session.game.screen;
  if (!isOnlyText) return [shown];
  return [
    element("div", "unseen", [plainText(lines)]),
    withAttributes(shown, { "aria-hidden": "true" }),
  ];
}

function imageElements(
  name: string | undefined,
  images: ImageUrls,
  kind: string,
  alt = "",
): HTMLElement[] {
  const src = name !== undefined && Object.hasOwn(images, name) ? images[name] : undefined;
  return src === undefined ? [] : [withAttributes(element("img", kind), { src, alt })];
}

/** The display's image goes above the reply in which it changes. At the start, the cover has that place. */
function illustrations(
  { before, session }: PastTurn,
  images: ImageUrls,
): Record<"above" | "below", HTMLElement[]> {
  if (Object.keys(images).length === 0) return { above: [], below: [] };
  const { image, place } = displayOrNone(session);
  const picture = imageElements(image, images, "illustration", place);
  if (before.awaited.type !== "start")
    return { above: image === displayOrNone(before).image ? [] : picture, below: [] };
  const cover = session.game.page?.images?.(session.context).cover;
  return { above: imageElements(cover, images, "cover", "Cover"), below: picture };
}

function echoOf({ input, events, before }: PastTurn): string | undefined {
  const note = noteAmong(events);
  if (note !== undefined) return `Note: ${note}`;
  if (typeof input !== "string") return undefined;
  // Each key of a full-screen game is seen in the screen.
  if (before.game.screen && input.length < 2) return undefined;
  return Result.fromThrowable(labelOf)(before, input).unwrapOr(undefined) ?? input;
}

/** What was typed or pressed, and the reply without its prompt. */
export function turnElement(
  turn: PastTurn,
  images: ImageUrls,
  withEcho = true,
): HTMLElement | undefined {
  const { events, session } = turn;
  const told = orFailure(() => tellInPage(events, session));
  const echo = withEcho ? echoOf(turn) : undefined;
  const { above, below } = illustrations(turn, images);
  const isOpening = turn.before.awaited.type === "start";
  if (told.length + above.length === 0 && echo === undefined && !isOpening) return undefined;
  const kind =
    noteAmong(events) !== undefined ? "is-note" : crashIn(events) !== undefined ? "is-crash" : "";
  return element("div", `turn ${kind} ${isOpening ? "is-opening" : ""}`, [
    ...(echo === undefined
      ? []
      : [withAttributes(element("p", "echo", [printable(echo)]), { dir: "auto" })]),
    ...above,
    ...outputElements(told, session),
    ...below,
  ]);
}

export function recapElement(session: Session): HTMLElement | undefined {
  const { game, state, context } = session;
  const lines = orFailure(() => game.recap?.(state, context) ?? []);
  return lines.length === 0 ? undefined : element("div", "turn", outputElements(lines, session));
}

export function promptElement(session: Session): HTMLElement | undefined {
  const isQuestion = questionIn(session.awaited) !== undefined;
  if (session.awaited.type !== "line" || (session.game.screen && !isQuestion)) return undefined;
  const lines = orFailure(() => prompt(session));
  if (lines.length === 0) return undefined;
  const whole = outputElements(lines, session);
  const display = displayOrNone(session);
  // A verdict comes with buttons for what can be done next.
  const brief = isQuestion ? undefined : display.verdict ? [] : display.prompt;
  if (brief === undefined) return element("div", "prompt", whole);
  return element("div", "prompt is-brief", [
    element("div", "unseen", whole),
    withAttributes(linesElement(brief), { "aria-hidden": "true" }),
  ]);
}
