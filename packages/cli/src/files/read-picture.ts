import { realpathSync, statSync } from "node:fs";
import { isAbsolute, relative, resolve, sep } from "node:path";
import { imageMeta } from "image-meta";
import { err, ok, Result } from "neverthrow";
import { MEBIBYTE, readBytes } from "./read-text.ts";
import { reasonOf } from "./system-error.ts";

const PICTURE_LIMIT = 16 * MEBIBYTE;

/** Those that every browser shows, by the names that `imageMeta` gives them. */
const MEDIA_TYPES: Readonly<Record<string, string>> = {
  png: "image/png",
  jpg: "image/jpeg",
  gif: "image/gif",
  webp: "image/webp",
  avif: "image/avif",
  svg: "image/svg+xml",
};

const SVG_NAMESPACE = "http://www.w3.org/2000/svg";

export interface PictureFile {
  readonly bytes: Buffer;
  readonly mediaType: string;
}

const realPath = Result.fromThrowable((path: string) => realpathSync(path), reasonOf);
const formatOf = Result.fromThrowable((bytes: Buffer) => imageMeta(bytes).type);

/**
 * A world comes from a stranger, so it can name only an image in its own folder, wherever links
 * lead. The error completes a sentence that starts with the name.
 */
export function readPicture(folder: string, name: string): Result<PictureFile, string> {
  const unreadable = (reason: string): string => `can't be read: ${reason}`;
  return Result.combine([realPath(folder), realPath(resolve(folder, name))])
    .mapErr(unreadable)
    .andThen(([home, path]) => {
      const way = relative(home, path);
      if (way.split(sep)[0] === ".." || isAbsolute(way)) {
        return err("is a link that leads out of the world's folder, where a picture must be");
      }
      if (!statSync(path).isFile()) return err("is not a file");
      return readBytes(path, PICTURE_LIMIT).mapErr(unreadable);
    })
    .andThen((bytes) => {
      const format = formatOf(bytes).unwrapOr(undefined) ?? "";
      if (format === "svg" && !bytes.includes(SVG_NAMESPACE))
        return err(
          `lacks xmlns="${SVG_NAMESPACE}" in its <svg>, without which no browser shows it`,
        );
      const mediaType = MEDIA_TYPES[format];
      return mediaType === undefined
        ? err("is not a PNG, JPEG, GIF, WebP, AVIF or SVG image, whatever its name says")
        : ok({ bytes, mediaType });
    });
}
