import { dump } from "js-yaml";
import { SECTIONS } from "../messages/catalogue.ts";

/** What `world messages` prints. Pasted into a world as it is, it changes nothing. */
export function messagesAsYaml(): string {
  const sections = Object.entries(SECTIONS).map(
    ([heading, messages]) => `# ${heading}\n${dump(messages, { lineWidth: -1 })}`,
  );
  return `messages:\n${sections.join("\n").replace(/^(?=.)/gm, "  ")}`;
}
