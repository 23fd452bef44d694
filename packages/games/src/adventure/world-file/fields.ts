import type { Naming } from "../messages/names.ts";
import type { Section } from "../model/ids.ts";
import { asWritten, type Id, idOf, isA, NOWHERE, PLAYER } from "../model/ids.ts";
import type {
  ChoiceSpec,
  ExitSpec,
  MenuChoiceSpec,
  NamedSpec,
  ObjectSpec,
  PersonSpec,
  RuleSpec,
  WorldSpec,
} from "./schema.ts";
import type { Path } from "./yaml.ts";

const NONE: readonly never[] = [];

/** A field that takes one name or a list of them. */
export function each(names: string | readonly string[] | undefined): readonly string[] {
  return typeof names === "string" ? [names] : (names ?? NONE);
}

/** An exit in its longest form. */
export function choicesIn(exit: ExitSpec | undefined): readonly ChoiceSpec[] {
  if (exit === undefined) return NONE;
  if (typeof exit === "string") return [{ to: exit }];
  if ("to" in exit) return [exit];
  return exit.map((choice) => (typeof choice === "string" ? { to: choice } : choice));
}

export function holdsOf({
  surface,
  container,
  state,
  enterable,
  vehicle,
}: ObjectSpec): "in" | "on" | undefined {
  if (surface) return "on";
  return container || enterable || vehicle || state !== undefined ? "in" : undefined;
}

export const idsOf = (
  section: Section,
  names: string | readonly string[] | undefined,
): readonly Id[] => (names === undefined ? NONE : each(names).map((name) => idOf(section, name)));

export const optionalId = (section: Section, name: string | undefined): Id | undefined =>
  name === undefined ? undefined : idOf(section, name);

/** Monsters and people. Once loaded, a person is a monster that may be `peaceful`. */
export function creaturesOf(
  spec: WorldSpec,
): (readonly [section: "monsters" | "people", id: string, creature: PersonSpec])[] {
  return (["monsters", "people"] as const).flatMap((section) =>
    [...(spec[section] ?? [])].map(([id, creature]) => [section, id, creature] as const),
  );
}

export const creatureNamed = (spec: WorldSpec, name: string): PersonSpec | undefined =>
  spec.monsters?.get(name) ?? spec.people?.get(name);

/** What `part-of` names. */
export function ownerNamed(spec: WorldSpec, name: string | undefined): Id | undefined {
  if (name === undefined) return undefined;
  if (spec.objects?.has(name)) return idOf("object", name);
  if (creatureNamed(spec, name)) return idOf("monster", name);
  return spec.doors?.has(name) ? idOf("door", name) : undefined;
}

/** Where an object starts. */
export function homeOf(spec: WorldSpec, object: ObjectSpec): Id {
  if (object.offstage) return NOWHERE;
  if (object.in !== undefined) return placeNamed(spec, object.in);
  return (!object.carried && ownerNamed(spec, object["part-of"])) || PLAYER;
}

/** The room that `start` names, or the one in which stands the thing that it names. */
export function startingRoom(spec: WorldSpec): Id | undefined {
  const passed = new Set([placeNamed(spec, spec.start)]);
  for (const place of passed) {
    const object = isA("object", place) ? spec.objects?.get(asWritten(place)) : undefined;
    if (object !== undefined) passed.add(homeOf(spec, object));
  }
  return [...passed].find((place) => isA("room", place));
}

const WITH_ARTICLE = /^(an?|the|some) ([\p{L}\p{N}].*)$/isu;

export function namingOf(id: Id, spec: Pick<NamedSpec, "name" | "article" | "plural">): Naming {
  // A proper name keeps its own article, as in "The Winter Cup".
  const parts = spec.article === "none" ? null : WITH_ARTICLE.exec(spec.name);
  const [, article, name = spec.name] = parts ?? [];
  return { id, name, article: spec.article ?? article?.toLowerCase(), plural: spec.plural };
}

/** A rule, and then each choice of its menu to any depth, with the way to it in the file. */
export function withChoices(
  rule: RuleSpec | MenuChoiceSpec,
  path: Path,
): (readonly [RuleSpec | MenuChoiceSpec, Path])[] {
  const choices = (rule.menu ?? []).flatMap((choice, at) =>
    withChoices(choice, [...path, "menu", at]),
  );
  return [[rule, path], ...choices];
}

/** The way to `rule:5.2` in the file. */
export const pathOfRule = (id: Id): Path =>
  asWritten(id)
    .split(".")
    .flatMap((number, depth) => [depth === 0 ? "rules" : "menu", Number(number) - 1]);

export const MONSTER_HEALTH = 2;

/** Whether its wounds in the file have already driven it off. */
export function isBeaten(spec: WorldSpec, name: string): boolean {
  const { wounds = 0, health = MONSTER_HEALTH } = creatureNamed(spec, name) ?? {};
  return wounds >= health;
}

/** What `in` or a goal's `to` names. No two places share an id, and the world's own come first. */
export function placeNamed(spec: WorldSpec, name: string): Id {
  if (spec.rooms.has(name)) return idOf("room", name);
  if (creatureNamed(spec, name)) return idOf("monster", name);
  const object = spec.objects?.get(name);
  return name === NOWHERE && !(object && holdsOf(object)) ? NOWHERE : idOf("object", name);
}
