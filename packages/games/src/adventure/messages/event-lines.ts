import { accent, bad, dim, good, heading, type Line, listed } from "@ludolog/core";
import { isShown } from "../model/effect.ts";
import type { AdventureEvent, EventOf } from "../model/events.ts";
import type { Id } from "../model/ids.ts";
import { adviceText, answerText } from "../model/shown-texts.ts";
import type { AdventureState } from "../model/state.ts";
import { choiceOf, ruleOf } from "../model/world.ts";
import type { Noun } from "./blanks.ts";
import { blow, departure, movement } from "./monsters.ts";
import { barrier, gestureReply, misunderstanding, refusal } from "./replies.ts";
import {
  describeExits,
  describeInventory,
  describeOpened,
  describeRoom,
  describeThing,
  describeView,
} from "./scenes.ts";
import { bestScore, scoreLine } from "./scores.ts";
import { GAP, sentences, type Voice } from "./voice.ts";

/** Those that share a sentence with others like them. */
export type Gathered = EventOf<"Taken" | "Put">;

/** The lines for one event. The view words the others, since several may share a sentence. */
export function linesOfEvent(
  event: Exclude<AdventureEvent, Gathered | EventOf<"TextChosen">>,
  state: AdventureState,
  voice: Voice,
): Line[] {
  const { world, texts } = voice;
  const about = (thing: Id): { thing: Noun } => ({ thing: voice.thing(thing) });
  const healthLine = (health: number): string =>
    voice.say("health", { health, most: world.health });
  switch (event.type) {
    case "Began": {
      const intro = world.progress ? [dim(voice.say("resumed"))] : texts.lines(world.intro);
      return [GAP, ...titleLines(voice), ...intro];
    }
    case "VerbositySet":
      return [voice.say(event.verbosity)];
    case "AboutTold":
      return [...titleLines(voice), ...texts.lines(world.about)];
    case "Misunderstood":
      return [misunderstanding(voice, event)];
    case "Refused":
      return [refusal(voice, event)];
    case "Went":
      return texts.lines(choiceOf(world, event)?.says);
    case "Barred":
      return [barrier(voice, event)];
    case "RoomSeen":
      return describeRoom(voice, event.scene, event.brief);
    case "WindowSeen":
      return describeView(voice, event);
    case "ExitsSeen":
      return describeExits(voice, event);
    case "Examined":
      return describeThing(voice, event);
    case "InventorySeen":
      return describeInventory(voice, event);
    case "SelfSeen":
      if (event.health < world.health)
        return [sentences(voice.say("hurt"), healthLine(event.health))];
      return [voice.say(world.canBeHurt ? "unhurt" : "self")];
    case "Entered": {
      const holder = voice.holder(event.thing);
      const plain = holder.link === "in" ? "gotInto" : "gotOnto";
      return [voice.say(event.posture ? POSTURES[event.posture] : plain, holder)];
    }
    case "Exited": {
      const holder = voice.holder(event.thing);
      return [voice.say(holder.link === "in" ? "gotOutOf" : "gotOff", holder)];
    }
    case "MenuShown":
      return menuLines(voice, event);
    case "TopicsListed": {
      const values = { ...about(event.monster), topics: listed(event.topics, "or") };
      return [voice.say(event.topics.length > 0 ? "topics" : "noTopics", values)];
    }
    case "Gestured":
      return [gestureReply(voice, event)];
    case "Opened":
      return describeOpened(voice, event);
    case "Closed":
      return [voice.say("shut", about(event.thing))];
    case "Locked":
      return [voice.say("lockedWith", { ...about(event.thing), other: voice.thing(event.key) })];
    case "Unlocked":
      return [voice.say("unlockedWith", { ...about(event.thing), other: voice.thing(event.key) })];
    case "Switched":
      return [voice.say(event.on ? "lit" : "putOut", about(event.thing))];
    case "DarknessFell":
      return [voice.say("darknessFell")];
    case "Dressed":
      return [voice.say(event.worn ? "putOn" : "takenOff", about(event.thing))];
    case "Consumed": {
      const whole = event.how === "eat" ? "eaten" : "drunk";
      return [voice.say(event.usedUp ? whole : (`${whole}Some` as const), about(event.thing))];
    }
    case "Answered":
      return texts.lines(answerText(world, event));
    case "RuleFired":
      return ruleText(voice, event);
    case "Advised":
      return advice(voice, event);
    case "Struck":
      return [blow(voice, event)];
    case "MonsterLeft":
      return departure(voice, event);
    case "MonsterMoved":
      return movement(voice, event);
    case "Wounded": {
      const attack = event.unseen
        ? voice.say("attackedUnseen")
        : voice.say("attacked", about(event.monster));
      return [bad(sentences(attack, healthLine(event.health)))];
    }
    case "Scored":
      return [
        ...texts.lines(world.goals.get(event.feat)?.says),
        ...(event.points > 0
          ? [
              good(
                voice.say("scored", { points: voice.say("pointCount", { count: event.points }) }),
              ),
            ]
          : []),
      ];
    case "ScoreTold":
      return [sentences(scoreLine(voice, event), world.canBeHurt ? healthLine(event.health) : "")];
    case "Ended":
      return [
        GAP,
        event.ending === "win" ? good(voice.say("won")) : bad(voice.say("lost")),
        ...(event.name === undefined ? [] : [voice.say("ending", { name: event.name })]),
        scoreLine(voice, event),
      ];
    case "ScoreRecorded":
      return bestScore(voice, state, event);
    case "Hinted":
      return [[asPrefix(voice.say("tryThis")), accent(event.plan[0])]];
    case "HintFailed":
      return [
        event.reason === "unwinnable" ? bad(voice.say(event.reason)) : voice.say(event.reason),
      ];
    case "MenuClosed":
    case "PlayerMoved":
    case "TopicsMentioned":
    case "RuleRolled":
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

const POSTURES = { sit: "sat", stand: "stood", lie: "lay" } as const;

const asPrefix = (text: string): string => (text === "" ? "" : `${text} `);

function titleLines(voice: Voice): Line[] {
  const { title, author } = voice.world;
  return [
    heading(title),
    ...(author === undefined ? [] : [dim(voice.say("byAuthor", { author }))]),
  ];
}

function ruleText(voice: Voice, { rule, caught = [] }: EventOf<"RuleFired">): Line[] {
  const { say, trigger, effects, menu } = ruleOf(voice.world, rule);
  const text = voice.about(caught, say);
  // A command always gets some reply.
  const isAsked = trigger === "command" || trigger === "choice";
  const isMute = text === "" && isAsked && menu.length === 0 && !effects.some(isShown);
  return [isMute ? voice.say(effects.length > 0 ? "done" : "nothingHappens") : text];
}

export function menuLines(
  voice: Voice,
  { choices, caught = [] }: Omit<EventOf<"MenuShown">, "type">,
): Line[] {
  return choices.map((id, at) =>
    voice.say("choice", {
      number: at + 1,
      text: voice.about(caught, ruleOf(voice.world, id).label),
    }),
  );
}

function advice(voice: Voice, event: EventOf<"Advised">): Line[] {
  const { world, texts } = voice;
  const steps = world.hints[event.hint]?.steps.length ?? 0;
  const count = dim(asPrefix(voice.say("hint", { step: event.step + 1, steps })));
  return [[count, ...texts.lines(adviceText(world, event))]];
}
