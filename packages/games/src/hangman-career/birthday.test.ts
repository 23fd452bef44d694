import fc from "fast-check";
import { err, ok } from "neverthrow";
import { expect, test } from "vitest";
import { ageOn, BirthdayFault, readBirthday } from "./birthday.ts";

const TODAY = "2026-06-15";
const read = (text) => readBirthday(text, TODAY);

const FOURTH_OF_MARCH = [
  ...["2010-03-04", "2010-3-4", "2010/03/04", "2010.03.04", "20100304", "2010–03–04"],
  ...["4 March 2010", "March 4, 2010", "MAR. 4TH 2010", "04-Mar-2010", "4mar2010", "2010 March 4"],
  ...["Thursday, the 4th of March, 2010", " 4  march\u00a02010. ", "２０１０年３月４日"],
];

test.each(FOURTH_OF_MARCH)("%j is the fourth of March", (text) => {
  expect(read(text)).toEqual(ok("2010-03-04"));
});

test.each([
  ["25/12/2010", "2010-12-25"],
  ["12/25/2010", "2010-12-25"],
  ["25.12.2010", "2010-12-25"],
  ["25122010", "2010-12-25"],
  ["7/07/2010", "2010-07-07"],
  ["1st August 2010", "2010-08-01"],
  ["Sept 2nd 2010", "2010-09-02"],
  ["29 Feb 2000", "2000-02-29"],
  [TODAY, TODAY],
])("%j has only one reading", (text, date) => {
  expect(read(text)).toEqual(ok(date));
});

test.each(
  Object.entries({
    ambiguous: ["3/4/2010", "01.02.2010", "03042010", "1/12/2026"],
    shortYear: ["25/12/10", "4 March 10"],
    impossible: ["2010-02-30", "29 February 1900", "31/4/2010", "13/13/2010", "2010-25-12"],
    future: ["2026-06-16", "1/2/2030", "1 Jan 9999"],
    tooLongAgo: ["1875-06-15", "0201-03-04"],
    unreadable: ["", "12", "March 2010", "4 Ma 2010", "4 Marchx 2010", "1 2 3 2010", "20100-3-4"],
  }).flatMap(([reason, texts]) => texts.map((text) => [text, reason])),
)("%j is refused: %s", (text, reason) => {
  expect(read(text)).toEqual(err(reason));
});

test.each([
  ["2026-02-28", 9],
  ["2026-03-01", 10],
  ["2032-02-28", 15],
  ["2032-02-29", 16],
])("on %s, someone born on 29 February 2016 is %d", (today, age) => {
  expect(ageOn(today, "2016-02-29")).toBe(age);
});

test("any day is read back from ISO form and from the way that Date spells it", () => {
  const anyDay = fc.date({ min: new Date("1900"), max: new Date(TODAY), noInvalidDate: true });
  const readsBack = fc.property(anyDay, (day) => {
    const iso = day.toISOString().slice(0, 10);
    expect(read(iso)).toEqual(ok(iso));
    expect(read(day.toUTCString().slice(0, 16))).toEqual(ok(iso));
  });
  fc.assert(readsBack, { seed: 1, numRuns: 300 });
});

test("a mutated date gives a real day that has come, or a reason", () => {
  const mutated = fc
    .tuple(fc.constantFrom(...FOURTH_OF_MARCH), fc.nat(20), fc.nat(3), fc.string({ maxLength: 2 }))
    .map(([text, at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut));
  const isSound = fc.property(fc.oneof(mutated, fc.string({ unit: "binary" })), (text) =>
    read(text).match(
      (date) => date <= TODAY && new Date(date).toISOString().startsWith(date),
      (reason) => BirthdayFault.literals.includes(reason),
    ),
  );
  fc.assert(isSound, { seed: 1, numRuns: 2000 });
});
