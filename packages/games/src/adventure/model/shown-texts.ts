/** Which of the author's texts each event shows. */

import type { AdventureEvent, EventOf, Scene } from "./events.ts";
import type { Text } from "./text.ts";
import { choiceOf, monsterOf, type Room, roomOf, ruleOf, thingOf, type World } from "./world.ts";

export const roomText = ({ brief, description }: Room, isBrief: boolean): Text | undefined =>
  isBrief ? brief : description;

export function partingText(
  world: World,
  { monster, gift }: EventOf<"MonsterLeft">,
): Text | undefined {
  const { beaten, bribed } = monsterOf(world, monster);
  return gift === undefined ? beaten : bribed;
}

export function answerText(
  world: World,
  { monster, answer, topic }: EventOf<"Answered">,
): Text | undefined {
  const speaker = monsterOf(world, monster);
  return answer === "topic"
    ? speaker.topics.find(({ id }) => id === topic)?.reply
    : speaker[answer];
}

export const adviceText = (
  { hints }: World,
  { hint, step }: EventOf<"Advised">,
): Text | undefined => hints[hint]?.steps[step];

function sceneTexts(
  world: World,
  { room, dark, sights }: Scene,
  isBrief: boolean,
): (Text | undefined)[] {
  if (dark) return [];
  const fresh = sights
    .filter((sight) => sight.fresh)
    .map(({ id }) => thingOf(world, id).appearance);
  const place = roomOf(world, room);
  return [place.heading, roomText(place, isBrief), ...fresh];
}

/**
 * An event that comes to show an author's text must be added here, or its choices won't be made and
 * reports won't see it read. `saysAnything` tells whether a text has words for this moment.
 */
export function textsShownBy(
  world: World,
  event: AdventureEvent,
  saysAnything: (text: Text | undefined) => boolean,
): readonly (Text | undefined)[] {
  switch (event.type) {
    case "Began":
      return world.progress === undefined ? [world.intro] : [];
    case "AboutTold":
      return [world.about];
    case "RoomSeen":
      return sceneTexts(world, event.scene, event.brief);
    case "WindowSeen":
      return sceneTexts(world, event.scene, false);
    case "Examined": {
      const { description, text } = thingOf(world, event.thing);
      if (event.how === "in") return [];
      return event.how === "read" && saysAnything(text) ? [text] : [description, text];
    }
    case "Went":
      return [choiceOf(world, event)?.says];
    case "Barred":
      return [choiceOf(world, event)?.refusal];
    case "MonsterLeft":
      return [partingText(world, event)];
    case "Answered":
      return [answerText(world, event)];
    case "Scored":
      return [world.goals.get(event.feat)?.says];
    case "RuleFired":
      return [ruleOf(world, event.rule).say];
    case "MenuShown":
      return event.choices.map((choice) => ruleOf(world, choice).label);
    case "Advised":
      return [adviceText(world, event)];
    default:
      return [];
  }
}
