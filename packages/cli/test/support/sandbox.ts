import { spawn, spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished, vi } from "vitest";

export const repository = fileURLToPath(new URL("../../../..", import.meta.url));
export const program = join(repository, "dist/ludolog.cjs");

/** A temporary folder with its own home, in which to run the real program. */
export function sandbox(files = {}) {
  const folder = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "ludolog-")));
  // A game that is hung up on writes its last turn, and makes its log again if that has just gone.
  const remove = () => fs.rmSync(folder, { recursive: true, force: true });
  onTestFinished(() => vi.waitFor(remove, { timeout: 10_000 }));
  const path = (name) => join(folder, name);
  const env = { PATH: process.env.PATH, LUDOLOG_HOME: path("home"), TZ: "UTC" };
  const words = (command) => (Array.isArray(command) ? command : command.split(" "));

  const box = {
    folder,
    env,
    path,
    exists: (name) => fs.existsSync(path(name)),
    list: (name = ".") => (box.exists(name) ? fs.readdirSync(path(name)).sort() : []),
    read: (name) => fs.readFileSync(path(name), "utf8"),
    bytes: (name) => fs.readFileSync(path(name)),
    write(name, content) {
      fs.mkdirSync(dirname(path(name)), { recursive: true });
      fs.writeFileSync(path(name), content);
    },
    /** A log's lines, parsed. */
    log: (name) => box.read(name).trimEnd().split("\n").map(JSON.parse),
    /** `input` is the exact text, or a list of lines. */
    run(command, input = "", moreEnv = {}) {
      const { status, stdout, stderr } = spawnSync(process.execPath, [program, ...words(command)], {
        cwd: folder,
        env: { ...env, ...moreEnv },
        input: Array.isArray(input) ? input.map((line) => `${line}\n`).join("") : input,
        encoding: "utf8",
        maxBuffer: 2 ** 30,
      });
      return { status, stdout, stderr };
    },
    /** Runs a shell script in which `ludolog` is the program. */
    shell: (script) =>
      spawnSync(
        "bash",
        ["--norc", "-c", `ludolog() { "${process.execPath}" "${program}" "$@"; }; ${script}`],
        {
          cwd: folder,
          env,
          encoding: "utf8",
        },
      ),
    /** Starts the program with its input held open. */
    start(command) {
      const child = spawn(process.execPath, [program, ...words(command)], { cwd: folder, env });
      onTestFinished(() => child.kill("SIGKILL"));
      const running = {
        child,
        stdout: "",
        ended: new Promise((resolve) => child.on("close", resolve)),
      };
      child.stdout.on("data", (data) => {
        running.stdout += data;
      });
      // A test may kill the program while input is still on its way.
      child.stdin.on("error", () => {});
      return running;
    },
  };
  for (const [name, content] of Object.entries(files)) box.write(name, content);
  return box;
}
