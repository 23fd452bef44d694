import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import adventure from "../packages/games/src/adventure/index.ts";
import { median, PROGRAM, type Row, scratchFile, scratchPath, within } from "./measure.ts";
import { cycle } from "./sessions.ts";

const MOVES = 500;

/** From a save of the world to the prompt, with all the moves played again. */
export async function watch(): Promise<Row[]> {
  const world = adventure.file?.builtIn["worlds/skerry@1"] ?? "";
  const file = scratchFile("watched.yaml", world);
  const child = spawn(
    process.execPath,
    [PROGRAM, "play", "adventure", "-s1", "-f", file, "--watch"],
    {
      env: { ...process.env, LUDOLOG_HOME: scratchPath("watch-home") },
    },
  );
  const sees = async (stream: NodeJS.ReadableStream, text: string): Promise<void> => {
    let seen = "";
    const listener = (data: Buffer): void => {
      seen += data;
    };
    stream.on("data", listener);
    while (!seen.includes(text))
      await once(stream, "data", { signal: AbortSignal.timeout(60_000) });
    stream.off("data", listener);
  };
  try {
    child.stdin.write(
      `${[...cycle(["north", "look", "south", "inventory"], MOVES), ":note go"].join("\n")}\n`,
    );
    await sees(child.stdout, "Noted");
    const seconds: number[] = [];
    for (const save of [1, 2, 3]) {
      const start = performance.now();
      writeFileSync(file, `${world}# Save ${save}\n`);
      await sees(child.stderr, "inputs again");
      seconds.push((performance.now() - start) / 1000);
    }
    return [
      within(
        1,
        `\`--watch\`, from a save to the prompt, after ${MOVES} adventure moves`,
        median(seconds),
      ),
    ];
  } finally {
    child.kill();
  }
}
