import { parseArgs } from "node:util";
import { dim, openSession, printable, readValue } from "@ludolog/core";
import { builtInGames } from "@ludolog/games/built-in";
import { aFile, type GameCommand } from "@ludolog/replay/arguments";
import {
  builtInScript,
  type ImageUrls,
  licencesFor,
  type Offer,
  type Publication,
  playPage,
  titleOf,
} from "@ludolog/web/play";
import * as Effect from "effect/Effect";
import { Result } from "neverthrow";
import { withChosenGame } from "../../arguments/chosen-game.ts";
import { stop } from "../../arguments/parser.ts";
import type { Unusable } from "../../exit.ts";
import { ExitStatus, orUnusable, unusable } from "../../exit.ts";
import { userSource } from "../../files/user-source.ts";
import type { Catalogue } from "../../games/catalogue.ts";
import { deliver } from "../../output/deliver.ts";
import type { Task } from "../../shell.ts";
import { type Output, remark } from "../../terminal/output.ts";
import { fingerprintOf, workId } from "./identity.ts";
import { readImages } from "./images.ts";
import { pluginScript } from "./plugin-script.ts";
import { styleSheet } from "./style-sheet.ts";

const ABOUT_ID = "name the work, so that its players keep their sessions from version to version";

const ABOUT_CSS = "add this style sheet to the page";

interface PageFlags {
  readonly output: string | undefined;
  readonly css?: string | undefined;
}

const PUBLISH: GameCommand<Record<"output" | "id" | "css", string>> = {
  name: "publish",
  seedByDefault: "a new one for each session",
  flags: () => ({
    output: { about: "write the page here", short: ["o"], default: null, value: aFile },
    id: { about: ABOUT_ID, default: null, value: workId },
    css: { about: ABOUT_CSS, default: null, value: aFile },
  }),
};

export function publish(
  args: readonly string[],
  output: string | undefined,
  catalogue: Catalogue,
): Task {
  const menu = menuArguments(args);
  if (menu) {
    const offers = catalogue.names.map((game) => ({ game, options: {} }));
    return Effect.flatMap(imagesOfPlugins(catalogue), (images) =>
      writePage(
        { title: "Ludolog", offers, id: menu.id, images },
        { output, css: menu.css },
        catalogue,
      ),
    );
  }
  if (args.every((arg) => arg === "--help" || arg === "-h"))
    return stop({ type: "help", text: help(catalogue) });
  return withChosenGame(PUBLISH, args, catalogue, ({ game, parsed, settings, session }) => {
    // Without a seed of the author's, each session gets its own.
    const offer: Offer = { ...settings, game: game.about.name, seed: parsed.seed };
    const id = parsed.id ?? game.file?.id?.(session.context.content);
    return Effect.flatMap(
      orUnusable(readImages(session, userSource(settings.file) && parsed.file)),
      (images) =>
        writePage(
          { title: titleOf(session), offers: [offer], id, images },
          { output, css: parsed.css },
          catalogue,
        ),
    );
  });
}

/** The built-in games' own files have none. */
function imagesOfPlugins({ names, find }: Catalogue): Effect.Effect<ImageUrls, Unusable, Output> {
  return Effect.gen(function* () {
    const images: Record<string, string> = {};
    for (const name of names.filter((one) => !Object.hasOwn(builtInGames, one))) {
      const game = yield* find(name);
      if (game.page?.images === undefined) continue;
      const session = yield* orUnusable(openSession(game, { seed: 0, options: {} }));
      Object.assign(images, yield* orUnusable(readImages(session, undefined)));
    }
    return images;
  });
}

/** The arguments, if they are for a menu of all the games. */
function menuArguments(
  args: readonly string[],
): { readonly id?: string; readonly css?: string } | undefined {
  const options = { id: { type: "string" }, css: { type: "string" } } as const;
  return Result.fromThrowable(() => parseArgs({ args: [...args], options }).values)().unwrapOr(
    undefined,
  );
}

function help({ names }: Catalogue): string {
  return `Usage: ludolog publish [GAME] [options] -o FILE

Writes one HTML file that plays GAME in a browser. Without GAME, it has a menu of them all.
The games are ${names.join(", ")}.
"ludolog publish GAME --help" lists a game's options.

  --id <ID>     ${ABOUT_ID}
  --css <FILE>  ${ABOUT_CSS}
`;
}

function writePage(
  publication: Omit<Publication, "fingerprint" | "hasPlugins">,
  { output, css: sheet }: PageFlags,
  { plugins }: Catalogue,
): Task {
  return Effect.gen(function* () {
    if (output === undefined) return yield* unusable("name the page's file, as in -o game.html");
    const id = publication.id === undefined ? undefined : readValue(workId, publication.id);
    if (id?.isErr()) return yield* unusable(printable(`the work's id ${id.error}`));
    const css = sheet === undefined ? "" : yield* styleSheet(sheet);
    const names = publication.offers.map(({ game }) => game);
    const builtIn = names.filter((name) => Object.hasOwn(builtInGames, name));
    const hasPlugins = builtIn.length < names.length;
    const { script, usesWords, ownCode } = hasPlugins
      ? yield* pluginScript(builtIn, plugins)
      : { script: builtInScript(builtIn), usesWords: false, ownCode: [] };
    const page = playPage(
      { ...publication, fingerprint: fingerprintOf(publication.offers, ownCode), hasPlugins },
      { script, css, licences: licencesFor(usesWords ? Object.keys(builtInGames) : builtIn) },
    );
    yield* deliver(page, output, "publish");
    yield* remark(
      dim(
        `Wrote ${output} (${Math.ceil(Buffer.byteLength(page) / 1000)} KB). Open it in a browser. To share it, put it on a web host: an iPhone won't play a file that is sent.`,
      ),
    );
    return ExitStatus.done;
  });
}
