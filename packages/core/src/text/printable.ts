/** Control codes, marks that reorder or break a line, and halves of surrogate pairs. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/gu;
const UNPRINTABLE_IN_FILES = /[^\P{Cc}\t\n]|[\p{Cs}\u2028-\u202e\u2066-\u2069]/gu;

const TAB = 9;

function picture(character: string): string {
  const code = character.charCodeAt(0);
  if (code === TAB) return " ";
  if (code < 0x20) return String.fromCharCode(0x2400 + code);
  return code === 0x7f ? "\u2421" : "\ufffd";
}

/** One line that is safe to show: each control code becomes its picture, such as ␛. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, picture);
}

/**
 * Like `printable`, but keeps tabs and line ends, and makes every line end LF. Editors put marks of
 * direction and separators into sound files, so those don't become the sign of an unreadable letter.
 */
export function printableText(text: string): string {
  return text.replace(/\r\n?/g, "\n").replace(UNPRINTABLE_IN_FILES, (character) => {
    if (character === "\u2028" || character === "\u2029") return " ";
    return /[\u202a-\u2069]/.test(character) ? "" : picture(character);
  });
}

/** JSON that is safe to show. `JSON.stringify` alone escapes only the codes below a space. */
export function printableJson(json: string): string {
  return json.replace(
    /[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
