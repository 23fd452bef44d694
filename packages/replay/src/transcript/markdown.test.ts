import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";
import { transcriptFences } from "./markdown.ts";

const FENCE = "```transcript\none\n  two\n```";
const fencesOf = (page) => transcriptFences(page.split("\n"));
const bodiesOf = (page) =>
  fencesOf(page)
    ._unsafeUnwrap()
    .map(({ lines }) => lines.join("\n"));
const nested = (text, [first, rest = first]) => first + text.replaceAll("\n", `\n${rest}`);

test("well-formed pages are read as a CommonMark parser reads them", () => {
  const commonMark = new MarkdownIt("commonmark");
  const body = fc.array(fc.constantFrom("a", "  b", "", "> c", "- d", "\te", "``", "<!--", "-->"));
  const fence = fc
    .tuple(fc.constantFrom("```", "````", "~~~"), fc.constantFrom("transcript", "sh", ""), body)
    .map(([marker, info, lines]) => [marker + info, ...lines, marker].join("\n"));
  const container = fc.constantFrom(["> "], [" > "], ["- ", "  "], ["10. ", "    "]);
  const block = fc
    .tuple(fence, fc.array(container, { maxLength: 3 }))
    .map(([text, containers]) => containers.reduce(nested, text));
  const check = (blocks) => {
    const page = `${blocks.join("\n\nProse.\n\n")}\n`;
    const fences = commonMark.parse(page, {}).filter(({ info }) => info === "transcript");
    expect(fencesOf(page)._unsafeUnwrap()).toMatchObject(
      fences.map(({ map, content }) => ({
        firstLine: map[0] + 2,
        lines: content.split("\n").slice(0, -1),
      })),
    );
  };
  fc.assert(fc.property(fc.array(block, { maxLength: 3 }), check), { seed: 1, numRuns: 1000 });
});

test("the first space after a quotation's mark is never part of a line", () => {
  expect(bodiesOf(nested(FENCE, [">"]))).toEqual(["one\n two"]);
});

test.each([
  ["a list 500 deep", Array(500).fill(["- ", "  "]).reduce(nested, FENCE)],
  ["a quotation 500 deep", Array(500).fill(["> "]).reduce(nested, FENCE)],
  ["a tag, with no blank line", `<details>\n${FENCE}\n</details>`],
  ["a tag on the same line", `<Tab label="a">${FENCE}\n</Tab>`],
  ["indented components", `<Tabs>\n  <Tab>\n${nested(FENCE, ["      "])}\n  </Tab>\n</Tabs>`],
  ["a list in a component", `<Steps>\n${nested(FENCE, ["    1. ", "       "])}\n</Steps>`],
  ["a footnote", nested(FENCE, ["[^1]: ", "      "])],
  ["an admonition", `!!! note\n\n${nested(FENCE, ["\t"])}`],
  ["a comment that never ends", `<!-- note\n${FENCE}`],
])("a fence is found in %s, and so is the next", (_, page) => {
  expect(bodiesOf(`${page}\n\n${FENCE}`)).toEqual(["one\n  two", "one\n  two"]);
});

test.each([`<!--\n${FENCE}\n-->`, `{/*\n${FENCE}\n*/}`, `~~~md\n${FENCE}\n~~~`])(
  "%j is not a case",
  (page) => {
    expect(bodiesOf(`${page}\n${FENCE}`)).toHaveLength(1);
  },
);

test.each([
  ["```transcript\none", /never closed/],
  ["> ```transcript\n> one\ntwo\n> ```", /never closed/],
  [`\`\`\`sh\nls\n\n${FENCE}`, /still open/],
  [`~~~sh\nls\n\n${FENCE}`, /still open/],
  ["```transcript\none\n\nProse.\n\n```sh\nls\n```", /still open/],
])("%j is refused at the fence that is left open", (page, message) => {
  expect(fencesOf(`Title\n${page}`)._unsafeUnwrapErr()).toEqual({
    line: 2,
    message: expect.stringMatching(message),
  });
});
