import { expect, test } from "vitest";
import { printableText } from "./printable.ts";

test("a file's marks of direction go, and leave no sign of an unreadable letter", () => {
  expect(printableText("a \u202bשלום\u202c\u2028b\u2066\r\n\x1b")).toBe("a שלום b\n␛");
});
