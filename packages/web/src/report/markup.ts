import { escapeMarkup } from "@ludolog/replay";

/** HTML or SVG that is safe as it is. Only `markup` makes it, so text can't be taken for it. */
class Markup {
  readonly code: string;

  constructor(code: string) {
    this.code = code;
  }
}

export type { Markup };

export type Content = Markup | string | number | false | null | undefined | readonly Content[];

function codeOf(content: Content): string {
  if (content instanceof Markup) return content.code;
  if (content === false || content === null || content === undefined) return "";
  return typeof content === "object" ? content.map(codeOf).join("") : escapeMarkup(String(content));
}

/** A template tag that escapes all that is put into it, between tags or in double quotes. */
export function markup(pieces: TemplateStringsArray, ...contents: readonly Content[]): Markup {
  return new Markup(pieces.map((piece, index) => piece + codeOf(contents[index])).join(""));
}
