import { err, ok, Result } from "neverthrow";
import type { Comparison, Condition } from "../../model/condition.ts";
import { isIn, isWithin } from "../../model/condition.ts";
import type { Id } from "../../model/ids.ts";
import { NOWHERE, PLAYER } from "../../model/ids.ts";
import { type Form, noForm, readForms, splitPhrase, withListAdvice } from "./forms.ts";
import type { Group } from "./glossary.ts";
import { type Ability, type Glossary, type Read, wholeNumber } from "./glossary.ts";

const COMPARISONS: readonly Comparison[] = ["=", "<", ">", "<=", ">="];

const OTHER_WORDS: ReadonlyMap<string, string> = new Map([
  ...["has", "have", "holding", "carry", "carried"].map((word) => [word, "carrying X"] as const),
  ["in", "at ROOM"],
  ["visited", "seen ROOM"],
  ["worn", "wearing X"],
  ["closed", "not open X"],
  ["unlocked", "not locked X"],
]);

/** "KIND in KIND" asks about each pair. */
const MOST_PAIRS = 1_000_000;

/** A condition on a kind holds if it holds of any one. */
function ofAny({ ids, kind }: Group, text: string, about: (id: Id) => Condition): Condition {
  if (kind === undefined) return about(ids[0] ?? NOWHERE);
  const byMember = new Map(ids.map((id) => [id, about(id)]));
  return { type: "any", conditions: [...byMember.values()], ofKind: { kind, text, byMember } };
}

function placed(glossary: Glossary, name: string, where: string): Read<Condition> {
  const text = `${name} in ${where}`;
  if (glossary.isPlayer(name))
    return glossary.seats(where).map((seats) => ofAny(seats, text, isWithin));
  return glossary.placement(name, where).andThen(({ things, places }) => {
    if (things.ids.length * places.ids.length > MOST_PAIRS) {
      return err({ message: `this asks about more than the limit of ${MOST_PAIRS} pairs` });
    }
    const others =
      things.kind && !places.kind ? things.ids.filter((id) => id !== places.ids[0]) : things.ids;
    return ok(
      ofAny({ ...things, ids: others }, text, (thing) =>
        ofAny(places, text, (place) => isIn(thing, place)),
      ),
    );
  });
}

function formsOf(glossary: Glossary, decidesDark: boolean): Form<Condition>[] {
  const about = (
    type: "carrying" | "wearing" | "open" | "locked" | "lit",
    ability: Ability,
  ): Form<Condition> => [
    `${type} X`,
    (name) =>
      glossary
        .things(name, ability)
        .map((things) => ofAny(things, `${type} ${name}`, (thing) => ({ type, thing }))),
  ];
  const ofRoom = (type: "at" | "seen"): Form<Condition> => [
    `${type} ROOM`,
    (name) =>
      glossary
        .rooms(name)
        .map((rooms) => ofAny(rooms, `${type} ${name}`, (room) => ({ type, room }))),
  ];
  const comparing = (comparison: Comparison): Form<Condition> => [
    `COUNTER ${comparison} N`,
    (counter, number) =>
      glossary.variable(counter, "counter").andThen((name) =>
        wholeNumber(number).map((value) => ({
          type: "counter" as const,
          name,
          comparison,
          value,
        })),
      ),
  ];
  return [
    ofRoom("at"),
    ofRoom("seen"),
    about("carrying", "carried"),
    about("wearing", "worn"),
    about("open", "opened"),
    about("locked", "opened"),
    about("lit", "lit"),
    [
      "near X",
      (name) =>
        glossary.things(name, "named").map((things) =>
          ofAny(things, `near ${name}`, (thing) => ({
            type: "near",
            thing,
            ignoresDark: decidesDark,
          })),
        ),
    ],
    ...COMPARISONS.map(comparing),
    ["X in PLACE", (name, place) => placed(glossary, name, place)],
  ];
}

/** `not` binds more tightly than `or`. `decidesDark` is for a room's `dark`. */
export function readCondition(
  glossary: Glossary,
  phrase: string,
  decidesDark = false,
): Read<Condition> {
  const forms = formsOf(glossary, decidesDark);
  const flag = (text: string): Read<Condition> =>
    glossary.variable(text, "flag").map((name) => ({ type: "flag", name }));
  const fact = (text: string): Read<Condition> => {
    const key = `${decidesDark} ${text}`;
    const reading = glossary.conditions.get(key) ?? newFact(text);
    if (reading.isOk() && reading.value.type === "any") glossary.conditions.set(key, reading);
    return reading;
  };
  const newFact = (text: string): Read<Condition> => {
    if (glossary.isVariable(text)) return flag(text);
    if (text === PLAYER)
      return err({ message: '"player" is no condition. For "always", write true' });
    if (/[!=]=|<>/.test(text))
      return err({ message: 'compare with "=", or with "not COUNTER = N"' });
    return (
      readForms(forms, text.replace(/[<>]?=|[<>]/, " $& ")) ??
      (splitPhrase(text).length === 1
        ? flag(text)
        : noForm("a condition", forms, OTHER_WORDS, text))
    );
  };
  const negatable = (text: string): Read<Condition> =>
    text.startsWith("not ") && !glossary.isVariable(text)
      ? fact(text.slice("not ".length)).map((condition) => ({ type: "not", condition }))
      : fact(text);

  const text = splitPhrase(phrase).join(" ");
  const whole = negatable(text);
  if (whole.isOk() || !text.includes(" or ")) return withListAdvice(text, whole);
  const alternatives = Result.combine(text.split(" or ").map(negatable));
  return withListAdvice(text, alternatives).andThen((conditions) =>
    ok({ type: "any" as const, conditions }),
  );
}
