import type { AdventureEvent } from "../model/events.ts";

/** Leaves out wording, and the numbers of rules and choices, which any edit may shift. */
export function gistOf(event: AdventureEvent): unknown {
  switch (event.type) {
    case "Understood":
    case "TextChosen":
    case "RuleFired":
    case "RuleRolled":
    case "TopicsMentioned":
      return undefined;
    case "Misunderstood":
    case "Asked":
    case "Barred":
    case "Advised":
    case "TopicsListed":
      return { type: event.type };
    case "Went":
      return { type: event.type, to: event.to };
    case "RoomSeen":
      return { type: event.type, scene: event.scene };
    case "Answered":
      return { type: event.type, monster: event.monster, answer: event.answer };
    case "MenuShown":
      return { type: event.type, choices: event.choices.length };
    case "Scored":
      return { type: event.type, points: event.points };
    default:
      return event;
  }
}
