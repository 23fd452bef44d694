import * as Schema from "effect/Schema";
import type { AST } from "effect/SchemaAST";

/** Text is read as written, so an editor must allow what YAML would call a number or a boolean. */
const Name = Schema.String.annotations({
  // Behind a `$ref`, an `anyOf` of these would hide the field's description from editors.
  jsonSchema: { type: ["string", "number", "boolean"] },
});
const Names = Schema.Union(Name, Schema.Array(Name));

const PROSE = Symbol("prose");
/** Text that the player reads. */
const Text = Name.annotations({ [PROSE]: true });
export const isProse = (ast: AST | undefined): boolean => ast?.annotations[PROSE] === true;

const MOST = 1_000_000_000;

// Each `title` completes "must be …".
const Amount = Schema.Number.pipe(Schema.between(0, MOST, { title: `a number from 0 to ${MOST}` }));
const Chance = Schema.Number.pipe(Schema.between(0, 1, { title: "a chance from 0 to 1" }));
const wholeFrom = (least: number, most = MOST): Schema.Schema<number> =>
  Schema.Number.pipe(
    Schema.filter((value) => Number.isInteger(value) && value >= least && value <= most, {
      title: `a whole number from ${least} to ${most}`,
      jsonSchema: { type: "integer", minimum: least, maximum: most },
    }),
  );
const Count = wholeFrom(0);
const Total = wholeFrom(0, Number.MAX_SAFE_INTEGER);

export const Opening = Schema.Literal("open", "closed", "locked");
export type Opening = typeof Opening.Type;
export const Ending = Schema.Literal("win", "lose");
export type Ending = typeof Ending.Type;

const must = <Value, Written>(
  schema: Schema.Schema<Value, Written>,
  description: string,
): Schema.propertySignature<Schema.Schema<Value, Written>> =>
  Schema.propertySignature(schema).annotations({ description });

const may = <Value, Written>(
  schema: Schema.Schema<Value, Written>,
  description: string,
): Schema.optionalWith<Schema.Schema<Value, Written>, { exact: true }> =>
  Schema.optionalWith(schema, { exact: true }).annotations({ description });

/** A map keeps the file's order, and takes `__proto__` as a name like any other. */
const byName = <Value, Written>(
  value: Schema.Schema<Value, Written>,
): Schema.Schema<ReadonlyMap<string, Value>, Readonly<Record<string, Written>>> =>
  Schema.ReadonlyMapFromRecord({ key: Schema.String, value });

const ChoiceSpec = Schema.Struct({
  to: must(Name, "The room that it leads to."),
  door: may(Name, "A door that must be open."),
  needs: may(Names, "Objects that the player must be carrying."),
  carry: may(Amount, "The most weight that can be taken this way."),
  says: may(Text, "Shown on going this way."),
  refusal: may(Text, "Shown when `needs` or `carry` stops the player."),
  aliases: may(Names, "Other words for the exit."),
  hidden: may(Schema.Boolean, "Leaves the exit out of the room's description."),
}).annotations({ identifier: "choice" });
export type ChoiceSpec = typeof ChoiceSpec.Type;

const ExitSpec = Schema.Union(Name, ChoiceSpec, Schema.Array(Schema.Union(Name, ChoiceSpec)));
export type ExitSpec = typeof ExitSpec.Type;

const RoomSpec = Schema.Struct({
  name: must(Text, "The room's heading."),
  description: may(Text, "Shown on the first visit, and by `look`."),
  brief: may(Text, "Shown on later visits."),
  dark: may(Schema.Boolean, "Nothing can be seen here without a light."),
  exits: may(
    byName(ExitSpec),
    "For each word, a room or choices; the first that applies is taken.",
  ),
  scenery: may(byName(Text), "What `examine` says of things in the description: `weeds/nettles`."),
  // biome-ignore lint/suspicious/noThenProperty: The file's field has this name; it is no function.
  then: may(ExitSpec, "Moves the player on at once. Written like an exit."),
  ends: may(Ending, "Ends the game on arrival."),
  points: may(Count, "Scored on first seeing the room."),
}).annotations({ identifier: "room" });
export type RoomSpec = typeof RoomSpec.Type;

const Named = Schema.Struct({
  name: must(Text, "What it is called, such as `brass lamp`."),
  description: may(Text, "Shown by `examine`."),
  aliases: may(Names, "Other names that the player may use."),
  article: may(Text, "In place of `a` or `an`: `some`, `the`, or `none` for a proper name."),
  plural: may(Text, "An irregular plural. The same as `name` for a thing such as `oars`."),
});
export type NamedSpec = typeof Named.Type;

const DoorSpec = Schema.Struct({
  ...Named.fields,
  state: may(Opening, "How it starts; closed if absent."),
  key: may(Name, "The object that locks and unlocks it."),
}).annotations({ identifier: "door" });

const ObjectSpec = Schema.Struct({
  ...Named.fields,
  in: may(Name, "The room, container or monster that has it."),
  carried: may(Schema.Boolean, "In place of `in`: the player has it."),
  weight: may(Amount, "1 if absent."),
  fixed: may(Schema.Boolean, "It can't be taken."),
  text: may(Text, "Shown by `read`."),
  container: may(Schema.Boolean, "Things can be put in it."),
  surface: may(Schema.Boolean, "Things can be put on it."),
  state: may(Opening, "Makes it a container with a lid, and says how that starts."),
  key: may(Name, "The object that locks and unlocks it."),
  light: may(Schema.Literal("on", "off", "always"), "Makes it a light."),
  shows: may(Name, "Makes it a window onto this room. A window is fixed unless it says otherwise."),
  damage: may(Count, "Makes it a weapon. Bare hands do 1."),
  points: may(Count, "Scored on first taking it."),
}).annotations({ identifier: "object" });
export type ObjectSpec = typeof ObjectSpec.Type;

const MonsterSpec = Schema.Struct({
  ...Named.fields,
  in: must(Name, "The room that it starts in."),
  wanders: may(Chance, "Its chance of moving each turn."),
  roams: may(Names, "The only rooms that it will enter."),
  steals: may(Chance, "Its chance each turn, unwatched, of picking something up or leaving it."),
  carry: may(Amount, "The heaviest object that it will steal; no limit if absent."),
  attacks: may(Chance, "Its chance each turn of hurting a player in its room."),
  damage: may(Count, "The health that its attack takes; 1 if absent."),
  health: may(wholeFrom(1), "The damage that beats it; 2 if absent."),
  armour: may(Count, "Taken off the damage of each blow."),
  wounds: may(Count, "The damage that it has taken so far."),
  guards: may(Names, "Exits that it bars in the room where it is."),
  wants: may(Name, "An object for which it leaves in peace."),
  parting: may(Text, "Shown when it is beaten or given what it wants."),
  points: may(Count, "Scored on getting rid of it."),
}).annotations({ identifier: "monster" });
export type MonsterSpec = typeof MonsterSpec.Type;

const GoalSpec = Schema.Struct({
  bring: must(Names, "The objects that the player must put in place."),
  to: must(Name, "The room, container or surface where they belong."),
  says: may(Text, "Shown when the last of them is put there."),
  points: may(Count, "Scored at the same time."),
  ends: may(Schema.Literal("win"), "Reaching the goal wins the game."),
}).annotations({ identifier: "goal" });

const ProgressSpec = Schema.Struct({
  moves: may(Total, "The moves made."),
  score: may(Total, "The points scored."),
  wounds: may(Count, "The health lost."),
  cheated: may(Schema.Boolean, "Whether `?` was used."),
  seen: may(Names, "The rooms seen."),
  found: may(Names, "The objects whose points have been scored."),
  reached: may(Names, "The goals reached."),
}).annotations({ identifier: "progress" });

/** A world file. It directs the reader, and is published as a JSON Schema for editors. */
export const WorldSpec = Schema.Struct({
  title: must(Text, "The world's name, under which best scores are kept."),
  intro: may(Text, "Shown before the first room."),
  start: must(Name, "The room where the player starts."),
  carry: may(Amount, "The most weight that the player can carry; no limit if absent."),
  health: may(wholeFrom(1), "The damage that kills the player; 5 if absent."),
  rooms: must(byName(RoomSpec), "The rooms, by id."),
  doors: may(byName(DoorSpec), "The doors, by id."),
  objects: may(byName(ObjectSpec), "The objects, by id."),
  monsters: may(byName(MonsterSpec), "The monsters, by id."),
  goals: may(byName(GoalSpec), "The goals, by id."),
  progress: may(ProgressSpec, "What the player has done. A save writes this."),
}).annotations({ title: "Ludolog world", description: "A world for `ludolog play adventure`." });
export type WorldSpec = typeof WorldSpec.Type;
