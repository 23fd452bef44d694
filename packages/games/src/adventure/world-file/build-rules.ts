import { patternOf } from "../language/phrasings.ts";
import { narrowed, thingCaught } from "../model/condition.ts";
import type { Id } from "../model/ids.ts";
import { asWritten, idOf, isA } from "../model/ids.ts";
import type { Pattern, Rule, Term, Terms } from "../model/rule.ts";
import { instanceKey, thingsIn } from "../model/rule.ts";
import { plainWording } from "../model/text.ts";
import type { Bindings } from "../model/values.ts";
import { fileUnder } from "../model/world.ts";
import { each, pathOfRule } from "./fields.ts";
import { type PhraseBuilder, readAll } from "./phrases/builder.ts";
import { readEffect } from "./phrases/read-effect.ts";
import { kindIn, kindsCaughtBy, readTerms } from "./phrases/read-pattern.ts";
import type { MenuChoiceSpec, RuleSpec, WorldSpec } from "./schema.ts";

/** Every instance of every rule and of each choice of its menu, in the order of the file. */
export function buildRules(
  spec: WorldSpec,
  phrases: PhraseBuilder,
): { rules: Rule[]; spentRules: Id[] } {
  const builder = new RuleBuilder(phrases);
  const withMenu = (rule: Rule): Rule[] => [rule, ...rule.menu.flatMap(withMenu)];
  const rules = (spec.rules ?? []).flatMap((rule, at) => builder.instances(rule, at + 1));
  return { rules: rules.flatMap(withMenu), spentRules: builder.spent };
}

/** A command in which each kind has become one of its things. */
interface Grounding {
  readonly pattern: Pattern;
  readonly caught: Bindings;
}

/** A rule is first built with an id such as `kind:penny` wherever it names a kind that it catches. */
class RuleBuilder {
  readonly spent: Id[] = [];
  private readonly phrases: PhraseBuilder;
  private readonly commands = new Map<string, readonly Grounding[]>();
  private readonly ruleTexts = new Map<string, number>();

  constructor(phrases: PhraseBuilder) {
    this.phrases = phrases;
  }

  instances(spec: RuleSpec, number: number): Rule[] {
    const commands = spec.command ?? spec.after;
    const rule: Rule = {
      ...this.deed(spec, [number], kindsCaughtBy(this.phrases.glossary, spec)),
      name: spec.name ?? each(commands)[0] ?? `rule ${number}`,
      trigger: spec.command ? "command" : spec.after ? "after" : "move",
      chance: spec.chance ?? 1,
      luck: spec.chance === undefined ? "" : this.luckOf(spec),
      free: spec.free ?? false,
    };
    if (commands === undefined) return [rule];
    const alike = new Map<string, Grounding[]>();
    for (const terms of readAll(commands, (command) => readTerms(this.phrases.glossary, command))) {
      for (const grounding of this.groundings(terms)) {
        fileUnder(alike, instanceKey({ id: "", caught: grounding.caught }), grounding);
      }
    }
    return [...alike.values()].map((groundings) => {
      const patterns = groundings.map(({ pattern }) => pattern);
      const speakers = patterns
        .flatMap(({ terms }) => thingsIn(terms))
        .filter((id) => isA("monster", id));
      return { ...instance(rule, groundings[0]?.caught ?? [], speakers), patterns };
    });
  }

  /** What a rule and a choice have alike. `numbers` are 5 and 2 for the fifth rule's second choice. */
  private deed(
    spec: RuleSpec | MenuChoiceSpec,
    numbers: readonly number[],
    kinds: readonly string[],
  ): Rule {
    const { phrases } = this;
    const id = idOf("rule", numbers.join("."));
    const path = pathOfRule(id).map((step) => (typeof step === "number" ? step + 1 : step));
    const label = "text" in spec ? phrases.text(spec.text, ...path, "text") : undefined;
    if (spec.spent) this.spent.push(id);
    return {
      id,
      number: numbers[0] ?? 0,
      caught: [],
      name:
        typeof label === "object" ? plainWording(label.choices.at(-1)?.parts ?? []) : (label ?? ""),
      when: each(spec.if),
      trigger: "choice",
      patterns: [],
      condition: phrases.condition(spec.if),
      chance: 1,
      luck: "",
      once: Boolean(spec.once || spec.spent),
      free: false,
      say: phrases.text(spec.say, ...path, "say"),
      effects: readAll(spec.do, (effect) =>
        readEffect(phrases.glossary, effect, kinds, spec.ending),
      ),
      menu: (spec.menu ?? []).map((choice, at) => this.deed(choice, [...numbers, at + 1], kinds)),
      label,
      speakers: [],
    };
  }

  /** Rules that write a command alike share its patterns. The lexicon reads it only once. */
  private groundings(terms: Terms): readonly Grounding[] {
    const key = JSON.stringify(terms);
    const groundings =
      this.commands.get(key) ??
      terms.reduce<Grounding[]>(
        (sofar, term) => sofar.flatMap((grounding) => this.withEachFor(term, grounding)),
        [{ pattern: patternOf(terms), caught: [] }],
      );
    this.commands.set(key, groundings);
    return groundings;
  }

  /** If a command names a kind twice, the name means the first. */
  private withEachFor(term: Term, grounding: Grounding): Grounding[] {
    const kind = kindIn(term);
    if (kind === undefined) return [grounding];
    const { pattern, caught } = grounding;
    return this.phrases.kinds.things(kind).map((thing) => {
      const put = (terms: Terms): Terms =>
        terms.map((each) => (each === term ? { ...each, thing } : each));
      return {
        pattern: { terms: put(pattern.terms), paraphrases: pattern.paraphrases.map(put) },
        caught: thingCaught(caught, kind) ? caught : [...caught, { kind, thing }].sort(byKind),
      };
    });
  }

  /** A save adds `spent`, and only rules that are otherwise the same need a number. */
  private luckOf(rule: RuleSpec): string {
    const { command, after, say, chance, name } = rule;
    const text = JSON.stringify([command, after, rule.if, rule.do, say, chance, name]);
    const twins = this.ruleTexts.get(text) ?? 0;
    this.ruleTexts.set(text, twins + 1);
    return `rule ${text} ${twins}`;
  }
}

const byKind = (a: Bindings[number], b: Bindings[number]): number => (a.kind < b.kind ? -1 : 1);

function instance(rule: Rule, caught: Bindings, speakers: readonly Id[]): Rule {
  const thingFor = (id: Id): Id => (isA("kind", id) && thingCaught(caught, asWritten(id))) || id;
  return {
    ...rule,
    caught,
    speakers,
    condition: narrowed(rule.condition, caught),
    effects: rule.effects.map((effect) => ({
      ...effect,
      ...("thing" in effect && { thing: thingFor(effect.thing) }),
      ...("other" in effect && { other: thingFor(effect.other) }),
      ...("place" in effect && { place: thingFor(effect.place) }),
    })),
    menu: rule.menu.map((choice) => instance(choice, caught, speakers)),
  };
}
