/** A world names its pictures, and play never opens them. */

import { listed } from "@ludolog/core";
import { type Faults, quoted } from "./faults.ts";
import type { WorldSpec } from "./schema.ts";
import type { Node, Path } from "./yaml.ts";
import { nodeAt } from "./yaml.ts";

const ENDINGS = ["png", "jpg", "jpeg", "gif", "webp", "avif", "svg"];

/** Each file's name, and the way to it in the world. */
export function picturesIn({ cover, rooms }: WorldSpec): (readonly [file: string, Path])[] {
  return [
    ...(cover === undefined ? [] : [[cover, ["cover"]] as const]),
    ...[...rooms].flatMap(([id, { picture }]) =>
      picture === undefined ? [] : [[picture, ["rooms", id, "picture"]] as const],
    ),
  ];
}

/** All that can be told from the names alone. */
export function checkPicturePaths(spec: WorldSpec, root: Node, faults: Faults): void {
  for (const [file, path] of picturesIn(spec)) {
    const fault = faultInPath(file);
    if (fault !== undefined) faults.add(nodeAt(root, path).at, `${quoted(file)} ${fault}`);
  }
}

function faultInPath(file: string): string | undefined {
  if (/^[/\\~]|:/.test(file) || file.split(/[/\\]/).includes("..")) {
    return "is not inside the world's folder, where a picture must be";
  }
  if (file.includes("\\")) return 'needs "/" between its folders, so that it works on any system';
  if (ENDINGS.some((ending) => file.toLowerCase().endsWith(`.${ending}`))) return undefined;
  return `is not a picture: its name must end in ${listed(
    ENDINGS.map((ending) => `.${ending}`),
    "or",
  )}`;
}
