import type { Setup } from "@ludolog/core";
import { mayFire } from "./rules/firing.ts";
import { inScope } from "./rules/senses.ts";
import { roomHere } from "./rules/whereabouts.ts";
import { commandsOf } from "./script/commands.ts";
import { everyDeed } from "./solver/candidates.ts";
import { plainWording } from "./solver/phrase.ts";
import type { AdventureState } from "./state.ts";
import { thingOf, type World } from "./world/world.ts";

const ALWAYS_APT = ["look", "i", "again", "take all", "drop them", "x it", "back", "score", "put"];

export function suggest(
  state: AdventureState,
  { content: world }: Setup<World, unknown>,
): string[] {
  if (state.ending !== undefined) return ["undo", "restart"];
  const now = { world, state };
  const deeds = everyDeed(now);
  // Deeds that lead on are listed twice more, so that play gets deep into the world.
  const onward = deeds.filter(({ verb }) =>
    ["go", "take", "open", "unlock", "light"].includes(verb),
  );
  const names = inScope(now).map((id) => thingOf(world, id).name);
  return [
    ...ALWAYS_APT,
    ...[...deeds, ...onward, ...onward].map((deed) => plainWording(now, deed)),
    ...[...world.rules.values()]
      .filter((rule) => mayFire(now, rule))
      .flatMap((rule) => commandsOf(world, rule)),
    ...names.map((name) => `look in ${name}`),
    ...(state.conversation.question ? names : []),
    ...roomHere(now).exits.map(({ way }) => `take all then ${way}`),
  ];
}
