/**
 * The `ludolog` command. It runs the bundled program from V8's compiled form of it, where the build
 * left one, because compiling would take longer than all the rest of starting a game.
 */
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

const programFile = join(__dirname, "program.cjs");
// Compiled code is good only for the very same Node on the same kind of machine.
const cacheFile = `${programFile}.${process.version}-${process.platform}-${process.arch}.cache`;

function run(): Script | undefined {
  // A script can't import(), which plugins need, without an experimental option.
  if (process.argv.some((arg) => arg.startsWith("--plugin"))) {
    require(programFile);
    return undefined;
  }
  const source = `(function (require, __filename) {${readFileSync(programFile, "utf8")}\n})`;
  const cachedData = existsSync(cacheFile) ? readFileSync(cacheFile) : undefined;
  const script = new Script(source, { filename: programFile, cachedData });
  script.runInThisContext()(require, programFile);
  return script;
}

const script = run();

/** The build calls this after a short game, when the functions that a start needs are compiled. */
export function saveCompiledCode(): void {
  if (script !== undefined) writeFileSync(cacheFile, script.createCachedData());
}
