/** What is likely amiss in the rules of a world that can be played. */
import { clauseIn, PARTICLES } from "../parser/grammar.ts";
import { AGAIN, OOPS } from "../parser/sentences.ts";
import { shortcutFor } from "../parser/shortcuts.ts";
import { nearest } from "../parser/spelling.ts";
import { isStock } from "../parser/stock.ts";
import { wordsOf } from "../parser/words.ts";
import { didYouMean, quoted, type Warning } from "../world/faults.ts";
import { asWritten, isKind } from "../world/ids.ts";
import { conditionsIn, thingOf, type World } from "../world/world.ts";
import { factsIn } from "./condition.ts";
import { hiderOf, isContradiction } from "./overlaps.ts";
import type { Pattern, Rule } from "./rule.ts";

/** Each looks at every id in the world. */
const MOST_SPELLING_CHECKS = 5_000_000;

/** `couldFire` is false for a rule that is certainly out of the player's reach. */
export function* scriptWarnings(
  world: World,
  couldFire: (rule: Rule) => boolean,
): Iterable<Warning> {
  for (const rule of world.rules.values()) {
    const place = ["rules", rule.number - 1];
    const hider = hiderOf(world, rule);
    // What a saved game has left behind is no mistake of the author's.
    const isOutOfReach = world.progress === undefined && hider === undefined && !couldFire(rule);
    const cause =
      whyNever(world, rule) ?? (isOutOfReach ? "what it needs can never come about" : undefined);
    if (cause !== undefined) yield [place, `this rule can never fire: ${cause}`];
    else if (hider !== undefined) {
      yield [
        place,
        `this rule is hidden by rule ${hider.number}, ${quoted(hider.name)}, which catches its commands first`,
      ];
    }
  }
  yield* misspeltIds(world);
  yield* idleVariables(world);
}

const wordsIn = (pattern: Pattern): string[] =>
  pattern.map((term) => (term.type === "word" ? term.word : "it"));

function whyNever(
  world: World,
  { trigger, patterns, condition, chance }: Rule,
): string | undefined {
  if (chance === 0) return "its chance is 0";
  if (isContradiction(condition)) return "its conditions can't all hold at once";
  if (trigger === "move") return undefined;
  const commands = patterns.map((pattern) => wordsIn(pattern).join(" "));
  if (commands.every((command) => shortcutFor(command) || [...AGAIN, OOPS].includes(command))) {
    return `the game keeps ${quoted(commands[0] ?? "")} for itself`;
  }
  const unfit =
    trigger === "after" ? patterns.map((pattern) => unfitToSwallow(world, pattern)) : [];
  if (unfit.length > 0 && unfit.every(Boolean)) return unfit[0];
  const isAction = (pattern: Pattern): boolean => {
    const [first] = pattern;
    const words = wordsIn(pattern);
    if (first?.type !== "word" || world.ways.has(words.join(" "))) return true;
    const hasIds = pattern.some(({ type }) => type !== "word");
    const startsAnExit = [...(hasIds ? world.ways : [])].some((way) =>
      way.startsWith(`${first.word} `),
    );
    // A `*` may stand for no words.
    return (
      startsAnExit ||
      [words, wordsIn(pattern.filter(({ type }) => type !== "anything"))].some(isBuiltIn)
    );
  };
  if (trigger === "command" || patterns.some(isAction)) return undefined;
  return '"after" follows only a built-in action, so use "command"';
}

/** Eating what isn't food only declines to, and no `after` follows that. */
function unfitToSwallow(world: World, [verb, noun]: Pattern): string | undefined {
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
  const names = new Set(
    things.flatMap(({ name, aliases }) => wordsOf([name, ...aliases].join(" "))),
  );
  for (const way of world.ways) for (const word of way.split(" ")) names.add(word);
  const ids = things.filter(({ id }) => !isKind("scenery", id)).map(({ id }) => asWritten(id));
  let checks = 0;
  for (const { number, trigger, patterns } of world.rules.values()) {
    for (const term of patterns.flatMap((pattern) => pattern.slice(1))) {
      if (term.type !== "word" || names.has(term.word) || PARTICLES.has(term.word)) continue;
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
    ...[...conditionsIn(world)]
      .flatMap(factsIn)
      .flatMap((fact) => ("name" in fact ? fact.name : [])),
    ...[...world.changingTexts.values()]
      .flatMap(({ choices }) => choices)
      .flatMap(({ counters }) => counters),
  ]);
  const changed = new Set<string>();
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

/** A stock verb is always refused, so nothing comes after it. */
function isBuiltIn(words: readonly string[]): boolean {
  const clause = clauseIn(words);
  return clause !== undefined && !isStock(clause.verb);
}
