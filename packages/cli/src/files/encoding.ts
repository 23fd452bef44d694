import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";

export type Encoding = NonNullable<ReturnType<typeof getBOMEncoding>>;

/** The WHATWG rule: a byte-order mark decides, and otherwise it is UTF-8. */
export function encodingOf(start: Uint8Array): Encoding {
  return getBOMEncoding(start) ?? "utf-8";
}

/** For adding to a user's file, which has to stay in the encoding that it came in. */
export function encode(text: string, encoding: Encoding): Buffer {
  if (encoding === "utf-8") return Buffer.from(text);
  const bytes = Buffer.from(text, "utf16le");
  return encoding === "utf-16le" ? bytes : bytes.swap16();
}
