import { type Faults, quoted } from "../faults.ts";
import { each, withChoices } from "../fields.ts";
import type { RuleSpec, WorldSpec } from "../schema.ts";
import type { Snippet } from "../shape.ts";
import { type Node, nodeAt } from "../yaml.ts";
import { Glossary, type Mistake, type Read } from "./glossary.ts";
import type { TextSlip } from "./read-blank.ts";
import { readCondition } from "./read-condition.ts";
import { readEffect } from "./read-effect.ts";
import { bracedIn, kindsByCommand, kindsCaughtBy, readTerms } from "./read-pattern.ts";
import { TextReader, unclosed } from "./read-text.ts";

const MOST_INSTANCES = 250_000;

/** Finds the faults in a world's rules, and in its conditions and changing text wherever they are. */
export function checkPhrases(
  spec: WorldSpec,
  root: Node,
  snippets: readonly Snippet[],
  faults: Faults,
): void {
  const glossary = new Glossary(spec);
  const explain = ({ message, misspelt }: Mistake): string =>
    message + (misspelt ? faults.suggestion(misspelt.name, misspelt.among) : "");
  const { vars, rules = [], kinds, messages } = spec;
  const slip = ({ at }: Node, { mistake, isCertain }: TextSlip): void => {
    const message = explain(mistake);
    const isSure = isCertain || message !== mistake.message;
    // In a world with none of these, braces are most likely only braces.
    if (isSure || vars || spec.rules || kinds || messages)
      faults.addSlip({ at, message, isCertain: isSure });
  };
  // A kind's fields are checked where they are inherited.
  for (const { kind, node, owner } of snippets.filter(({ owner }) => owner[0] !== "kinds")) {
    const tell = (reading: Read<unknown>): void => {
      if (reading.isErr()) faults.add(node.at, explain(reading.error));
    };
    if (typeof node.value !== "string") checkChoices(node, faults);
    else if (kind === "condition") tell(readCondition(glossary, node.value));
    else if (kind === "effect") {
      tell(readEffect(glossary, node.value, kindsCaughtBy(glossary, rules[Number(owner[1]) - 1])));
    } else if (kind === "command") {
      tell(readTerms(glossary, node.value));
      const [open] = /\{[^{}]*$/.exec(node.value) ?? [];
      if (open !== undefined) slip(node, { mistake: unclosed(open), isCertain: true });
      for (const name of bracedIn(node.value)) {
        glossary
          .variable(name, "counter")
          .mapErr((mistake) => slip(node, { mistake, isCertain: true }));
      }
    } else {
      const reader = new TextReader(glossary, owner);
      reader.read(node.value.trim());
      for (const each of reader.slips) slip(node, each);
    }
  }
  let instances = 0;
  for (const [index, rule] of rules.entries()) {
    const all = withChoices(rule, ["rules", index]);
    for (const [each, path] of all) {
      for (const [field, message] of misfits(each))
        faults.add(nodeAt(root, [...path, field]).keyAt, message);
    }
    if (instances > MOST_INSTANCES) continue;
    instances += all.length * waysToCatch(glossary, rule);
    if (instances <= MOST_INSTANCES) continue;
    const message = `with this, rules for kinds stand for more than the limit of ${MOST_INSTANCES} rules: one for each thing, or pair of things, that they can catch`;
    faults.add(nodeAt(root, ["rules", index]).at, message);
  }
}

const waysToCatch = (glossary: Glossary, rule: RuleSpec): number =>
  kindsByCommand(glossary, rule)
    .filter((kinds) => kinds.length > 0)
    .map((kinds) => kinds.reduce((ways, kind) => ways * glossary.kinds.things(kind).length, 1))
    .reduce((sum, ways) => sum + ways, 0);

function checkChoices({ value }: Node, faults: Faults): void {
  const choices = Array.isArray(value) ? value : [];
  const last = choices.findIndex(
    ({ value: choice }) => !(choice instanceof Map && choice.has("if")),
  );
  const hidden = last < 0 ? undefined : choices[last + 1];
  if (hidden === undefined) return;
  faults.add(hidden.at, 'this is never shown, since the choice before it has no "if"');
}

/** Fields of a rule that make no sense together. */
function* misfits(rule: RuleSpec): Iterable<readonly [field: keyof RuleSpec, message: string]> {
  const effects = each(rule.do);
  const end = effects.findIndex((effect) => effect === "win" || effect === "lose");
  if (rule.command !== undefined && rule.after !== undefined) {
    yield ["after", 'a rule has "command" or "after", not both'];
  }
  if (rule.menu?.length === 0) yield ["menu", "this offers nothing: the list is empty"];
  if (rule.menu !== undefined && end >= 0)
    yield ["menu", "this is never shown, since the game has ended"];
  for (const field of ["command", "after"] as const) {
    if (rule[field]?.length === 0) yield [field, "this catches nothing: the list is empty"];
  }
  if (rule.free && rule.command === undefined) {
    yield ["free", 'only a rule with a "command" takes a move, so only that can be free'];
  }
  if (rule.ending !== undefined && end < 0) {
    yield ["ending", 'this names an ending, but "do" has no "win" or "lose"'];
  }
  const late = end < 0 ? undefined : effects[end + 1];
  if (late !== undefined)
    yield ["do", `${quoted(late)} comes after the game has ended: put it first`];
}
