import { plainText } from "@ludolog/core";
import { escapeMarkup } from "../formats/markup.ts";
import type { Verdict } from "../verify/verdict.ts";

/** Jenkins fails a build whose report has no case, but counts a skipped one. */
const NO_CASES = [
  '    <testcase name="empty shard" classname="ludolog">',
  '      <skipped message="there are more shards than cases"/>',
  "    </testcase>",
].join("\n");

/** It has no times or dates, so the same suite always gives the same bytes. */
export function junitReport(verdicts: readonly Verdict[]): string {
  const elements = verdicts.map(failureElement);
  const count = (element: string): number => elements.filter((own) => own === element).length;
  const isEmpty = verdicts.length === 0;
  const cases = isEmpty ? [NO_CASES] : verdicts.map(testCase);
  const totals = `name="ludolog" tests="${cases.length}" failures="${count("failure")}" errors="${count("error")}"`;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${totals}>`,
    `  <testsuite ${totals} skipped="${isEmpty ? 1 : 0}">`,
    ...cases,
    "  </testsuite>",
    "</testsuites>",
    "",
  ].join("\n");
}

function failureElement({ failure }: Verdict): "failure" | "error" | undefined {
  if (failure === undefined) return undefined;
  return failure.type === "unusable" ? "error" : "failure";
}

function testCase(verdict: Verdict): string {
  const { file, name, failure } = verdict;
  const names = `name="${attribute(name)}" classname="${attribute(className(file))}" file="${attribute(file)}"`;
  if (failure === undefined) return `    <testcase ${names}/>`;
  const { type, line, message, details } = failure;
  const element = failureElement(verdict);
  const place = line === undefined ? file : `${file}:${line}`;
  const body = escapeMarkup(plainText([`${place}: ${message}`, ...details]));
  return [
    `    <testcase ${names}${line === undefined ? "" : ` line="${line}"`}>`,
    `      <${element} type="${type}" message="${attribute(message)}">${body}</${element}>`,
    "    </testcase>",
  ].join("\n");
}

/** Jenkins reads this as Java's `package.Class`, so only folders may be followed by a dot. */
function className(file: string): string {
  return file.replaceAll(".", "_").split("/").filter(Boolean).join(".");
}

function attribute(text: string): string {
  return escapeMarkup(text).replaceAll("\n", "&#10;");
}
