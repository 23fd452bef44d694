import { escapeMarkup } from "@ludolog/replay";

/** The page may run its own script and style. It can fetch nothing, and turn no text into markup. */
const POLICY = [
  "default-src 'none'",
  "script-src 'unsafe-inline'",
  "style-src 'unsafe-inline'",
  "img-src data:",
  "font-src data:",
  "base-uri 'none'",
  "form-action 'none'",
  "require-trusted-types-for 'script'",
].join("; ");

/** Without an icon of its own, a page on a server would have the browser ask for one. */
const ICON = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16"><rect width="16" height="16" rx="4" fill="#0b6580"/><path d="m5 4 4 4-4 4m5 0h3" fill="none" stroke="#fff" stroke-width="1.8"/></svg>',
)}`;

export interface PageParts {
  /** Plain text. */
  readonly title: string;
  readonly style: string;
  /** Markup, in which the caller has escaped any text that isn't its own. */
  readonly body: string;
  /** JSON, which the script gets from `pageData`. */
  readonly data: string;
  readonly script: string;
  /** Names the work, for archives of interactive fiction. */
  readonly id?: string | undefined;
}

/** What the Treaty of Babel allows in an id. */
const IFID = /^[0-9a-z-]{8,63}$/i;

function headStart(id = ""): string {
  if (!IFID.test(id)) return '<head>\n<meta charset="utf-8">';
  return `<head prefix="ifiction: http://babel.ifarchive.org/protocol/iFiction/">
<meta charset="utf-8">
<meta property="ifiction:ifid" content="${id.toUpperCase()}">`;
}

/** A page that needs no other file. */
export function htmlDocument({ title, style, body, data, script, id }: PageParts): string {
  return `<!doctype html>
<html lang="en">
${headStart(id)}
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">
<title>${escapeMarkup(title)}</title>
<link rel="icon" href="${ICON}">
<style>${inStyle(style)}</style>
</head>
<body>
${body}
<noscript><p>This page needs JavaScript. An iPhone or iPad turns that off in a file that was sent to it, so ask for the page's web address.</p></noscript>
<script id="data" type="application/json">${inScript(data)}</script>
<script>${inScript(script)}</script>
</body>
</html>
`;
}

/** In a string, where alone it can stand, an escaped slash is still a slash. */
const inStyle = (css: string): string => css.replace(/<\/(?=style)/gi, "<\\/");

/**
 * `</script` ends the element, and `<script` after a `<!--` keeps it from ending. Escaping the `s`
 * means the same in a string, a pattern or a name, as escaping the `<` wouldn't. A minifier leaves
 * control codes bare in strings, and they are escaped too, since a page may be printed to a terminal.
 */
function inScript(code: string): string {
  return code.replace(
    /(?<=<\/?)s(?=cript)|[^\P{Cc}\n]/giu,
    (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
