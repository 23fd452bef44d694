import { plainText } from "@ludolog/core";
import { escapeMarkup } from "../formats/markup.ts";
import type { Verdict } from "../verify/verdict.ts";

/** It has no times or dates, so the same suite always gives the same bytes. */
export function junitReport(verdicts: readonly Verdict[]): string {
  const elements = verdicts.map(failureElement);
  const count = (element: string): number => elements.filter((own) => own === element).length;
  const totals = `name="ludolog" tests="${verdicts.length}" failures="${count("failure")}" errors="${count("error")}"`;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${totals}>`,
    `  <testsuite ${totals}>`,
    ...verdicts.map(testCase),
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
  const names = `name="${attribute(name)}" classname="${attribute(file)}" file="${attribute(file)}"`;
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

function attribute(text: string): string {
  return escapeMarkup(text).replaceAll("\n", "&#10;");
}
