import { ALWAYS, type Condition, factsIn, withoutKinds } from "../model/condition.ts";
import { Draft, type TurnContext } from "../model/draft.ts";
import type { AdventureEvent } from "../model/events.ts";
import { type Id, NOWHERE, PLAYER } from "../model/ids.ts";
import type { Rule } from "../model/rule.ts";
import { type RuleGroup, RuleIndex } from "../model/rule-index.ts";
import { type AdventureState, contentsOf, placeOf, type Situation } from "../model/state.ts";
import type { Ending } from "../model/values.ts";
import type { Choice, Room, World } from "../model/world.ts";
import { Meter, STEPS } from "./meter.ts";

/**
 * Runs the game's own rules, and charges a meter for each thing that they look up, each roll and
 * each event. So the count follows the real work, whatever the rules and the world may be.
 */
export class Simulator {
  readonly meter: Meter;
  readonly world: World;
  private readonly context: TurnContext;

  constructor({ content, chance }: TurnContext, meter = new Meter()) {
    this.meter = meter;
    this.world = {
      ...content,
      things: new MeteredMap(content.things, meter, () => 1),
      monsters: new MeteredMap(content.monsters, meter, () => 1),
      rooms: new MeteredMap(content.rooms, meter, stepsToRead),
      commandRules: new MeteredIndex(content.commandRules, meter),
      afterRules: new MeteredIndex(content.afterRules, meter),
    };
    this.context = {
      content: this.world,
      chance: (name) => {
        meter.spend(STEPS.roll);
        return chance(name);
      },
    };
  }

  at(state: AdventureState): Situation {
    return { world: this.world, state };
  }

  draft(state: AdventureState): Draft {
    return new MeteredDraft(state, this.context, this.meter);
  }
}

const sizes = new WeakMap<Condition, number>();

function sizeOf(condition: Condition): number {
  if (condition === ALWAYS) return 0;
  // One on a kind pays for the members that it looks up.
  const size = sizes.get(condition) ?? factsIn(withoutKinds(condition)).length;
  sizes.set(condition, size);
  return size;
}

const stepsToRead = ({ exits, onward, dark = ALWAYS }: Room): number =>
  exits.reduce((steps, { choices }) => steps + stepsToChoose(choices), 1 + stepsToChoose(onward)) +
  sizeOf(dark);

const stepsToChoose = (choices: readonly Choice[]): number =>
  choices.reduce((steps, { exists }) => steps + (1 + sizeOf(exists)) / 4, 0);

class MeteredIndex extends RuleIndex {
  override readonly groups: readonly RuleGroup[];
  private readonly index: RuleIndex;
  private readonly meter: Meter;

  constructor(index: RuleIndex, meter: Meter) {
    super([]);
    this.groups = index.groups;
    this.index = index;
    this.meter = meter;
  }

  override find(clues: Iterable<string>): RuleGroup[] {
    const found = this.index.find(clues);
    this.meter.spend(STEPS.fitting * (1 + found.length));
    return found;
  }

  override startingWith(words: Iterable<string>): Set<RuleGroup> {
    const found = this.index.startingWith(words);
    this.meter.spend(STEPS.fitting * found.size);
    return found;
  }
}

class MeteredDraft extends Draft {
  private readonly meter: Meter;

  constructor(state: AdventureState, context: TurnContext, meter: Meter) {
    super(state, context);
    this.meter = meter;
  }

  override mayFire(rule: Rule): boolean {
    this.meter.spend(1 + sizeOf(rule.condition));
    return super.mayFire(rule);
  }

  override end(ending: Ending, name?: string): true {
    return super.end(this.state.score < (this.world.scoreToWin ?? 0) ? "lose" : ending, name);
  }

  override tell(event: AdventureEvent): true {
    this.meter.spend(STEPS.event + this.copiedBy(event));
    // No one reads a search's events, so their texts needn't be chosen.
    return this.apply(event);
  }

  /** Moving a thing copies the list of what is at each end. */
  private copiedBy(event: AdventureEvent): number {
    const ends = (thing: Id, to: Id): number =>
      contentsOf(this, placeOf(this, thing)).length + contentsOf(this, to).length;
    switch (event.type) {
      case "Taken":
        return ends(event.thing, PLAYER);
      case "Put":
      case "Moved":
      case "MonsterShifted":
        return ends(event.thing, event.place);
      case "Consumed":
        return ends(event.thing, NOWHERE);
      case "MonsterMoved":
        return ends(event.monster, event.to);
      case "MonsterLeft":
        return (
          (event.leaving.length + 1) * ends(event.monster, event.monster) +
          event.leaving.length ** 2
        );
      default:
        return 0;
    }
  }
}

/** A view of a map, since to copy one would take as long as the world is large. */
class MeteredMap<Value> implements ReadonlyMap<Id, Value> {
  private readonly map: ReadonlyMap<Id, Value>;
  private readonly meter: Meter;
  private readonly stepsFor: (value: Value) => number;

  constructor(map: ReadonlyMap<Id, Value>, meter: Meter, stepsFor: (value: Value) => number) {
    this.map = map;
    this.meter = meter;
    this.stepsFor = stepsFor;
  }

  get size(): number {
    return this.map.size;
  }

  get(id: Id): Value | undefined {
    const value = this.map.get(id);
    // The state's maps hash an id anew each time, so a long one is slow.
    this.meter.spend((value === undefined ? 1 : this.stepsFor(value)) + (id.length >> 5));
    return value;
  }

  has = (id: Id): boolean => this.get(id) !== undefined;
  keys = (): MapIterator<Id> => this.whole().keys();
  values = (): MapIterator<Value> => this.whole().values();
  entries = (): MapIterator<[Id, Value]> => this.whole().entries();
  [Symbol.iterator] = this.entries;
  forEach: ReadonlyMap<Id, Value>["forEach"] = (visit) => this.whole().forEach(visit);

  private whole(): ReadonlyMap<Id, Value> {
    this.meter.spend(this.map.size);
    return this.map;
  }
}
