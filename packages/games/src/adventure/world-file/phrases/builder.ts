import { isMessageKey } from "../../messages/blanks.ts";
import { CATALOGUE } from "../../messages/catalogue.ts";
import { ALWAYS, allOf, type Condition } from "../../model/condition.ts";
import type { Hint, Topic } from "../../model/rule.ts";
import type { ChangingText, Text } from "../../model/text.ts";
import { wordsOf } from "../../model/words.ts";
import type { ProseSpec } from "../field-types.ts";
import { each } from "../fields.ts";
import type { Kinds } from "../kinds.ts";
import type { NamedSpec, WorldSpec } from "../schema.ts";
import type { Path } from "../yaml.ts";
import { Glossary, type Read } from "./glossary.ts";
import { readCondition } from "./read-condition.ts";
import { TextReader } from "./read-text.ts";

type Phrases = string | readonly string[] | undefined;

/** `checkPhrases` has read every phrase once, so none has a mistake. */
export const readAll = <Value>(phrases: Phrases, read: (phrase: string) => Read<Value>): Value[] =>
  each(phrases).map((phrase) => read(phrase)._unsafeUnwrap());

/** Turns the phrases of a faultless file into conditions, effects and texts. */
export class PhraseBuilder {
  /** All that have been built so far. */
  readonly changingTexts = new Map<string, ChangingText>();
  private readonly spec: WorldSpec;
  readonly glossary: Glossary;
  readonly kinds: Kinds;

  constructor(spec: WorldSpec) {
    this.spec = spec;
    this.glossary = new Glossary(spec);
    this.kinds = this.glossary.kinds;
  }

  condition(phrases: Phrases, decidesDark = false): Condition {
    return allOf(readAll(phrases, (phrase) => readCondition(this.glossary, phrase, decidesDark)));
  }

  /** For a field that is `true`, `false` or conditions. Nothing, if it never holds. */
  occasion(written: boolean | Phrases = false, decidesDark = false): Condition | undefined {
    if (typeof written === "boolean") return written ? ALWAYS : undefined;
    return this.condition(written, decidesDark);
  }

  /** The path is where it is in the file, with lists counted from 1. */
  text(prose: ProseSpec | undefined, ...path: Path): Text | undefined {
    if (prose === undefined) return undefined;
    if (typeof prose === "string" && !prose.includes("{")) return prose;
    const reader = new TextReader(this.glossary, path);
    const written = typeof prose === "string" || "text" in prose ? [prose] : prose;
    const choices = written.map((choice) =>
      typeof choice === "string"
        ? { condition: ALWAYS, parts: reader.read(choice) }
        : { condition: this.condition(choice.if), parts: reader.read(choice.text) },
    );
    const parts = choices.flatMap((choice) => choice.parts);
    if (typeof prose === "string" && parts.every((part) => typeof part === "string")) {
      return parts.join("");
    }
    // An id may have a dot in it, so a dot that is no step of the path is doubled.
    const id = path.map((step) => String(step).replaceAll(".", "..")).join(".");
    const text = { id, choices };
    this.changingTexts.set(id, text);
    return text;
  }

  messages(): Map<string, Text> {
    // One that is pasted in and left as it is hasn't been replaced.
    const written = [...(this.spec.messages ?? [])].filter(
      ([key, prose]) => !isMessageKey(key) || prose !== CATALOGUE[key],
    );
    return new Map(written.map(([key, prose]) => [key, this.text(prose, "messages", key) ?? ""]));
  }

  hints(): Hint[] {
    return (this.spec.hints ?? []).map((hint, index) => ({
      condition: this.condition(hint.if),
      steps: each(hint.steps).flatMap(
        (step, at) => this.text(step, "hints", index + 1, "steps", at + 1) ?? [],
      ),
      given: hint.given ?? 0,
    }));
  }

  topics(topics: ReadonlyMap<string, ProseSpec> | undefined, ...path: readonly string[]): Topic[] {
    return [...(topics ?? [])].map(([id, reply]) => {
      const written = id.split("/").map((name) => name.trim());
      const labels = written.flatMap((name) => [
        name,
        ...this.thingsCalled(name).map((thing) => thing.name),
      ]);
      const names = written.flatMap((name) => this.namesFor(name));
      return { id, labels, names, reply: this.text(reply, ...path, "topics", id) };
    });
  }

  private thingsCalled(id: string): NamedSpec[] {
    const { objects, doors, monsters, people } = this.spec;
    return [objects, doors, monsters, people].flatMap((section) => section?.get(id) ?? []);
  }

  /** A topic that is a thing's id answers to the thing's names too, and to their last words. */
  private namesFor(topic: string): string[][] {
    const names = this.thingsCalled(topic).flatMap(({ name, aliases }) =>
      [name, ...each(aliases)].map(wordsOf),
    );
    return [wordsOf(topic), ...names, ...names.map((words) => words.slice(-1))];
  }
}
