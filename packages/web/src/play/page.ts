import { htmlDocument } from "../page/document.ts";
import style from "./browser/styles/play-page.css?bundle";
import type { PlayData, Publication } from "./publication.ts";

/** One file that plays. Its script makes all that is seen. */
export function playPage(publication: Publication, script: string, licences: string): string {
  const data: PlayData = { ...publication, licences };
  return htmlDocument({
    title: publication.title,
    style: style(),
    body: "",
    data: JSON.stringify(data),
    script,
  });
}
