import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { FOR_BROWSERS } from "../src/commands/publish/for-browsers.ts";
import { unsupportedFeatures } from "./support/css-features.ts";
import { repository } from "./support/sandbox.ts";

/** What a page may use although a browser lacks it, and why no player is the worse for that. */
const ALLOWED = {
  "user-select": "esbuild adds the prefix that Safari needs.",
  "text-size-adjust": "Without it, a phone may enlarge some text.",
  "-webkit-text-size-adjust": "It is the same, as an iPhone spells it.",
  "print-color-adjust": "esbuild adds the prefix that Chrome needs.",
  "accent-color": "Safari has it, but doesn't adjust a control's marks for contrast.",
  "scrollbar-width": "Without it, a scroll bar has its usual width.",
  "overflow-anchor": "It turns off scroll anchoring, which a browser that lacks it doesn't do.",
  "font-family: ui-monospace": "The next font in the list is used.",
};

/** To allow a property is to allow its keywords. */
const isAllowed = (feature) =>
  Object.keys(ALLOWED).some((name) => feature === name || feature.startsWith(`${name}: `));

const faultsIn = (text, targets) =>
  unsupportedFeatures(text, targets)
    .filter(({ feature }) => !isAllowed(feature))
    .map(({ line, feature, problem }) => `${line}: ${feature} ${problem}`);

test("every page's CSS works in the oldest browsers that pages are built for", () => {
  const folder = "packages/web/src";
  const sheets = readdirSync(join(repository, folder), { recursive: true })
    .filter((name) => name.endsWith(".css"))
    .map((name) => join(folder, name));
  expect(sheets).not.toEqual([]);
  const faults = sheets.flatMap((sheet) =>
    faultsIn(readFileSync(join(repository, sheet), "utf8"), FOR_BROWSERS.target).map(
      (fault) => `${sheet}:${fault}`,
    ),
  );
  expect(faults).toEqual([]);
});

// The samples have targets of their own, so that they still hold when the floor is raised.
const TARGETS = ["chrome111", "firefox115", "safari16.4"];
const ALL = "chrome 111, firefox 115, safari 16.4";

test.each([
  ["a { min-height: 1lh }", "the unit lh is not in firefox 115"],
  ["a { --gap: calc(2 * var(--line, 1lh)) }", "the unit lh is not in firefox 115"],
  ["a:has(b) {}", ":has is not in firefox 115"],
  ['a { content: "x" / "" }', "content: … / … is not in firefox 115, safari 16.4"],
  ["a { align-content: safe center }", "align-content: safe is not in chrome 111, safari 16.4"],
  ["a { place-content: safe center }", "place-content: safe is not in chrome 111, safari 16.4"],
  ["a { grid-template-rows: subgrid }", "grid-template-rows: subgrid is not in chrome 111"],
  ["a { display: inline flex }", "display: … … is not in chrome 111"],
  ["a { field-sizing: content }", `field-sizing is not in ${ALL}`],
  ["a { backdrop-filter: none }", "backdrop-filter is not in safari 16.4"],
  ["a { color: light-dark(red, blue) }", `light-dark() is not in ${ALL}`],
  ["a { color: rgb(from red r g b) }", `rgb(from …) is not in ${ALL}`],
  ["a::details-content {}", `::details-content is not in ${ALL}`],
  ["a { &:hover { color: red } }", `nesting is not in ${ALL}`],
  ["@starting-style {}", `@starting-style is not in ${ALL}`],
  ["@media (scripting: none) {}", "@media (scripting) is not in chrome 111, safari 16.4"],
  ["@container style(--a: 1) {}", "style() is not in firefox 115, safari 16.4"],
  ["@container (depth > 1em) {}", "@container (depth) is not known to the compatibility data"],
  ["a { colour: red }", "colour is not known to the compatibility data"],
  ["a { b { top: 1lh } }", "b { top: 1lh } is not known to the compatibility data"],
])("%s is reported", (text, fault) => {
  expect(faultsIn(`\n${text}`, TARGETS)).toContain(`2: ${fault}`);
});

test.each([
  "a:is(b, :focus-visible)::before { content: '/'; height: 100dvh; align-content: center }",
  "a { color: color-mix(in srgb, red 10%, rgba(0, 0, 0, 0.5)); transform: rotateX(9deg) }",
  "a { grid-template: 'log' minmax(0, 1fr) / repeat(2, 9cqi); grid-area: log }",
  "a { display: -webkit-box; -webkit-line-clamp: 2; user-select: none }",
  "input::-moz-range-thumb {} input::-webkit-slider-thumb {}",
  "@media (min-width: 30rem) and (hover: hover), (1em < height) {}",
  "@container app ((width < 34rem) and (height < 24rem)) or (orientation: portrait) {}",
  "@font-face { font-family: a; src: url(a.woff2) format('woff2'), local(a) }",
  "/* a:has(b) { min-height: 1lh } */",
])("%s is sound", (text) => {
  expect(faultsIn(text, TARGETS)).toEqual([]);
});

test("a feature is sound from the very version that brought it", () => {
  expect(faultsIn("a:has(b) {}", ["firefox121", "safari15.4"])).toEqual([]);
  expect(faultsIn("a:has(b) {}", ["firefox120", "safari15.3"])).toEqual([
    "1: :has is not in firefox 120, safari 15.3",
  ]);
});
