import { NO_TURN_LIMIT } from "@ludolog/core";
import { expect, test } from "vitest";
import { Course } from "./course.ts";

/** Each character is a position: a win is found (y), proved impossible (n), neither (?), or it throws. */
function judged(answers) {
  let asked = 0;
  const canWin = (position) => {
    asked++;
    if (answers[position] === "!") throw new Error("damaged");
    return { y: true, n: false }[answers[position]];
  };
  const course = new Course({ game: { survey: { canWin } } });
  for (let state = 0; state < answers.length; state++) {
    course.add({
      number: state,
      input: "go",
      events: [{ type: "Went" }],
      before: state - 1,
      state,
    });
  }
  const [{ type, steps, isExact }] = course.judge(1, NO_TURN_LIMIT);
  return { type, turn: steps?.at(-1).number, isExact, asked };
}

test("a dead end is named only by a proof, and is exact only after a win was found", () => {
  expect(judged("yyynn")).toMatchObject({ type: "deadEnd", turn: 3, isExact: true });
  expect(judged("yy?nn")).toMatchObject({ type: "deadEnd", turn: 3, isExact: false });
  expect(judged("yyyy?").type).toBe("unknown");
  expect(judged("yyyy!").type).toBe("unknown");
  expect(judged("????y").type).toBe("winnable");
});

test("a thousand moves take about ten searches", () => {
  const { turn, asked } = judged("y".repeat(700) + "n".repeat(300));
  expect(turn).toBe(700);
  expect(asked).toBeLessThanOrEqual(11);
});
