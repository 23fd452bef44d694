import { printableText } from "@ludolog/core";

const ENTITIES: Readonly<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
};

/** Text for XML or HTML, between tags or in double quotes. XML 1.0 has no U+FFFE or U+FFFF. */
export function escapeMarkup(text: string): string {
  return printableText(text).replace(/[&<>"\ufffe\uffff]/g, (found) => ENTITIES[found] ?? "\ufffd");
}
