import { expect, test } from "vitest";
import { sandbox } from "./support/sandbox.ts";

const DICTIONARY = "8\nbatter/S\nbetter/S\nbitter\nbutter/M\nletter/S\nlitter/S\ncat's\ndog's\n";

test.each(["hangman", "hangman-classic", "hangman-career", "fallout --difficulty easy"])(
  "%s plays a dictionary, and tells once of the lines left out",
  (game) => {
    const { status, stdout, stderr } = sandbox({ "en.dic": DICTIONARY }).run(
      `play ${game} -f en.dic`,
    );
    expect(status).toBe(0);
    expect(stdout).not.toContain("left out");
    expect(stderr.match(/^warning.*/gm)).toEqual([
      'warning: en.dic:1: left out 1 line, "8": a header is no word',
      `warning: en.dic:8: left out 2 lines, such as "cat's": a word is letters only (a-z and A-Z)`,
    ]);
  },
);
