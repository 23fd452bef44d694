import { scenario } from "@ludolog/core";
import { expect, test } from "vitest";
import game from "./index.ts";

test.each([
  "Dee,2012-03-04",
  "Dee (2012-03-04)",
  "4 March 2012 Dee",
  "Dee2012-03-04",
  "Dee_2012_03_04_x",
  "I am Dee, born on the 4th of March, 2012, and I live in a house by the sea",
  "Dee [3/4/12] Smith",
  "Dee 4-Mar-12",
  "Dee;20120304;",
  "04032012Dee",
  "Dee 251212",
  "Dee 2012-03-04T09:30:00Z",
  "Dee 2012-13-44",
  "Dee 4 de marzo de 2012",
  "Dee, March 4th",
  "Dee fourth of March 2012",
  "山田２０１２年３月４日生",
  "دي ٢٠١٢/٠٣/٠٤",
  `${"Dee ".repeat(100)}2012-03-04 x`,
])("the name %j is kept out of the log", (name) => {
  const { events, output } = scenario(game).when(name);
  expect(events).toEqual([{ type: "NameRefused", reason: "date" }]);
  expect(output.join()).toContain("kept out of the log");
});

test.each([
  "R2D2",
  "Player 1",
  "Dee2012",
  "Jan 2",
  "April May June",
  "Henry 8th",
  "user123456",
  "Agent 007",
])("%j is a name", (name) => {
  scenario(game).when(name).thenShows(`Hello, ${name}.`);
});
