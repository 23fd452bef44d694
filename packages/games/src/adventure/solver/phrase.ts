import { sameJson } from "@ludolog/core";
import { Nouns } from "../parser/nouns.ts";
import type { Order } from "../parser/orders.ts";
import { matching, type Referent, referentsOf } from "../parser/scope.ts";
import { firstSentence } from "../parser/sentences.ts";
import { shortcutFor } from "../parser/shortcuts.ts";
import { understand } from "../parser/understand.ts";
import { ordinal, tokensOf, wordsOf } from "../parser/words.ts";
import type { Deed } from "../rules/deeds.ts";
import type { Situation } from "../state.ts";
import type { Id } from "../world/ids.ts";
import { thingOf } from "../world/world.ts";

/** The later ones are for a world in which an exit, such as "take boat", has the usual words. */
const VERBS: Partial<Record<Deed["verb"], readonly string[]>> = {
  take: ["take", "pick up"],
  drop: ["drop", "discard"],
  close: ["close", "shut"],
  light: ["light", "turn on"],
  douse: ["extinguish", "turn off"],
  attack: ["attack", "hit"],
};

/** The plainest command that the parser reads as exactly this deed, if there is one. */
export function phrase(now: Situation, deed: Deed): string | undefined {
  const scope = referentsOf(now);
  const wordings = wordingsOf(now, scope, deed);
  const meansIt = (line: string): boolean => {
    const { words, rest } = firstSentence(now, scope, tokensOf(line));
    const orders = understand(new Nouns(now, scope, []), words)
      .unwrapOr(undefined)
      ?.orders.flat();
    return rest.length === 0 && !shortcutFor(line) && sameJson(orders?.map(gist), [gist(deed)]);
  };
  return wordings.find(meansIt);
}

const gist = (order: Order): unknown[] => Object.values(order).filter(Boolean);

/** The deed in words, without asking whether they could mean anything else. */
export const plainWording = (now: Situation, deed: Deed): string =>
  wordingsOf(now, [], deed)[0] ?? "wait";

export function wordingsOf(now: Situation, scope: readonly Referent[], deed: Deed): string[] {
  if (deed.verb === "go") return [deed.way, `go ${deed.way}`];
  if (deed.verb === "gesture") return ["wait", "z"];
  if (deed.verb === "remove")
    return namesOf(now, scope, deed.thing).map((name) => `take off ${name}`);
  if (!("thing" in deed)) return [deed.verb];
  const names = namesOf(now, scope, deed.thing);
  const starts = (VERBS[deed.verb] ?? [deed.verb]).flatMap((verb) =>
    names.map((name) => `${verb} ${name}`),
  );
  if (!("other" in deed) || deed.other === undefined) return starts;
  const links = { put: thingOf(now.world, deed.other).holds, give: "to" };
  const link = deed.verb === "put" || deed.verb === "give" ? links[deed.verb] : "with";
  return namesOf(now, scope, deed.other).flatMap((name) =>
    starts.map((start) => `${start} ${link} ${name}`),
  );
}

/** Its name, and then forms such as "second coin" that single it out from things like it. */
export function namesOf({ world }: Situation, scope: readonly Referent[], thing: Id): string[] {
  const name = thingOf(world, thing).name.replace(/\s+/g, " ");
  const rank = matching(scope, wordsOf(name)).findIndex(({ id }) => id === thing) + 1;
  const likeness = scope.find(({ id }) => id === thing)?.likeness ?? name;
  return [name, likeness, `${ordinal(rank)} ${name}`];
}
