import { dirname } from "node:path";
import type { Problem, Session } from "@ludolog/core";
import type { ImageUrls } from "@ludolog/web/play";
import { err, ok, type Result } from "neverthrow";
import { readPicture } from "../../files/read-picture.ts";
import { isFolder, MEBIBYTE } from "../../files/read-text.ts";

/** For all of a page's together. As text they are a third larger, and a phone holds them whole. */
const IMAGES_LIMIT = 100 * MEBIBYTE;

/** The images that a session's game asks for, from beside its file or else from the current folder. */
export function readImages(
  { game, context }: Session,
  file: string | undefined,
): Result<ImageUrls, Problem[]> {
  const folder = file === undefined ? "." : isFolder(file) ? file : dirname(file);
  const { cover, others = [] } = game.page?.images?.(context) ?? {};
  const urls: [name: string, url: string][] = [];
  const problems: Problem[] = [];
  const refuse = (message: string): void => void problems.push({ ...(file && { file }), message });
  let size = 0;
  for (const name of new Set([...(cover === undefined ? [] : [cover]), ...others])) {
    const picture = readPicture(folder, name);
    if (picture.isErr()) {
      refuse(`the picture "${name}" ${picture.error}`);
      continue;
    }
    const { bytes, mediaType } = picture.value;
    size += bytes.length;
    if (size > IMAGES_LIMIT) {
      refuse(`with "${name}", the pictures pass a page's limit of ${IMAGES_LIMIT / MEBIBYTE} MiB`);
      break;
    }
    urls.push([name, `data:${mediaType};base64,${bytes.toString("base64")}`]);
  }
  return problems.length > 0 ? err(problems) : ok(Object.fromEntries(urls));
}
