import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { asError, type Game } from "@ludolog/core";
import * as Effect from "effect/Effect";
import { resolve as resolveModule } from "import-meta-resolve";
import { type BadInput, type Unusable, unusable } from "../exit.ts";
import { noteInput } from "../files/inputs.ts";
import { isFolder } from "../files/read-text.ts";
import { checkGame } from "./check-game.ts";

/** `import()`, which `bin.ts` hands to the program. */
declare function importModule(url: string): Promise<{ readonly default?: unknown }>;

/** Imports a module whose default export is a game. This is the only place where code is loaded. */
export function loadPlugin(
  specifier: string,
  takenNames: readonly string[],
): Effect.Effect<Game, Unusable> {
  const refuse = (message: string): BadInput => unusable({ file: specifier, message });
  const advice = /\.[cm]?ts$/.test(specifier) ? ". Compile it with tsc, and name the .js file" : "";
  return Effect.gen(function* () {
    const module = yield* Effect.tryPromise({
      try: () => {
        const url = locate(specifier);
        if (url.startsWith("file:")) noteInput(fileURLToPath(url));
        return importModule(url);
      },
      catch: (thrown) => refuse(`can't load this plugin: ${asError(thrown).message}${advice}`),
    });
    if (module.default === undefined) {
      return yield* refuse("this plugin has no default export, which should be its game");
    }
    const checked = checkGame(module.default);
    if (checked.isErr()) {
      const faults = checked.error.map((fault) => `\n  ${fault}`).join("");
      return yield* refuse(`this plugin's game doesn't keep the contract:${faults}`);
    }
    const { name } = checked.value.about;
    return takenNames.includes(name)
      ? yield* refuse(`there is already a game named ${name}`)
      : checked.value;
  });
}

/** A package is looked for from the user's folder, not from wherever Ludolog is installed. */
function locate(specifier: string): string {
  const isPath = /^[./\\]|\.[cm]?[jt]s$/.test(specifier);
  if (existsSync(specifier) && !isFolder(specifier)) return pathToFileURL(specifier).href;
  if (isPath && isFolder(specifier)) throw new Error("it is a folder; name the game's module");
  if (isPath && !/^@?[\w-]+\/|^[\w-]+$/.test(specifier)) throw new Error("there is no such file");
  return resolveModule(specifier, pathToFileURL(resolve("_")).href);
}
