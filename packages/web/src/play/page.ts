import { htmlDocument } from "../page/document.ts";
import failureScript from "./browser/failed-start.ts?bundle";
import style from "./browser/styles/play-page.css?bundle";
import type { PlayData, Publication } from "./publication.ts";

export interface PlayParts {
  readonly script: string;
  readonly licences: string;
  /** The author's, which comes after the page's own. */
  readonly css: string;
}

/** One file that plays. Its script makes all that is seen. */
export function playPage(publication: Publication, { script, licences, css }: PlayParts): string {
  const data: PlayData = { ...publication, licences };
  return htmlDocument({
    title: publication.title,
    id: publication.id,
    style: style() + css,
    // A script of its own, which runs even if the other can't be read.
    body: `<script>${failureScript()}</script>`,
    data: JSON.stringify(data),
    script,
  });
}
