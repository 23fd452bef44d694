import { ok, Result } from "neverthrow";
import type { Effect } from "../../model/effect.ts";
import type { Id } from "../../model/ids.ts";
import { HERE } from "../../model/ids.ts";
import { type Form, noForm, readForms, withListAdvice } from "./forms.ts";
import type { Ability } from "./glossary.ts";
import { type Glossary, type Read, wholeNumber } from "./glossary.ts";

const OTHER_WORDS: ReadonlyMap<string, string> = new Map([
  ...["put", "give", "place"].map((word) => [word, "move X to PLACE"] as const),
  ...["remove", "destroy"].map((word) => [word, "move X to nowhere"] as const),
  ...["goto", "teleport"].map((word) => [word, "go ROOM"] as const),
  ["unset", "clear FLAG"],
  ["increment", "add N to COUNTER"],
  ["decrement", "subtract N from COUNTER"],
  ["die", "lose"],
]);

function moving(
  glossary: Glossary,
  caught: readonly string[],
  name: string,
  where: string,
): Read<Effect> {
  if (glossary.isPlayer(name)) {
    const seat =
      where === HERE
        ? ok(HERE)
        : glossary.seats(where).andThen((seats) => glossary.target(seats, "entered", caught));
    return seat.map((place) => ({ type: "seat", place }));
  }
  return glossary
    .placement(name, where)
    .andThen(({ things, places }) =>
      Result.combine([
        glossary.target(things, "moved", caught),
        glossary.target(places, "filled", caught),
      ]),
    )
    .map(([thing, place]) => ({ type: "move", thing, place }));
}

function formsOf(
  glossary: Glossary,
  caught: readonly string[],
  endingName: string | undefined,
): Form<Effect>[] {
  const target = (name: string, ability: Ability): Read<Id> =>
    glossary.things(name, ability).andThen((things) => glossary.target(things, ability, caught));
  const flagging = (verb: string, value: boolean): Form<Effect> => [
    `${verb} FLAG`,
    (flag) => glossary.variable(flag, "flag").map((name) => ({ type: "set", name, value })),
  ];
  const counting = (
    counter: string,
    number: string,
    effect: (name: string, value: number) => Effect,
  ): Read<Effect> =>
    glossary
      .variable(counter, "counter")
      .andThen((name) => wholeNumber(number).map((value) => effect(name, value)));
  const working = (type: "open" | "close" | "lock" | "unlock"): Form<Effect> => [
    `${type} X`,
    (name) => target(name, "opened").map((thing) => ({ type, thing })),
  ];
  return [
    [
      "set COUNTER to N",
      (counter, number) =>
        counting(counter, number, (name, value) => ({ type: "set", name, value })),
    ],
    flagging("set", true),
    flagging("clear", false),
    [
      "add N to COUNTER",
      (number, counter) =>
        counting(counter, number, (name, amount) => ({ type: "add", name, amount })),
    ],
    [
      "subtract N from COUNTER",
      (number, counter) =>
        counting(counter, number, (name, value) => ({ type: "add", name, amount: -value })),
    ],
    ["move X to PLACE", (name, place) => moving(glossary, caught, name, place)],
    [
      "swap X with Y",
      (first, second) =>
        target(first, "moved").andThen((thing) =>
          target(second, "moved").map((other) => ({ type: "swap" as const, thing, other })),
        ),
    ],
    ["go ROOM", (name) => glossary.room(name).map((room) => ({ type: "go", room }))],
    working("open"),
    working("close"),
    working("lock"),
    working("unlock"),
    ["score N", (number) => wholeNumber(number).map((points) => ({ type: "score", points }))],
    ["win", () => ok({ type: "end", ending: "win", name: endingName })],
    ["lose", () => ok({ type: "end", ending: "lose", name: endingName })],
  ];
}

/** `caught` are the kinds that the rule's command catches, and `endingName` is its `ending`. */
export function readEffect(
  glossary: Glossary,
  phrase: string,
  caught: readonly string[],
  endingName?: string,
): Read<Effect> {
  const forms = formsOf(glossary, caught, endingName);
  const reading = readForms(forms, phrase) ?? noForm("an effect", forms, OTHER_WORDS, phrase);
  return withListAdvice(phrase, reading);
}
