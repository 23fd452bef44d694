import type { Id } from "../model/ids.ts";
import { asWritten, isA } from "../model/ids.ts";
import { pathOfRule } from "./fields.ts";
import type { WorldFile } from "./load.ts";
import { readWorldFile } from "./load.ts";
import { nodeAt } from "./yaml.ts";

/** Gives the line on which a sound file defines each room, thing, goal or rule. */
export function lineOf(source: WorldFile): (id: Id) => number | undefined {
  const { root, file } = readWorldFile(source, "log").unwrapOr(undefined) ?? {};
  const starts = [...(file?.text.matchAll(/\n/g) ?? [])].map(({ index }) => index);
  return (id) => {
    if (root === undefined) return undefined;
    const name = asWritten(id);
    const paths = isA("rule", id)
      ? [pathOfRule(id)]
      : [`${id.split(":")[0]}s`, "people"].map((section) => [section, name]);
    const path = paths.find((each) => nodeAt(root, each) !== nodeAt(root, each.slice(0, -1)));
    if (path === undefined) return undefined;
    const { at, keyAt } = nodeAt(root, path);
    const before = starts.findIndex((start) => start >= (isA("rule", id) ? at : keyAt));
    return (before < 0 ? starts.length : before) + 1;
  };
}
