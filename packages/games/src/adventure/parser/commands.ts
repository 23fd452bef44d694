import { err, ok, type Result } from "neverthrow";
import type { Gesture } from "../events.ts";
import { exitNamed } from "../rules/travel.ts";
import { holdersOf } from "../rules/whereabouts.ts";
import { openingOf } from "../state.ts";
import { type Id, isKind } from "../world/ids.ts";
import { thingOf } from "../world/world.ts";
import type { Clause } from "./grammar.ts";
import { FILLERS, type Nouns, type Unclear } from "./nouns.ts";
import { dressing, emptying, type Order, placing, turning, use, useOn } from "./orders.ts";
import { furnitureIn, journey, leaving, namesThisRoom, obviousWay } from "./places.ts";
import { ROLES, type Role } from "./roles.ts";
import { matching, type Referent } from "./scope.ts";
import { selfCommand } from "./self.ts";
import { isStock } from "./stock.ts";
import { namesBodyPart, namesSurroundings } from "./surroundings.ts";
import { DIRECTIONS, wayOf, wordsOf } from "./words.ts";

export interface Command {
  /** A series for each thing, in which each order depends on the one before it. */
  readonly orders: readonly (readonly Order[])[];
  /** What "it" or "them" will now mean. */
  readonly things: readonly Id[];
}

export type Reading = Result<Command, Unclear>;

export const simply = (order: Order): Reading => ok({ orders: [[order]], things: [] });

const { any, loose, takeable, inHand, carried, holder, monster } = ROLES;
const what = (link?: string): Reading => err({ type: "What", ...(link && { link }) });

/** Turns a sentence that fits the grammar into orders about things that are here. */
export function commandFor(nouns: Nouns, clause: Clause): Reading {
  const aboutSelf = selfCommand(nouns, clause);
  if (aboutSelf !== undefined) {
    return "order" in aboutSelf ? simply(aboutSelf.order) : commandFor(nouns, aboutSelf);
  }
  const { verb, thing: phrase, other } = clause;
  const { now } = nouns;
  const each = (roles: Role[], orders: (id: Id) => Order[], among = nouns.scope): Reading =>
    nouns
      .many(phrase ?? [], roles, among)
      .map((things) => ({ orders: things.map(orders), things }));
  const using = (roles: Role[], read: (id: Id | undefined) => Reading): Reading =>
    other === undefined ? read(undefined) : nouns.one(other, roles).andThen(read);
  const onto = (roles: Role[], read: (id: Id) => Reading): Reading =>
    nouns.one(other ?? [], roles).andThen(read);
  const gesture = (kind: Gesture): Reading =>
    phrase === undefined || namesSurroundings(nouns, phrase)
      ? simply({ verb: "gesture", gesture: kind })
      : each([any], (thing) => [{ verb: "gesture", gesture: kind, thing }]);
  const goIf = (way: string | undefined, otherwise: () => Reading): Reading =>
    way === undefined ? otherwise() : simply({ verb: "go", way });
  /** "Blow whistle" and "say xyzzy" take an exit of that name, but "point north" goes nowhere. */
  const said = wayOf(phrase?.join(" ") ?? "");
  const spoken = DIRECTIONS.has(said) ? undefined : phrase && exitNamed(now, said)?.way;

  if (isStock(verb)) {
    const refusal = { verb: "refuse", reason: verb } as const;
    const reading = phrase && each([any], (thing) => [{ ...refusal, thing }]);
    // What is dug or written, such as a hole or a word, isn't there beforehand.
    const needsNoThing =
      reading?.isErr() &&
      (["dig", "write", "find"].includes(verb) || namesSurroundings(nouns, phrase));
    return reading === undefined || needsNoThing ? simply(refusal) : reading;
  }
  switch (verb) {
    case "inventory":
    case "look":
    case "score":
    case "exits":
    case "about":
    case "back":
    case "flee":
    case "self":
    case "restart":
      return simply({ verb });
    case "verbose":
    case "brief":
    case "normal":
      return simply({ verb: "verbosity", verbosity: verb });
    case "go":
      return journey(nouns, phrase ?? []).andThen(simply);
    case "leave":
      return leaving(nouns, phrase).map((orders) => ({
        orders: orders.map((order) => [order]),
        things: orders.flatMap((order) => ("thing" in order && order.thing) || []),
      }));
    case "enter":
      return goIf(obviousWay(now, ["in"]), what);
    case "climb":
      return goIf(obviousWay(now, ["up", "down"]), what);
    case "down": {
      const thing = phrase && furnitureIn(nouns, phrase);
      if (thing !== undefined) return simply({ verb: "refuse", reason: "notWithin", thing });
      return goIf(obviousWay(now, ["down"]), () => simply({ verb: "refuse", reason: "noExit" }));
    }
    case "putOn": {
      const worn = commandFor(nouns, { ...clause, verb: "wear" });
      const isClothing =
        worn.isOk() && worn.value.things.every((id) => thingOf(now.world, id).clothing);
      return isClothing ? worn : unfinished(nouns, phrase ?? [], undefined);
    }
    case "lookOut":
      return commandFor(nouns, { verb: "search", thing: ["window"] });
    case "examine":
    case "search":
    case "read": {
      if (DIRECTIONS.has(said)) return simply({ verb: "exits", way: said });
      if (namesThisRoom(nouns, phrase ?? [])) return simply({ verb: "look" });
      return each([any], (thing) => [{ verb, thing }]);
    }
    case "take":
      return using([holder], (from) => {
        const take = (thing: Id): Order[] => [{ verb, thing }];
        if (from === undefined) return each([loose, takeable], take);
        if ((openingOf(now, from) ?? "open") !== "open") {
          return simply({ verb: "refuse", reason: "closed", thing: from });
        }
        const inside = nouns.scope.filter(({ id }) => holdersOf(now, id).includes(from));
        return each([takeable], take, inside).mapErr((unclear) =>
          unclear.type === "Misunderstood" && unclear.reason === "notHere"
            ? { ...unclear, reason: "notInside" }
            : unclear,
        );
      });
    case "lookUp":
      return each([any], (thing) => [
        thingOf(now.world, thing).text === undefined
          ? { verb: "refuse", reason: "consult", thing }
          : { verb: "read", thing },
      ]);
    case "empty":
      return nouns
        .one(phrase ?? [], [holder])
        .andThen((from) =>
          using([holder], (into) => ok({ orders: emptying(now, from, into), things: [from] })),
        );
    case "wear":
      return each([ROLES.wearable, inHand], (thing) => dressing(now, verb, thing));
    case "remove":
      return each([isAnyWorn(nouns) ? ROLES.worn : takeable, takeable], (thing) =>
        dressing(now, verb, thing),
      );
    case "tie":
      return each([carried], (thing) => [{ verb: "refuse", reason: "useHow", thing }]);
    case "tuck":
      return each([inHand], () => [{ verb: "refuse", reason: "onlyInOrOn" }]);
    case "drop":
      return each([ROLES.unworn, carried], (thing) => [{ verb, thing }]);
    case "put":
      if (/^(the )?(floor|ground)$/.test(other?.join(" ") ?? "")) {
        return commandFor(nouns, { verb: "drop", thing: phrase ?? [] });
      }
      return onto([holder], (into) =>
        each([(_, id) => id !== into && ROLES.unworn(now, id), carried], (thing) =>
          placing(now, thing, into),
        ),
      );
    case "putWhere":
      return unfinished(nouns, phrase ?? [], "in");
    case "give":
      return onto([monster], (to) => each([inHand], (thing) => [{ verb, thing, other: to }]));
    case "giveWhom":
      return gift(nouns, phrase ?? [], undefined);
    case "feed":
      return gift(nouns, phrase ?? [], "with");
    case "open":
      return each([ROLES.shut], (thing) => [{ verb, thing }], openable(nouns, phrase));
    case "close":
      return each([ROLES.open], (thing) => [{ verb, thing }], openable(nouns, phrase));
    case "unlock":
    case "lock":
    case "unlockAndOpen":
      return nouns
        .many(
          phrase ?? [],
          [verb === "lock" ? ROLES.unlocked : ROLES.locked],
          openable(nouns, phrase),
        )
        .andThen((things) =>
          using([carried], (key) =>
            ok({ orders: things.map((thing) => turning(now, verb, thing, key)), things }),
          ),
        );
    case "light":
    case "douse":
      return each([verb === "light" ? ROLES.unlit : ROLES.lit], (thing) => [{ verb, thing }]);
    case "attack":
      if (namesBodyPart(nouns, other)) {
        return each([monster], (thing) => [{ verb, thing }]);
      }
      return using([carried], (weapon) =>
        each([monster], (thing) => [{ verb, thing, other: weapon }]),
      );
    case "attackWith":
      return onto([monster], (target) => each([carried], (thing) => useOn(now, thing, target)));
    case "use":
      return goIf(spoken, () =>
        using([any], (target) =>
          each([carried], (thing) => (target ? useOn(now, thing, target) : use(nouns, thing))),
        ),
      );
    case "say":
      return goIf(spoken, () => simply({ verb: "gesture", gesture: "talk" }));
    case "touch": {
      if (DIRECTIONS.has(said)) return simply({ verb: "gesture", gesture: verb });
      // The steps may be another name for north, but to sit on them is not to climb them.
      const isScenery = matching(nouns.scope, said.split(" ")).some(({ id }) =>
        isKind("scenery", id),
      );
      return goIf(isScenery && DIRECTIONS.has(spoken ?? "") ? undefined : spoken, () =>
        gesture(verb),
      );
    }
    case "rummage":
      return gesture("search");
    case "wait":
      return simply({ verb: "gesture", gesture: verb });
    case "muse":
      return simply({ verb: "gesture", gesture: "play" });
    case "listen":
    case "smell":
    case "play":
      return gesture(verb);
    case "eat":
    case "drink": {
      const suits = verb === "eat" ? ROLES.edible : ROLES.drinkable;
      return each([nouns.scope.some(({ id }) => suits(now, id)) ? suits : any], (thing) => [
        suits(now, thing) ? { verb, thing } : { verb: "gesture", gesture: verb, thing },
      ]);
    }
    case "taste":
      return gesture("eat");
    case "shout":
      return gesture("talk");
    case "talk":
    case "sayTo":
    case "ask": {
      const about = (other ?? []).flatMap(wordsOf);
      if (phrase !== undefined) return each([monster], (thing) => [{ verb: "talk", thing, about }]);
      const [only, ...others] = nouns.scope.filter(({ id }) => ROLES.talker(now, id));
      return only && others.length === 0
        ? simply({ verb: "talk", thing: only.id, about })
        : gesture("talk");
    }
  }
}

const isAnyWorn = ({ now, scope }: Nouns): boolean => scope.some(({ id }) => ROLES.worn(now, id));

/** "Open the boathouse" means the boathouse door, though the building is there as scenery. */
function openable({ scope }: Nouns, phrase: readonly string[] = []): readonly Referent[] {
  const doors = scope.filter(({ id }) => isKind("door", id));
  const words = phrase.filter((word) => !FILLERS.includes(word));
  return matching(doors, words).length > 0
    ? scope.filter(({ id }) => !isKind("scenery", id))
    : scope;
}

/** Asks for the second noun, but only if the first makes sense, since the question repeats it. */
function unfinished(nouns: Nouns, phrase: readonly string[], link: string | undefined): Reading {
  const first = nouns.many(phrase, []);
  return first.isErr() && first.error.type === "Misunderstood" ? err(first.error) : what(link);
}

/** "Give fish" when there is one monster here, "give the seal the fish", or only "feed the seal". */
function gift(nouns: Nouns, phrase: readonly string[], link: string | undefined): Reading {
  const monsters = nouns.scope.filter(({ id }) => isKind("monster", id));
  const cut =
    phrase.findLastIndex((word) => monsters.some(({ heads }) => heads.includes(word))) + 1;
  if (cut > 0 && cut < phrase.length) {
    return commandFor(nouns, {
      verb: "give",
      thing: phrase.slice(cut),
      other: phrase.slice(0, cut),
    });
  }
  if (cut > 0) return unfinished(nouns, phrase, link);
  const [only, ...others] = monsters;
  if (only === undefined || others.length > 0) return unfinished(nouns, phrase, "to");
  return commandFor(nouns, { verb: "give", thing: phrase, other: [only.name] });
}
