import { spawn } from "@lydell/node-pty";
import xterm from "@xterm/headless";
import { expect, onTestFinished } from "vitest";
import { program } from "./sandbox.ts";

const PROMPT = "shell$";

/** Opens an interactive shell in a real pseudo-terminal, with an emulator that keeps the screen. */
export async function terminal(box, { cols = 80, rows = 24, env = {} } = {}) {
  const emulator = new xterm.Terminal({ cols, rows, allowProposedApi: true });
  const pty = spawn("bash", ["--norc", "--noprofile"], {
    name: "xterm-256color",
    cols,
    rows,
    cwd: box.folder,
    env: { ...box.env, ...env, PS1: `${PROMPT} `, LANG: "C.UTF-8", HISTFILE: "/dev/null" },
  });
  onTestFinished(() => pty.kill());

  const term = {
    /** Every byte that the terminal was sent. */
    raw: "",
    type: (keys) => pty.write(keys),
    screen() {
      const { active } = emulator.buffer;
      const row = (_, index) =>
        active.getLine(active.baseY + index).translateToString(true, 0, emulator.cols);
      return Array.from({ length: emulator.rows }, row).join("\n").trimEnd();
    },
    /** Closes the terminal, as closing its window does. */
    hangUp: () => pty.destroy(),
    isFullScreen: () => emulator.buffer.active.type === "alternate",
    sees: (text) => expect.poll(term.screen, { timeout: 20_000, interval: 20 }).toMatch(text),
    resize(newCols, newRows) {
      emulator.resize(newCols, newRows);
      pty.resize(newCols, newRows);
    },
    /** Starts the program, noting its process id in the file `pid`. */
    ludolog: (args) => term.type(`clear; sh run.sh ${args}\r`),
    pid: () => Number(box.read("pid")),
    atShell: () => term.sees(/shell\$$/),
    /** Waits for the shell, and checks that it has its terminal back as it was. */
    async exitsWith(status) {
      await term.atShell();
      expect(term.isFullScreen()).toBe(false);
      expect(term.raw.lastIndexOf("\x1b[?25l")).toBeLessThanOrEqual(
        term.raw.lastIndexOf("\x1b[?25h"),
      );
      term.type('echo "status $?, $(stty -a | grep -Eow -- "-?(icanon|echo)" | xargs)."\r');
      await term.sees(`status ${status}, icanon echo.`);
    },
  };
  pty.onData((data) => {
    term.raw += data;
    emulator.write(data);
  });
  box.write("run.sh", `echo $$ >pid; exec "${process.execPath}" "${program}" "$@"\n`);
  await term.atShell();
  return term;
}
