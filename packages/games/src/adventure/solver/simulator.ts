import type { AdventureEvent } from "../events.ts";
import { Draft, type TurnContext } from "../rules/draft.ts";
import { factsIn } from "../script/condition.ts";
import { type AdventureState, contentsOf, placeOf, type Situation } from "../state.ts";
import { type Id, NOWHERE, PLAYER } from "../world/ids.ts";
import { conditionsIn, type Room, type World } from "../world/world.ts";
import { Meter, STEPS } from "./meter.ts";

/**
 * Runs the game's own rules, and charges a meter for each thing that they look up, each roll and
 * each event. So the count follows the real work, whatever the rules and the world may be.
 */
export class Simulator {
  readonly meter = new Meter();
  readonly world: World;
  /** What a move costs if it looks at every rule and condition, which no look-up counts. */
  private readonly stepsForScript: number;
  private readonly context: TurnContext;

  constructor({ content, chance }: TurnContext) {
    const { meter } = this;
    const hasScript = content.rules.size + content.changingTexts.size + content.variables.size > 0;
    const facts = hasScript ? [...conditionsIn(content)].flatMap(factsIn).length : 0;
    this.stepsForScript = facts + (content.rules.size > 0 ? STEPS.reading + content.rules.size : 0);
    this.world = {
      ...content,
      things: new MeteredMap(content.things, meter, () => 1),
      monsters: new MeteredMap(content.monsters, meter, () => 1),
      rooms: new MeteredMap(content.rooms, meter, stepsToRead),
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
    return new MeteredDraft(state, this.context, this.meter, this.stepsForScript);
  }
}

const stepsToRead = ({ exits, onward }: Room): number =>
  exits.reduce((steps, { choices }) => steps + choices.length / 4, 1 + onward.length / 4);

class MeteredDraft extends Draft {
  private readonly stepsForScript: number;
  private readonly meter: Meter;

  constructor(state: AdventureState, context: TurnContext, meter: Meter, stepsForScript: number) {
    super(state, context);
    this.stepsForScript = stepsForScript;
    this.meter = meter;
  }

  override tell(event: AdventureEvent): true {
    this.meter.spend(STEPS.event + this.copiedBy(event));
    if (event.type === "TimePassed" || event.type === "Understood")
      this.meter.spend(this.stepsForScript);
    return super.tell(event);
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
