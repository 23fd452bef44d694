/** Lines that ask for an action or for a rule's command. A rule or an exit may take any of them. */
import type { Action } from "../actions/verb.ts";
import { go } from "../actions/verbs/travel.ts";
import { exitNamed } from "../model/exits.ts";
import { type Id, PLAYER } from "../model/ids.ts";
import { hasWildcard, type Terms } from "../model/rule.ts";
import type { Situation } from "../model/state.ts";
import { ordinal, type Words, wordsOf } from "../model/words.ts";
import { thingOf, type World } from "../model/world.ts";
import { matching, type Referent } from "../nouns/referents.ts";
import { isLabel, type Shape, shapeOf, spelt } from "./grammar.ts";

/** The plainest first. */
export function* linesForAction(
  now: Situation,
  action: Action,
  scope: readonly Referent[],
): Iterable<string> {
  const { verb, thing, other, words = "" } = action;
  if (verb === go) {
    const exit = exitNamed(now, words);
    const ways = exit ? [exit.label, exit.way, ...exit.aliases] : [words];
    return yield* [...ways, ...ways.map((way) => `go ${way}`)];
  }
  const [things = [], others = []] = [thing, other ?? PLAYER].map((id) =>
    id === PLAYER ? [""] : namesOf(now, scope, id),
  );
  const wordings = [verb.mainName ?? [], ...verb.wordings].flat().filter((each) => !isLabel(each));
  for (const whole of wordings.map(shapeOf)) {
    const hasOther = whole.includes("OTHER");
    if (other !== undefined && !hasOther) continue;
    const shape =
      other === undefined && hasOther ? whole.slice(0, whole.indexOf("THING") + 1) : whole;
    for (const words of variantsOf(shape)) {
      for (const name of things) {
        for (const second of others) yield spelt(words, [name], [second]).join(" ").trim();
      }
    }
  }
}

/** The shape with each of its verbs. */
const variantsOf = ([first, ...rest]: Shape): Shape[] =>
  typeof first === "object"
    ? first.options.map((option) => [{ options: [option], isOptional: false }, ...rest])
    : [];

/** Its name, and then forms such as "second coin" that single it out from things like it. */
export function namesOf({ world }: Situation, scope: readonly Referent[], thing: Id): string[] {
  const name = thingOf(world, thing).name.replace(/\s+/g, " ");
  const alike = matching(scope, wordsOf(name));
  if (alike.length < 2) return [name];
  const likeness = scope.find(({ id }) => id === thing)?.likeness ?? name;
  return [name, likeness, `${ordinal(alike.findIndex(({ id }) => id === thing) + 1)} ${name}`];
}

/** For a `*` that would be an earlier rule's, or no command at all, if it stood for nothing. */
const FILLERS_OF_WILDCARD: Words = ["", "something"];

/** `nameOf` gives what to call each of its things, and `fillers` what its `*` may stand for. */
export function commandsFor(
  world: World,
  terms: Terms,
  fillers = FILLERS_OF_WILDCARD,
  nameOf = (thing: Id): string => thingOf(world, thing).name,
): string[] {
  const lines = (hasWildcard(terms) ? fillers : [""]).map((filler) =>
    terms
      .map((term) =>
        "thing" in term
          ? nameOf(term.thing)
          : term.type === "word"
            ? term.word
            : term.type === "number"
              ? "1"
              : filler,
      )
      .join(" ")
      .replace(/\s+/g, " ")
      .trim(),
  );
  return lines.filter((line) => line !== "");
}
