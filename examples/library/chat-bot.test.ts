import { expect, test } from "vitest";
import { reply } from "./chat-bot.ts";

test("each chat has its own game, which lasts from one message to the next", () => {
  const logs = new Map<string, string>();
  expect(reply(logs, "one", "hello")).toContain("Welcome to Hangman");
  expect(reply(logs, "two", "hello")).toContain("Welcome to Hangman");
  reply(logs, "one", "e");
  expect(reply(logs, "one", "a")).toMatch(/Guessed +: (A ?E|E ?A)/);
  expect(reply(logs, "two", "a")).toMatch(/Guessed +: A$/m);
});
