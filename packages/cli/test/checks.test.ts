import { describe, expect, test } from "vitest";
import { sandbox } from "./support/sandbox.ts";
import { TALLY, tallyGame } from "./support/tally-game.ts";

const hangman = (...lines) =>
  ["$ ludolog play hangman -f w.txt", "...", "> a", ...lines, "-- w.txt --", "banana", ""].join(
    "\n",
  );

function verified(text, ...args) {
  const box = sandbox({ "t.transcript": text });
  return { ...box.run(["verify", "t.transcript", ...args]), text: box.read("t.transcript") };
}

test("checks pass on some of the fields, before or after the output", () => {
  const checks = [
    '@ event {"type":"LetterRevealed","places":[1]}',
    "...",
    '@ state {"round":{"shown":"-a----"},"ended":[]}',
    '@ no-event {"type":"LetterMissed"}',
  ];
  expect(verified(hangman(...checks)).stdout).toBe("1 passed, 0 failed\n");
});

test.each([
  [
    '@ event {"type":"LetterRevealed","letter":"b"}',
    /- letter: "b"\n *\+ letter: "a"/,
    '@ event {"type":"LetterRevealed","letter":"a"}',
  ],
  ['@ event {"places":[1,3]}', /- places: \[1,3\]\n *\+ places: \[1\]/, '@ event {"places":[1]}'],
  [
    '@ state {"round":{"missesLeft":3},"won":0}',
    /- round.missesLeft: 3\n *\+ round.missesLeft: 10/,
    '@ state {"round":{"missesLeft":10},"won":0}',
  ],
])("%s shows its difference, and is updated", (check, difference, mended) => {
  const { status, stdout } = verified(hangman("...", check));
  expect([status, stdout]).toEqual([1, expect.stringMatching(difference)]);
  expect(stdout).toContain("t.transcript:5:");
  expect(verified(hangman("...", check), "--update")).toMatchObject({
    status: 0,
    text: hangman("...", mended),
  });
});

test.each([
  ['@ event {"type":"LetterMissed"}', /no event like.*LetterRevealed/s],
  ['@ event {"type":"WordChosen"}', /no event like/],
  ['@ state {"rond":1}', /rond: no such field/],
  ['@ no-event {"letter":"a"}', /line 5 forbids/],
  ['@ no-event {"type":"WordChosen"}', /line 5 forbids/],
])("%s fails, and no update hides that", (check, message) => {
  const text = hangman("...", check);
  expect(verified(text, "--update")).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(message),
    text,
  });
});

test("an update writes output and checks together", () => {
  const { status, text } = verified(hangman('@ state {"won":5}'), "--update");
  expect([status, verified(text).status]).toEqual([0, 0]);
  expect(text).toMatch(/Yes, A.*/s);
  expect(text).toContain('@ state {"won":0}');
});

describe("a screen", () => {
  const drawing = (mark) =>
    tallyGame({
      members: `screen: { draw: ({ total }, { columns }) => ["${mark}".repeat(total), "of " + columns] }`,
    });

  test("is checked by an exported transcript, and updated", () => {
    const box = sandbox({ "tally.mjs": drawing("*") });
    box.run(`play tally --log log ${TALLY}`, ["2", "x", "1"]);
    box.run(`replay log --format transcript -o t.transcript ${TALLY}`);
    expect(box.read("t.transcript")).toContain(
      "> 2\ngo?\n@ screen 80x24\n**\nof 80\n> x\ngo?\n> 1",
    );
    box.write("tally.mjs", drawing("+"));
    expect(box.run(`verify t.transcript ${TALLY}`).stdout).toMatch(/- \*\*\n *\+ \+\+/);
    box.run(`verify t.transcript --update ${TALLY}`);
    expect(box.read("t.transcript")).toContain("@ screen 80x24\n+++\nof 80\n");
  });

  test("is refused of a game that has none", () => {
    expect(verified(hangman("...", "@ screen 80x24", "..."))).toMatchObject({
      status: 2,
      stdout: expect.stringContaining("not a full-screen game"),
    });
  });
});

test("shrink keeps what leads to an event, and forbids it", () => {
  const box = sandbox({ "w.txt": "banana" });
  box.run("play hangman -f w.txt --log log", [..."zabqaxan"]);
  box.run(["shrink", "log", "--event", '{"places":[3]}', "-o", "t.transcript"]);
  expect(box.read("t.transcript")).toMatch(
    /^@ no-event \{"places":\[3\]\}\n.*\n...\n> a\n...\n> a\n...\n$/,
  );
  expect(box.run("verify t.transcript").status).toBe(1);
  expect(box.run("shrink log --event Won").stderr).toMatch(/--event needs a JSON object/);
});

test.each([
  '{"type":"LetterMisssed"}',
  '{"type":"LetterMissed","leter":"a"}',
  '{"missesLeft":"3"}',
])("@ no-event %s is refused, since it could never fail", (fields) => {
  expect(verified(hangman("...", `@ no-event ${fields}`))).toMatchObject({
    status: 2,
    stdout: expect.stringMatching(/:5: no event of this game/),
  });
});

test.each([" @ never Yes", '  @ state {"won":9}', "  > b", "// look here"])(
  "an update doesn't rub out %j",
  (line) => {
    const text = hangman(line);
    expect(verified(text, "--update")).toMatchObject({ status: 1, text });
  },
);
