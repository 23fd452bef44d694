/**
 * The `ludolog` command. It runs the bundled program from V8's compiled form of it, where the build
 * left one, because compiling would take longer than all the rest of starting a game.
 */
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";
import { crc32 } from "node:zlib";

const programFile = join(__dirname, "program.cjs");
// Compiled code is good only for the very same Node on the same kind of machine.
const cacheFile = `${programFile}.${process.version}-${process.platform}-${process.arch}.cache`;
const program = readFileSync(programFile);

const SEAL_BYTES = 4;

/**
 * What a cache file starts with. V8 itself checks only the program's length, so it would run stale
 * code after an edit, and crash on a damaged file.
 */
function sealOf(compiled: Buffer): Buffer {
  const seal = Buffer.alloc(SEAL_BYTES);
  seal.writeUInt32BE(crc32(compiled, crc32(program)));
  return seal;
}

function compiledCode(): Buffer | undefined {
  if (!existsSync(cacheFile)) return undefined;
  const cache = readFileSync(cacheFile);
  const compiled = cache.subarray(SEAL_BYTES);
  return sealOf(compiled).equals(cache.subarray(0, SEAL_BYTES)) ? compiled : undefined;
}

// The build leaves it in ASCII, and makes it one function.
const script = new Script(program.toString("latin1"), {
  // Compiled code keeps the name that it was made under, so a full path would be the builder's.
  filename: "ludolog/dist/program.cjs",
  cachedData: compiledCode(),
});
// A script can't import() without an experimental option, so this module does it for the program.
script.runInThisContext()(require, programFile, (url: string) => import(url));

/** The build calls this after a short game, when the functions that a start needs are compiled. */
export function saveCompiledCode(): void {
  const compiled = script.createCachedData();
  writeFileSync(cacheFile, Buffer.concat([sealOf(compiled), compiled]));
}
