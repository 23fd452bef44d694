import type { Setup } from "@ludolog/core";
import { take } from "./actions/verbs/handling.ts";
import { commandsFor, linesForAction } from "./language/lines.ts";
import { mayFire } from "./model/holds.ts";
import { countersIn } from "./model/rule.ts";
import { inScope } from "./model/senses.ts";
import type { AdventureState } from "./model/state.ts";
import { roomHere } from "./model/whereabouts.ts";
import { thingOf, type World } from "./model/world.ts";
import { choicesOnOffer } from "./rules/menus.ts";
import { changesAt } from "./solver/moves.ts";
import { isOpeningUp } from "./solver/pruning.ts";

const ALWAYS_APT = [
  "look",
  "i",
  "again",
  "take all",
  "drop them",
  "x it",
  "back",
  "score",
  "put",
  "wait",
];

export function suggest(
  state: AdventureState,
  { content: world }: Setup<World, unknown>,
): string[] {
  if (state.ending !== undefined) return ["undo", "restart"];
  const now = { world, state };
  const changes = [...changesAt(now, () => true)];
  // What leads on is listed twice more, so that play gets deep into the world.
  const onward = changes.filter(({ action, aim }) => action.verb === take || isOpeningUp(aim));
  const actions = [...changes, ...onward, ...onward].map(({ action }) => action);
  const names = inScope(now).map((id) => thingOf(world, id).name);
  const ways = roomHere(now).exits.map(({ way }) => way);
  return [
    ...ALWAYS_APT,
    ...[ways, ways, ways].flat(),
    ...actions.map((action) => {
      const [plainest = "wait"] = linesForAction(now, action, []);
      return plainest;
    }),
    ...choicesOnOffer(now).flatMap((_, at) => Array(3).fill(String(at + 1))),
    ...[...world.instances.values()]
      .filter(
        (rule) =>
          mayFire(now, rule) || rule.patterns.some(({ terms }) => countersIn(terms).length > 0),
      )
      .flatMap(({ patterns }) => patterns.flatMap(({ terms }) => commandsFor(world, terms))),
    ...names.map((name) => `look in ${name}`),
    ...(state.conversation.question ? names : []),
    ...ways.map((way) => `take all then ${way}`),
  ];
}
