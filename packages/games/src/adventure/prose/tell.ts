import { accent, bad, counted, dim, good, heading, type Line } from "@ludolog/core";
import type { AdventureEvent, EventOf, Verbosity } from "../events.ts";
import { DIRECTIONS } from "../parser/words.ts";
import { adviceText, answerText } from "../rules/texts.ts";
import { ALWAYS, requirementsOf } from "../script/condition.ts";
import { isShown } from "../script/effect.ts";
import type { AdventureState } from "../state.ts";
import { choiceOf, ruleOf, type World } from "../world/world.ts";
import { blow, departure, movement } from "./monsters.ts";
import type { Names } from "./names.ts";
import { gesture, misunderstanding, noHint, refusal } from "./replies.ts";
import {
  describeExits,
  describeInventory,
  describeOpened,
  describeRoom,
  describeThing,
  describeView,
} from "./scenes.ts";
import { bestScore, standing } from "./scores.ts";

/** The lines for one event. The view words the others, since several may share a sentence. */
export function tell(
  event: Exclude<AdventureEvent, EventOf<"Taken" | "Put" | "TextChosen">>,
  state: AdventureState,
  names: Names,
): Line[] {
  const { world, texts } = names;
  switch (event.type) {
    case "Began":
      return ["", ...titleLines(world), ...opening(names)];
    case "VerbositySet":
      return [VERBOSITIES[event.verbosity]];
    case "AboutTold":
      return [...titleLines(world), ...texts.lines(world.about)];
    case "Misunderstood":
      return [misunderstanding(names, event)];
    case "Refused":
      return [refusal(names, event)];
    case "Went":
      return texts.lines(choiceOf(world, event)?.says);
    case "Barred":
      return [barrier(names, event)];
    case "RoomSeen":
      return describeRoom(names, event.scene, event.brief);
    case "WindowSeen":
      return describeView(names, event);
    case "ExitsSeen":
      return describeExits(names, event);
    case "Examined":
      return describeThing(names, event);
    case "InventorySeen":
      return describeInventory(names, event);
    case "SelfSeen":
      return [
        event.health < world.health
          ? `You are hurt. Your health is ${event.health} of ${world.health}.`
          : "You look much as usual, and are unhurt.",
      ];
    case "Gestured":
      return [gesture(names, event)];
    case "Opened":
      return describeOpened(names, event);
    case "Closed":
      return [`You close ${names.the(event.thing)}.`];
    case "Locked":
      return [`You lock ${names.the(event.thing)} with ${names.the(event.key)}.`];
    case "Unlocked":
      return [`You unlock ${names.the(event.thing)} with ${names.the(event.key)}.`];
    case "Switched":
      return [`You ${event.on ? "light" : "put out"} ${names.the(event.thing)}.`];
    case "DarknessFell":
      return ["It is now pitch dark."];
    case "Dressed":
      return [`You ${event.worn ? "put on" : "take off"} ${names.the(event.thing)}.`];
    case "Consumed": {
      const some = event.how === "eat" ? "some of " : "from ";
      return [`You ${event.how} ${event.usedUp ? "" : some}${names.the(event.thing)}.`];
    }
    case "Answered":
      return texts.lines(answerText(world, event));
    case "RuleFired":
      return ruleText(names, event);
    case "Advised":
      return advice(names, event);
    case "Struck":
      return [blow(names, event)];
    case "MonsterLeft":
      return departure(names, event);
    case "MonsterMoved":
      return movement(names, event);
    case "Wounded": {
      const attacker = event.unseen
        ? "Something in the dark attacks"
        : names.subject(event.monster, "attacks");
      return [bad(`${attacker} you! Your health is ${event.health} of ${world.health}.`)];
    }
    case "Scored":
      return [
        ...texts.lines(world.goals.get(event.feat)?.says),
        ...(event.points > 0 ? [good(`You score ${counted(event.points, "point")}.`)] : []),
      ];
    case "ScoreTold":
      return [`${standing(world, event)} Your health is ${event.health} of ${world.health}.`];
    case "Ended":
      return [
        "",
        event.ending === "win" ? good("You win!") : bad("You lose."),
        ...(event.name === undefined ? [] : [`Ending: ${event.name}`]),
        standing(world, event),
      ];
    case "ScoreRecorded":
      return bestScore(state, event);
    case "Hinted":
      return [["Try: ", accent(event.plan[0])]];
    case "HintFailed":
      return [noHint(event)];
    case "Restarted":
    case "Understood":
    case "Asked":
    case "TimePassed":
    case "MonsterShifted":
    case "VariableSet":
    case "Moved":
    case "OpeningSet":
    case "Transported":
      return [];
  }
}

const VERBOSITIES: Record<Verbosity, string> = {
  verbose: "Every room will be described in full, each time that you enter it.",
  brief: 'Rooms that you have seen will be described briefly or not at all. "look" tells more.',
  normal: "Rooms that you have seen will be described briefly where they can be, or else in full.",
};

const titleLines = ({ title, author }: World): Line[] => [
  heading(title),
  ...(author === undefined ? [] : [dim(`by ${author}`)]),
];

function opening({ world, texts }: Names): Line[] {
  return world.progress ? [dim("You go on from where you left off.")] : texts.lines(world.intro);
}

function barrier(names: Names, event: EventOf<"Barred">): string {
  const { refusal: written, passable = ALWAYS } = choiceOf(names.world, event) ?? {};
  const [text] = names.texts.lines(written);
  if (text !== undefined) return text;
  if (event.missing) return refusal(names, { type: "Refused", reason: "noExit" });
  const parts = requirementsOf(passable);
  const needs = parts.flatMap((part) => (part.type === "carrying" ? part.thing : []));
  const aim = DIRECTIONS.has(event.way ?? "") ? "to go that way" : "to do that";
  if (needs.length === 0) return `You are carrying too much ${aim}.`;
  const load = parts.find((part) => part.type === "load");
  const lightly = load === undefined ? "" : `, and a load of at most ${load.most},`;
  return `You need ${names.these(needs)}${lightly} ${aim}.`;
}

function ruleText({ world, texts }: Names, { rule }: EventOf<"RuleFired">): Line[] {
  const { say, trigger, effects } = ruleOf(world, rule);
  const lines = texts.lines(say);
  // A command always gets some reply.
  const isMute = lines.length === 0 && trigger === "command" && !effects.some(isShown);
  return isMute ? [effects.length > 0 ? "Done." : "Nothing happens."] : lines;
}

function advice({ world, texts }: Names, event: EventOf<"Advised">): Line[] {
  const steps = world.hints[event.hint]?.steps.length;
  return [[dim(`Hint ${event.step + 1} of ${steps}: `), ...texts.lines(adviceText(world, event))]];
}
