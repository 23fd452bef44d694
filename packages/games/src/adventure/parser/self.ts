/** The player is no thing in the world, so "me" is read before any noun is looked for. */
import type { Clause, Verb } from "./grammar.ts";
import type { Nouns } from "./nouns.ts";
import type { Order } from "./orders.ts";
import { matching } from "./scope.ts";
import { namesBodyPart } from "./surroundings.ts";

export const SELF: readonly string[] = ["me", "myself", "self", "yourself"];

export const isSelf = ({ scope }: Nouns, phrase: readonly string[] | undefined): boolean =>
  phrase?.length === 1 && SELF.includes(phrase[0] ?? "") && matching(scope, phrase).length === 0;

/** The verbs whose second slot is words, and no thing. */
const SPEAKING: readonly Verb[] = ["ask", "sayTo", "lookUp"];

/** With any other verb, "head" or "back" is more likely to be a thing that isn't here. */
const BODILY: readonly Verb[] = ["examine", "touch", "smell", "clean", "cover", "open", "close"];

/** The order for a command about the player, or the clause that it comes to. Nothing for any other. */
export function selfCommand(
  nouns: Nouns,
  { verb, thing, other }: Clause,
): { readonly order: Order } | Clause | undefined {
  if (isSelf(nouns, thing) || (BODILY.includes(verb) && namesBodyPart(nouns, thing)))
    return onSelf(verb);
  if (verb === "put" && thing && namesBodyPart(nouns, other)) {
    if (/^(mouth|nose|tongue|teeth)$/.test(other?.at(-1) ?? "")) return onSelf(verb);
    return { verb: /^(hand|arm)/.test(other?.at(-1) ?? "") ? "take" : "wear", thing };
  }
  if (thing === undefined || !isSelf(nouns, other) || SPEAKING.includes(verb)) return undefined;
  if (verb === "put") return { verb: "wear", thing };
  if (verb === "give") return { verb: "take", thing };
  return verb === "use" ? { verb, thing } : { order: { verb: "refuse", reason: "yourself" } };
}

function onSelf(verb: Verb): { readonly order: Order } | Clause | undefined {
  if (verb === "examine" || verb === "read") return { order: { verb: "self" } };
  if (verb === "search") return { verb: "inventory" };
  if (["smell", "listen", "touch", "wake", "hide", "wait", "muse"].includes(verb)) return { verb };
  if (["talk", "ask", "sayTo", "say"].includes(verb)) return { verb: "shout" };
  return { order: { verb: "refuse", reason: verb === "find" ? "alreadyHere" : "yourself" } };
}
