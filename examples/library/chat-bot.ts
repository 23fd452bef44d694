import { games, openLog, play } from "ludolog";

/** Answers one message. All that the bot keeps for a chat is its log. */
export function reply(logs: Map<string, string>, chat: string, message: string): string {
  const log = logs.get(chat);
  const next =
    log === undefined
      ? play(games.hangman, { seed: Date.now() })
      : openLog(log).map((session) => session.send(message));
  if (next.isErr()) return next.error.message;
  logs.set(chat, next.value.log);
  return next.value.text;
}
