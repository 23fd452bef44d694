import type { Line } from "@ludolog/core";
import { thingCaught } from "../model/condition.ts";
import type { Id } from "../model/ids.ts";
import type { Situation } from "../model/state.ts";
import type { ChangingText, Text } from "../model/text.ts";
import { Readout } from "../model/text-choices.ts";
import type { Bindings } from "../model/values.ts";
import type { World } from "../model/world.ts";
import { thingOf } from "../model/world.ts";
import type { BlankValue, BlankValues, Noun } from "./blanks.ts";
import { filled, OTHER_NUMBER } from "./blanks.ts";
import type { MessageKey } from "./catalogue.ts";
import { CATALOGUE } from "./catalogue.ts";
import type { ListDetails } from "./names.ts";
import { nounFor, nounForAll } from "./names.ts";

/** Words one turn: our messages or the author's in their place, the author's texts, and names. */
export class Voice {
  readonly world: World;
  readonly texts: Readout;
  /** What the command in hand called each piece of scenery, which may stand for several things. */
  called: readonly { readonly thing: Id; readonly name: string }[] = [];
  /** Each of the author's changing messages that has been used, until somebody clears this. */
  readonly used = new Set<ChangingText>();

  constructor(now: Situation) {
    this.world = now.world;
    this.texts = new Readout(now);
  }

  /** It is empty if the author has silenced it. */
  say<Key extends MessageKey>(key: Key, ...values: BlankValues<Key>): string {
    return this.sentence(key)(...values);
  }

  /** Takes the message's wording now, to be filled in later. */
  sentence<Key extends MessageKey>(key: Key): (...values: BlankValues<Key>) => string {
    const own = this.world.messages.get(key);
    if (typeof own === "object") this.used.add(own);
    const wording = own === undefined ? CATALOGUE[key] : this.texts.wording(own);
    return (...[given]) => {
      const values: Partial<Record<string, BlankValue>> = given ?? {};
      const valueFor = (name: string): BlankValue | undefined =>
        Object.hasOwn(values, name) ? values[name] : undefined;
      return filled(wording, (name) => valueFor(name) ?? valueFor(OTHER_NUMBER.get(name) ?? ""));
    };
  }

  /** A rule's text, in which a kind's name stands for the thing that was caught. */
  about(caught: Bindings, text: Text | undefined): string {
    const wording = this.texts.wording(text, caught);
    if (caught.length === 0) return wording;
    return filled(wording, (kind) => {
      const thing = thingCaught(caught, kind);
      return thing && this.thing(thing);
    });
  }

  thing(id: Id): Noun {
    const thing = thingOf(this.world, id);
    const name = this.called.find((called) => called.thing === id)?.name;
    return nounFor(name === undefined ? thing : { ...thing, name });
  }

  things(ids: readonly Id[], details?: ListDetails): Noun {
    return nounForAll(
      ids.map((id) => thingOf(this.world, id)),
      details,
    );
  }

  /** A holder, with the word for being in or on it. */
  holder(id: Id): { thing: Noun; link: string } {
    return { thing: this.thing(id), link: thingOf(this.world, id).holds ?? "in" };
  }
}

/** Sentences as one line, without those that are silenced. */
export const sentences = (...all: readonly (string | readonly string[])[]): string =>
  ([] as string[])
    .concat(...all)
    .filter((text) => text !== "")
    .join(" ");

/** A line that is meant to be empty. Any other that comes out so is dropped. */
export const GAP: Line = { text: "" };
