/** What is likely amiss in the rules of a world that can be played. */

import { isActionVerb } from "../actions/all-verbs.ts";
import type { Verb } from "../actions/verb.ts";
import { standUp } from "../actions/verbs/postures.ts";
import { hide, ride } from "../actions/verbs/stock.ts";
import { GRAMMAR_WORDS, verbIn } from "../language/lexicon.ts";
import { inputFor } from "../language/shortcuts.ts";
import { nearest } from "../language/spelling.ts";
import { AGAIN, OOPS } from "../language/vocabulary.ts";
import { factsIn } from "../model/condition.ts";
import type { Id } from "../model/ids.ts";
import { asWritten, isA } from "../model/ids.ts";
import type { Pattern, Rule, Terms } from "../model/rule.ts";
import { countersIn } from "../model/rule.ts";
import { openPartsOf } from "../model/text.ts";
import { type Words, wordsOf } from "../model/words.ts";
import { inMainWords, thingOf, type World } from "../model/world.ts";
import { conditionsIn } from "../model/world-conditions.ts";
import { isContradiction } from "../rules/implication.ts";
import { didYouMean, quoted, type Warning } from "../world-file/faults.ts";
import { pathOfRule } from "../world-file/fields.ts";
import { Hiders } from "./hiders.ts";

/** Each looks at every id in the world. */
const MOST_SPELLING_CHECKS = 5_000_000;

/** `couldFire` is false for a rule that is certainly out of the player's reach. */
export function* ruleWarnings(world: World, couldFire: (rule: Rule) => boolean): Iterable<Warning> {
  const hiders = new Hiders(world);
  const faultIn = (rule: Rule): string | undefined => {
    const hider = hiders.of(rule);
    // What a saved game has left behind is no mistake of the author's.
    const isOutOfReach = world.progress === undefined && hider === undefined && !couldFire(rule);
    const cause =
      whyNever(world, rule) ?? (isOutOfReach ? "what it needs can never come about" : undefined);
    if (cause !== undefined)
      return `this ${rule.trigger === "choice" ? "choice can never be picked" : "rule can never fire"}: ${cause}`;
    return (
      hider &&
      `this rule is hidden by rule ${hider.number}, ${quoted(hider.name)}, which catches its commands first`
    );
  };
  // A rule for a kind is of use if it is for any one thing of the kind.
  const faults = new Map<Id, string | undefined>();
  for (const rule of world.instances.values()) {
    if (!faults.has(rule.id) || faults.get(rule.id) !== undefined)
      faults.set(rule.id, faultIn(rule));
  }
  for (const [id, fault] of faults) if (fault !== undefined) yield [pathOfRule(id), fault];
  yield* misspeltIds(world);
  yield* idleVariables(world);
}

const exampleOf = (terms: Terms): string[] =>
  terms.map((term) => (term.type === "word" ? term.word : "it"));

function whyNever(
  world: World,
  { trigger, patterns, condition, chance }: Rule,
): string | undefined {
  if (chance === 0) return "its chance is 0";
  if (isContradiction(condition)) return "its conditions can't all hold at once";
  if (trigger === "move" || trigger === "choice") return undefined;
  const commands = patterns.map(({ terms }) => exampleOf(terms).join(" "));
  if (
    commands.every(
      (command) => inputFor(world, command) !== command || [...AGAIN, OOPS].includes(command),
    )
  ) {
    return `the game keeps ${quoted(commands[0] ?? "")} for itself`;
  }
  const unfit =
    trigger === "after" ? patterns.map(({ terms }) => unfitToSwallow(world, terms)) : [];
  if (unfit.length > 0 && unfit.every(Boolean)) return unfit[0];
  const isAction = ({ terms }: Pattern): boolean => {
    const [first] = terms;
    const words = inMainWords(world, exampleOf(terms)) ?? exampleOf(terms);
    if (first?.type !== "word" || world.ways.has(words.join(" "))) return true;
    const hasIds = terms.some(({ type }) => type !== "word");
    const startsAnExit = [...(hasIds ? world.ways : [])].some((way) =>
      way.startsWith(`${first.word} `),
    );
    // A `*` may stand for no words.
    return (
      startsAnExit ||
      [words, exampleOf(terms.filter(({ type }) => type !== "anything"))].some(isBuiltIn)
    );
  };
  if (trigger === "command" || patterns.some(isAction)) return undefined;
  return '"after" follows only a built-in action, so use "command"';
}

/** Eating what isn't food only declines to, and no `after` follows that. */
function unfitToSwallow(world: World, [verb, noun]: Terms): string | undefined {
  if (verb?.type !== "word" || noun?.type !== "thing") return undefined;
  const field = verb.word === "eat" ? "edible" : verb.word === "drink" ? "drinkable" : undefined;
  return field === undefined || thingOf(world, noun.thing)[field]
    ? undefined
    : `give ${quoted(asWritten(noun.thing))} "${field}: true", or use "command"`;
}

/** A word stands for itself, so a slip in an id would go unseen. */
function* misspeltIds(world: World): Iterable<Warning> {
  if (world.rules.size === 0) return;
  const things = [...world.things.values()];
  const names = new Set(world.nameWords);
  for (const way of world.ways) for (const word of way.split(" ")) names.add(word);
  const ids = things
    .filter(({ id }) => !isA("scenery", id))
    .map(({ id }) => asWritten(id))
    .concat([...new Set(things.flatMap(({ kinds }) => kinds))]);
  let checks = 0;
  for (const { number, trigger, patterns } of world.rules.values()) {
    for (const term of patterns.flatMap(({ terms }) => terms.slice(1))) {
      if (term.type !== "word" || names.has(term.word) || GRAMMAR_WORDS.has(term.word)) continue;
      checks += ids.length;
      const id = checks > MOST_SPELLING_CHECKS ? undefined : nearest(term.word, ids);
      // "Rope" beside the id "a-rope" is no slip of the finger.
      if (id === undefined || wordsOf(id).includes(term.word)) continue;
      const message = `${quoted(term.word)} is no id, so it stands only for itself${didYouMean(id)}`;
      yield [["rules", number - 1, trigger], message];
    }
  }
}

function* idleVariables(world: World): Iterable<Warning> {
  if (world.variables.size === 0) return;
  const read = new Set([
    ...[...new Set(conditionsIn(world))]
      .flatMap(factsIn)
      .flatMap((fact) => ("name" in fact ? fact.name : [])),
    ...[...world.changingTexts.values()]
      .flatMap(openPartsOf)
      .flatMap((part) => (part.type === "counter" ? part.name : [])),
  ]);
  const patterns = [...world.rules.values()].flatMap((rule) => rule.patterns);
  const changed = new Set(patterns.flatMap(({ terms }) => countersIn(terms)));
  for (const effect of [...world.rules.values()].flatMap(({ effects }) => effects)) {
    const isSetting =
      effect.type === "set" &&
      (effect.value !== world.variables.get(effect.name) || world.progress);
    if (isSetting || effect.type === "add") changed.add(effect.name);
  }
  for (const [name, start] of world.variables) {
    const variable = `the ${typeof start === "number" ? "counter" : "flag"} ${quoted(name)}`;
    const change = typeof start === "number" ? "changed" : start ? "cleared" : "set";
    if (!changed.has(name)) yield [["vars", name], `${variable} is never ${change}`];
    if (!read.has(name)) yield [["vars", name], `${variable} is never read`];
  }
}

/** These are refused only where there is nothing to get in, or out of. */
const MAY_MOVE_PLAYER: readonly Verb[] = [ride, hide, standUp];

/** A stock verb is always refused, so nothing comes after it. */
function isBuiltIn(words: Words): boolean {
  const verb = verbIn(words);
  return (
    verb !== undefined && !(isActionVerb(verb) && verb.refusal && !MAY_MOVE_PLAYER.includes(verb))
  );
}
