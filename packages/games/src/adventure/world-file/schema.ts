import * as Schema from "effect/Schema";
import { Ending, Opening, Pronoun } from "../model/values.ts";
import {
  Amount,
  byName,
  Chance,
  Commands,
  Conditions,
  Count,
  Effects,
  Label,
  may,
  must,
  Name,
  Names,
  OneText,
  Prose,
  Sentences,
  Total,
  wholeFrom,
} from "./field-types.ts";

const endingName = may(Label, "The name of this ending, which is shown when it is reached.");
const offstage = may(Schema.Boolean, "Written by a save: it is nowhere, whatever `in` says.");

const kind = may(
  Names,
  "The kinds whose fields it inherits, and by whose names rules may know it.",
);
const listed = may(
  Schema.Boolean,
  "`false` leaves it out of lists, for what the description tells of.",
);
const picture = may(Name, "An image file in the world's folder, for a published page.");

const ChoiceSpec = Schema.Struct({
  to: must(Name, "The room that it leads to."),
  if: may(Conditions, "Conditions that must all hold. Until they do, the way isn't listed."),
  door: may(Name, "A door that must be open."),
  needs: may(Names, "Objects that the player must be carrying."),
  carry: may(Amount, "The most weight that can be taken this way."),
  says: may(Prose, "Shown on going this way."),
  refusal: may(Prose, "Shown when `if`, `needs` or `carry` stops the player."),
  aliases: may(Names, "Other words for the exit."),
  hidden: may(Schema.Boolean, "Leaves the exit out of the room's description."),
}).annotations({ identifier: "choice" });
export type ChoiceSpec = typeof ChoiceSpec.Type;

const ExitSpec = Schema.Union(Name, ChoiceSpec, Schema.Array(Schema.Union(Name, ChoiceSpec)));
export type ExitSpec = typeof ExitSpec.Type;

export const RoomSpec = Schema.Struct({
  name: must(OneText, "The room's heading."),
  kind,
  picture,
  description: may(Prose, "Shown on the first visit, and by `look`."),
  brief: may(Prose, "Shown on later visits."),
  dark: may(
    Schema.Union(Schema.Boolean, Conditions),
    "Nothing can be seen here without a light: `true`, or conditions.",
  ),
  exits: may(
    byName(ExitSpec),
    "For each word, a room or choices; the first that applies is taken.",
  ),
  scenery: may(byName(Prose), "What `examine` says of things in the description: `weeds/nettles`."),
  // biome-ignore lint/suspicious/noThenProperty: The file's field has this name; it is no function.
  then: may(ExitSpec, "Moves the player on at once. Written like an exit."),
  ends: may(Ending, "Ends the game on arrival."),
  ending: endingName,
  points: may(Count, "Scored on first seeing the room."),
}).annotations({ identifier: "room" });
export type RoomSpec = typeof RoomSpec.Type;

const Named = Schema.Struct({
  name: must(Label, "What it is called, such as `brass lamp`."),
  kind,
  description: may(Prose, "Shown by `examine`."),
  aliases: may(Names, "Other names that the player may use."),
  article: may(Label, "In place of `a` or `an`: `some`, `the`, or `none` for a proper name."),
  plural: may(Label, "An irregular plural. The same as `name` for a thing such as `oars`."),
  pronoun: may(Pronoun, "So that `him`, `her` or `them` finds it."),
});
export type NamedSpec = typeof Named.Type;

export const DoorSpec = Schema.Struct({
  ...Named.fields,
  state: may(Opening, "How it starts; closed if absent."),
  key: may(Name, "The object that locks and unlocks it."),
}).annotations({ identifier: "door" });

export const ObjectSpec = Schema.Struct({
  ...Named.fields,
  in: may(Name, "The room, container or monster that has it, or `nowhere`."),
  carried: may(Schema.Boolean, "In place of `in`: the player has it."),
  offstage,
  "part-of": may(Name, "The thing that it is attached to, until a rule moves it."),
  listed,
  appearance: may(Prose, "Shown in its room in place of its name, until it is moved."),
  weight: may(Amount, "1 if absent."),
  fixed: may(Schema.Boolean, "It can't be taken."),
  text: may(Prose, "Shown by `read`."),
  container: may(Schema.Boolean, "Things can be put in it."),
  surface: may(Schema.Boolean, "Things can be put on it."),
  enterable: may(Schema.Boolean, "The player can get into it, or onto it if it is a surface."),
  vehicle: may(
    Schema.Boolean,
    "It is enterable, and goes with the player. It is fixed unless it says otherwise.",
  ),
  capacity: may(Amount, "The most weight that can be put in it or on it; no limit if absent."),
  state: may(Opening, "Makes it a container with a lid, and says how that starts."),
  key: may(Name, "The object that locks and unlocks it."),
  light: may(Schema.Literal("on", "off", "always"), "Makes it a light."),
  shows: may(Name, "Makes it a window onto this room. A window is fixed unless it says otherwise."),
  damage: may(Count, "Makes it a weapon. Bare hands do 1."),
  wearable: may(Schema.Boolean, "It can be worn."),
  worn: may(Schema.Boolean, "The player starts out wearing it. It needs `carried: true`."),
  edible: may(Schema.Boolean, "It can be eaten, which uses it up unless it is fixed."),
  drinkable: may(Schema.Boolean, "It can be drunk, which uses it up unless it is fixed."),
  points: may(Count, "Scored on first taking it."),
}).annotations({ identifier: "object" });
export type ObjectSpec = typeof ObjectSpec.Type;

const RouteSpec = Schema.Struct({
  rooms: must(Names, "Its stops in order. After the last comes the first."),
  every: may(wholeFrom(1), "The moves from one step to the next; 1 if absent."),
  if: may(Conditions, "Conditions without which it stays where it is."),
  stop: may(wholeFrom(1), "Written by a save: the stop that it last made."),
}).annotations({ identifier: "route" });

const MonsterSpec = Schema.Struct({
  ...Named.fields,
  in: must(Name, "The room that it starts in, or `nowhere`."),
  offstage,
  listed,
  appearance: may(Prose, "Shown in a room's description in place of its name."),
  follows: may(
    Schema.Union(Schema.Boolean, Conditions),
    "It comes along when the player leaves its room: `true`, or conditions.",
  ),
  route: may(RouteSpec, "A round that it walks."),
  wanders: may(Chance, "Its chance of moving each turn."),
  roams: may(Names, "The only rooms, or regions, that it will enter."),
  steals: may(Chance, "Its chance each turn, unwatched, of picking something up or leaving it."),
  carry: may(Amount, "The heaviest object that it will steal; no limit if absent."),
  attacks: may(Chance, "Its chance each turn of hurting a player in its room."),
  damage: may(Count, "The health that its attack takes; 1 if absent."),
  health: may(wholeFrom(1), "The damage that beats it; 2 if absent."),
  armour: may(Count, "Taken off the damage of each blow."),
  wounds: may(Count, "The damage that it has taken so far."),
  guards: may(Names, "Exits that it bars in the room where it is."),
  wants: may(Name, "An object for which it leaves in peace."),
  parting: may(Prose, "Shown when it is beaten or given what it wants."),
  beaten: may(Prose, "Shown in place of `parting` when it is beaten."),
  bribed: may(Prose, "Shown in place of `parting` when it is given what it wants."),
  greeting: may(Prose, "The answer to `talk to`."),
  topics: may(byName(Prose), "The answer when asked or told about each topic: `boat/ferry`."),
  mentioned: may(Names, "The topics that `topics` lists from the start. A save adds to them."),
  reply: may(Prose, "The answer when there is no other."),
  points: may(Count, "Scored on getting rid of it."),
}).annotations({ identifier: "monster" });

export const PersonSpec = Schema.Struct({
  ...MonsterSpec.fields,
  health: may(wholeFrom(1), "The damage that beats them. Without it, they can't be attacked."),
}).annotations({ identifier: "person" });
export type PersonSpec = typeof PersonSpec.Type;

export const KindSpec = Schema.Struct({
  ...RoomSpec.fields,
  ...PersonSpec.fields,
  ...ObjectSpec.fields,
  name: may(OneText, "What its things or rooms are called, unless they have names of their own."),
}).annotations({ identifier: "kind" });

const GoalSpec = Schema.Struct({
  bring: must(Names, "The objects that the player must put in place."),
  to: must(Name, "The room, container or surface where they belong."),
  says: may(Prose, "Shown when the last of them is put there."),
  points: may(Count, "Scored at the same time."),
  ends: may(Schema.Literal("win"), "Reaching the goal wins the game."),
  ending: endingName,
}).annotations({ identifier: "goal" });

const effects = may(
  Effects,
  "Effects, in order: `set FLAG`, `clear FLAG`, `set COUNTER to N`, `add N to COUNTER`, `subtract N from COUNTER`, `move X to PLACE`, `move player to X`, `swap X with Y`, `go ROOM`, `open X`, `close X`, `lock X`, `unlock X`, `score N`, `win`, `lose`.",
);

const choiceFields = {
  text: must(Prose, "What the menu lists."),
  if: may(Conditions, "Conditions that must all hold for it to be listed."),
  once: may(Schema.Boolean, "It isn't listed again once it has been picked."),
  say: may(Prose, "Shown when it is picked, before its effects happen."),
  do: effects,
  ending: endingName,
  spent: may(Schema.Boolean, "Written by a save: it has been picked its once."),
};

export interface MenuChoiceSpec extends Schema.Struct.Type<typeof choiceFields> {
  readonly menu?: readonly MenuChoiceSpec[];
}

const menu = may(
  Schema.Array(Schema.suspend((): Schema.Schema<MenuChoiceSpec> => MenuChoiceSpec)),
  "Choices to list by number, of which the player's next command may pick one.",
);

const MenuChoiceSpec = Schema.Struct({ ...choiceFields, menu }).annotations({
  identifier: "menuChoice",
});

const RuleSpec = Schema.Struct({
  command: may(
    Commands,
    "Commands that it replaces. An id stands for its thing, a kind for any of its things, `{counter}` for a number, and `*` for any words.",
  ),
  after: may(
    Commands,
    "Built-in actions that it follows. With no `command` either, it follows every move.",
  ),
  if: may(
    Conditions,
    "Conditions that must all hold: `at ROOM`, `seen ROOM`, `carrying X`, `wearing X`, `near X`, `X in PLACE`, `player in X`, `open X`, `locked X`, `lit X`, `FLAG`, `COUNTER = N` (or `<`, `>`, `<=`, `>=`), `not …`, `… or …`.",
  ),
  chance: may(Chance, "Its chance of firing when all else allows; 1 if absent."),
  say: may(Prose, "Shown before its effects happen."),
  do: effects,
  menu,
  ending: endingName,
  once: may(Schema.Boolean, "It fires only once in a game."),
  free: may(Schema.Boolean, "Its command takes no move."),
  name: may(Label, "What the history calls it when it scores; its first command if absent."),
  spent: may(Schema.Boolean, "Written by a save: it has fired its once."),
}).annotations({ identifier: "rule" });
export type RuleSpec = typeof RuleSpec.Type;

const HintSpec = Schema.Struct({
  if: may(Conditions, "Conditions under which the player needs this hint."),
  steps: must(Sentences, "What `?` says each time, from a nudge to the answer."),
  given: may(Count, "Written by a save: how many steps have been given."),
}).annotations({ identifier: "hint" });

const ProgressSpec = Schema.Struct({
  moves: may(Total, "The moves made."),
  score: may(Total, "The points scored."),
  wounds: may(Count, "The health lost."),
  cheated: may(Schema.Boolean, "Whether `?` was used."),
  seen: may(Names, "The rooms seen."),
  found: may(Names, "The objects whose points have been scored."),
  reached: may(Names, "The goals reached."),
  beaten: may(Names, "The monsters and people whose points have been scored."),
  ticks: may(Total, "The ticks of real time so far, which routes count as moves."),
  shown: may(byName(Total), "How often each `{one of}` and `{in turn}` has been shown."),
  menu: may(
    Name,
    "The rule whose menu is open, such as `5`, or `5.2` for that of its second choice.",
  ),
  caught: may(byName(Name), "The thing of each kind that the menu's command caught."),
}).annotations({ identifier: "progress" });

export const ABOUT_MESSAGES =
  'In place of the sentences that `ludolog world messages` lists. "" says nothing.';

/** A world file. It directs the reader, and is published as a JSON Schema for editors. */
export const WorldSpec = Schema.Struct({
  title: must(Label, "The world's name, under which best scores are kept."),
  id: may(Label, "Names the work for good, so that a published page finds its players' sessions."),
  author: may(Label, "Who wrote it, shown under the title."),
  about: may(Prose, "Shown by `about`: credits, or advice on how to play."),
  intro: may(Prose, "Shown before the first room."),
  cover: picture,
  start: must(Name, "The room where the player starts, or something there to be in or on."),
  carry: may(Amount, "The most weight that the player can carry; no limit if absent."),
  health: may(wholeFrom(1), "The damage that kills the player; 5 if absent."),
  points: may(Count, "The best possible score; the sum of all points if absent."),
  vars: may(
    byName(Schema.Union(Schema.Boolean, Count)),
    "Flags and counters, and how each starts.",
  ),
  messages: may(byName(Schema.Union(Prose, Schema.Literal(""))), ABOUT_MESSAGES),
  verbs: may(
    byName(Names),
    "For a verb of the game's or of the world's own, more words that mean it.",
  ),
  kinds: may(byName(KindSpec), "Fields that things or rooms inherit, by the kind's name."),
  rooms: must(byName(RoomSpec), "The rooms, by id."),
  doors: may(byName(DoorSpec), "The doors, by id."),
  objects: may(byName(ObjectSpec), "The objects, by id."),
  monsters: may(byName(MonsterSpec), "The monsters, by id."),
  people: may(byName(PersonSpec), "The people, by id."),
  goals: may(byName(GoalSpec), "The goals, by id."),
  rules: may(Schema.Array(RuleSpec), "What happens besides the built-in actions."),
  hints: may(Schema.Array(HintSpec), "Advice for `?`. The first whose `if` holds is given."),
  progress: may(ProgressSpec, "What the player has done. A save writes this."),
});
export type WorldSpec = typeof WorldSpec.Type;
