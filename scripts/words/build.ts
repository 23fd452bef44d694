// Usage: tsx scripts/words/build.ts [DIRECTORY]
// Give a scratch DIRECTORY to read a draft before it is frozen.
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildLists } from "./lists.ts";
import { writeFrozen } from "./write-frozen.ts";

const directory =
  process.argv[2] ?? fileURLToPath(new URL("../../packages/games/src/words/data", import.meta.url));
const lists = [...buildLists()];
const conflicts = writeFrozen(
  new Map(lists.map(([file, words]) => [join(directory, file), `${words.join("\n")}\n`])),
);

if (conflicts.length > 0) {
  for (const path of conflicts) console.error(`Refusing to change ${path}`);
  console.error(
    "Logs name a list by version, so a change needs a new one: see docs/word-lists.md.",
  );
  process.exitCode = 1;
} else {
  for (const [file, words] of lists) console.log(`${file}: ${words.length} words`);
}
