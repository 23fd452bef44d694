import { event } from "@ludolog/core";
import * as Schema from "effect/Schema";
import { Bindings, Ending, Opening } from "./values.ts";

const Id = Schema.String;
const Ids = Schema.Array(Id);
const optional = <Value>(
  schema: Schema.Schema<Value>,
): Schema.optionalWith<Schema.Schema<Value>, { exact: true }> =>
  Schema.optionalWith(schema, { exact: true });

/** A thing as it was when seen. One line may hold many moves, so the view can't ask the state. */
const Sight = Schema.Struct({
  id: Id,
  at: Id,
  opening: optional(Opening),
  lit: optional(Schema.Boolean),
  hurt: optional(Schema.Boolean),
  worn: optional(Schema.Boolean),
  /** It is shown by its `appearance`. */
  fresh: optional(Schema.Boolean),
  /** The player is in it or on it. */
  occupied: optional(Schema.Boolean),
  /** It is a part, or has `listed: false`. */
  unlisted: optional(Schema.Boolean),
});
export type Sight = typeof Sight.Type;
const Sights = Schema.Array(Sight);

const Scene = Schema.Struct({
  room: Id,
  dark: Schema.Boolean,
  sights: Sights,
  /** The exits whose `if` fails. */
  missing: optional(Schema.Array(Schema.String)),
  /** What the player is in or on. If it is shut, the room counts as dark. */
  within: optional(Id),
  shutIn: optional(Schema.Boolean),
});
export type Scene = typeof Scene.Type;

/** A command in the parser's own words, with the answers to any "Which do you mean?". */
const Sentence = Schema.Struct({ text: Schema.String, answers: Schema.Array(Ids) });
export type Sentence = typeof Sentence.Type;

const Question = Schema.Struct({
  sentence: Sentence,
  /** The things to choose between. With none, the sentence lacks its last noun. */
  among: Ids,
  /** The commands that were typed after it. */
  rest: Schema.String,
});
export type Question = typeof Question.Type;

const Misunderstood = event("Misunderstood", {
  reason: Schema.Literal(
    ...(["empty", "tooLong", "unknownWord", "noVerb", "noPattern", "nothingToRepeat"] as const),
    ...(["notHere", "tooDark", "onlyScenery", "noReferent", "onlyOne", "tooFew", "none"] as const),
    ...(["notInside", "moreThanTwo", "nothingToCorrect", "partly"] as const),
    ...(["noBearing", "question", "remark", "number", "noSuchCommand"] as const),
    ...(["noSuchChoice", "noMenu", "absent"] as const),
  ),
  /** The command, for `again` and `oops`. */
  sentence: optional(Sentence),
  words: optional(Schema.String),
  suggestion: optional(Schema.String),
  /** Who is `absent`. */
  thing: optional(Id),
  /** If the command named a thing in view, some verbs that would work on it. */
  offer: optional(Schema.Struct({ thing: Id, verbs: Schema.Array(Schema.String) })),
});
export type Misunderstood = typeof Misunderstood.Type;

/** Of verbs that do nothing unless a world has a rule for them. */
export const StockReason = Schema.Literal(
  ...(["fill", "pour", "cut", "damage", "burn", "dig", "clean", "cover", "mend", "pry"] as const),
  ...(["hurl", "help", "screw", "combine", "threaten", "dress", "advice", "adjust"] as const),
  ...(["write", "catch", "ride", "trade", "wake", "kiss", "consult", "count", "find"] as const),
  ...(["yesOrNo", "courtesy", "curse", "hide", "stand", "restore", "script"] as const),
);
export type StockReason = typeof StockReason.Type;

const Refused = event("Refused", {
  reason: Schema.Literal(
    ...(["noExit", "noWayBack", "noEscape", "nothingHappens", "guarded", "tooDark"] as const),
    ...(["window", "notEnterable", "fixed", "alive", "held", "notHeld", "heldByMonster"] as const),
    ...(["tooHeavy", "overloaded", "cannotHold", "insideItself", "alreadyThere"] as const),
    ...(["closed", "locked", "open", "notOpenable", "alreadyOpen", "alreadyClosed"] as const),
    ...(["noLock", "alreadyLocked", "notLocked", "noKey", "wrongKey", "notLight"] as const),
    ...(["alreadyOn", "alreadyOff", "alwaysOn", "notMonster", "unwanted", "useHow"] as const),
    ...(["noThreat", "notWearable", "notWorn", "onlyInOrOn", "unseenTwin"] as const),
    ...(["alreadyWorn", "full", "peaceful", "gameOver", "noRoute", "alreadyHere"] as const),
    ...(["yourself", "notWithin", "empty", "alreadyWithin", "occupied", "partOf"] as const),
    ...(["nobodyToAsk"] as const),
    ...StockReason.literals,
  ),
  thing: optional(Id),
  other: optional(Id),
});
export type RefusalReason = (typeof Refused.Type)["reason"];

const Gesture = Schema.Literal(
  "wait",
  "listen",
  "smell",
  "touch",
  "eat",
  "drink",
  "talk",
  "search",
  "play",
);
export type Gesture = typeof Gesture.Type;

/** How a room is shown on later visits. `normal` is by its `brief` if it has one, or else in full. */
const Verbosity = Schema.Literal("normal", "verbose", "brief");
export type Verbosity = typeof Verbosity.Type;

const Posture = Schema.Literal("sit", "stand", "lie");
export type Posture = typeof Posture.Type;

/** A choice of an exit, or with no `way` a choice of the room's `then`. */
const passage = { from: Id, way: optional(Schema.String), choice: Schema.Int };
const tally = { score: Schema.Int, moves: Schema.Int };

export const AdventureEvent = Schema.Union(
  event("Began", {}),
  /** The events of a new game follow. */
  event("Restarted", {}),
  event("VerbositySet", { verbosity: Verbosity }),
  event("Understood", {
    sentence: Sentence,
    things: Ids,
    /** The second noun, as in "put the coin in the box". */
    other: optional(Id),
    /** Those of the things that have their like within reach. */
    twins: optional(Ids),
    /** The pieces of scenery that the player called by another name than their first. */
    called: optional(Schema.Array(Schema.Struct({ thing: Id, name: Schema.String }))),
  }),
  event("Asked", { question: Question }),
  Misunderstood,
  Refused,

  event("Went", { ...passage, to: Id }),
  /** `missing` if it was the choice's `if` that failed. */
  event("Barred", { ...passage, missing: optional(Schema.Boolean) }),
  event("RoomSeen", { scene: Scene, brief: Schema.Boolean }),
  event("WindowSeen", { window: Id, scene: Scene }),
  event("ExitsSeen", { scene: Scene, way: optional(Schema.String) }),
  /** The thing itself is the first sight. */
  event("Examined", {
    thing: Id,
    sights: Schema.NonEmptyArray(Sight),
    how: Schema.Literal("at", "in", "read"),
  }),
  event("InventorySeen", { sights: Sights, load: Schema.Number }),
  event("SelfSeen", { health: Schema.Int }),
  event("Gestured", { gesture: Gesture, thing: optional(Id) }),

  event("Taken", { thing: Id }),
  event("Put", { thing: Id, place: Id }),
  event("Opened", { thing: Id, sights: Sights }),
  event("Closed", { thing: Id }),
  event("Locked", { thing: Id, key: Id }),
  event("Unlocked", { thing: Id, key: Id }),
  event("Switched", { thing: Id, on: Schema.Boolean }),
  event("DarknessFell", {}),
  event("Entered", { thing: Id, posture: optional(Posture) }),
  /** `to` is what the player is still in or on. */
  event("Exited", { thing: Id, to: optional(Id) }),
  event("Dressed", { thing: Id, worn: Schema.Boolean }),
  event("Consumed", { thing: Id, how: Schema.Literal("eat", "drink"), usedUp: Schema.Boolean }),
  /** `topic` is as the file has it. */
  event("Answered", {
    monster: Id,
    answer: Schema.Literal("greeting", "topic", "reply"),
    topic: optional(Schema.String),
  }),

  /** `topics` are the names by which the speaker has newly mentioned them. */
  event("TopicsMentioned", { monster: Id, topics: Schema.Array(Schema.String) }),
  event("TopicsListed", { monster: Id, topics: Schema.Array(Schema.String) }),
  /** A choice of a menu is a rule too: `rule:5.2` is the second of the fifth rule's. */
  event("RuleFired", { rule: Id, caught: optional(Bindings) }),
  event("MenuShown", { rule: Id, caught: optional(Bindings), choices: Ids }),
  event("MenuClosed", {}),
  /** Its `chance` was rolled for a command that took no move, so the next try gets a new roll. */
  event("RuleRolled", { rule: Id }),
  /**
   * Comes just before the event that shows a changing text. `choice` counts from 0, and is null if
   * none applied. `values` are those of the counters in it, and `picks` the branches of its forms.
   */
  event("TextChosen", {
    text: Schema.String,
    choice: Schema.NullOr(Schema.Int),
    values: optional(Schema.Array(Schema.Int)),
    picks: optional(Schema.Array(Schema.Int)),
  }),
  // What effects did. The rule's own text tells the player.
  event("VariableSet", { name: Schema.String, value: Schema.Union(Schema.Boolean, Schema.Int) }),
  event("Moved", { thing: Id, place: Id, worn: optional(Schema.Boolean) }),
  /** Into or onto a thing, or with none onto the floor. */
  event("PlayerMoved", { thing: optional(Id) }),
  event("OpeningSet", { thing: Id, opening: Opening }),
  event("Transported", { from: Id, to: Id }),

  event("Struck", { monster: Id, weapon: optional(Id), damage: Schema.Int }),
  event("MonsterLeft", { monster: Id, room: Id, leaving: Ids, gift: optional(Id) }),
  event("TimePassed", { by: Schema.Literal("move", "tick") }),
  event("MonsterMoved", {
    monster: Id,
    to: Id,
    noticed: optional(Schema.Literal("going", "coming", "heard", "following")),
    way: optional(Schema.String),
    /** Its place in its route, from 0. */
    stop: optional(Schema.Int),
  }),
  event("MonsterShifted", { monster: Id, thing: Id, place: Id }),
  event("Wounded", { monster: Id, health: Schema.Int, unseen: Schema.Boolean }),

  event("Scored", { feat: Id, points: Schema.Int }),
  event("ScoreTold", { ...tally, health: Schema.Int }),
  event("Ended", { ...tally, ending: Ending, name: optional(Schema.String) }),
  event("AboutTold", {}),
  /** `best` is the world's best score before this session, without hints. */
  event("ScoreRecorded", { best: Schema.NullOr(Schema.Int) }),
  /** A step of one of the author's hints. Both count from 0. */
  event("Advised", { hint: Schema.Int, step: Schema.Int }),
  event("Hinted", { plan: Schema.NonEmptyArray(Schema.String) }),
  event("HintFailed", {
    reason: Schema.Literal("unwinnable", "neverWinnable", "outOfBudget", "unproved"),
  }),
);
export type AdventureEvent = typeof AdventureEvent.Type;
export type EventOf<Type> = Extract<AdventureEvent, { readonly type: Type }>;
