import { messagesUsed } from "../messages/view.ts";
import type { TurnContext } from "../model/draft.ts";
import type { AdventureEvent } from "../model/events.ts";
import { evolve } from "../model/evolve.ts";
import type { AdventureState } from "../model/state.ts";
import { chosenText } from "../model/text-choices.ts";

/**
 * Only the view knows which messages tell of an event. So where an author's messages change, the
 * turn is narrated once to find those that it uses, and each is then settled as any text is.
 */
export function withMessagesChosen(
  events: readonly AdventureEvent[],
  before: AdventureState,
  context: TurnContext,
): readonly AdventureEvent[] {
  const { content: world, chance } = context;
  if (!world.hasChangingMessages) return events;
  const evolved = (state: AdventureState, event: AdventureEvent): AdventureState =>
    evolve(state, event, context);
  const used = messagesUsed({ world, state: events.reduce(evolved, before) }, events);
  let state = before;
  return events.flatMap((event, index) => {
    // A message tells of what has happened, so its conditions see that.
    state = evolved(state, event);
    const chosen = (used[index] ?? []).map((text) => chosenText({ world, state }, chance, text));
    state = chosen.reduce(evolved, state);
    return [...chosen, event];
  });
}
