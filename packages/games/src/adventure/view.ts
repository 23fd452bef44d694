import { accent, bad, counted, dim, good, heading, type Line, type Setup } from "@ludolog/core";
import * as List from "effect/List";
import type { AdventureEvent, EventOf } from "./events.ts";
import { blow, departure, movement } from "./prose/monsters.ts";
import { capital, Names } from "./prose/names.ts";
import { gesture, misunderstanding, noHint, questionText, refusal } from "./prose/replies.ts";
import {
  describeExits,
  describeInventory,
  describeOpened,
  describeRoom,
  describeThing,
  describeView,
} from "./prose/scenes.ts";
import { bestScore, milestone, standing } from "./prose/scores.ts";
import { sceneOf } from "./rules/senses.ts";
import type { AdventureState } from "./state.ts";
import { type Choice, choiceOf, type Id, isKind, thingOf, type World } from "./world/world.ts";

type Stage = Pick<Setup<World>, "content">;

export function view(
  events: readonly AdventureEvent[],
  state: AdventureState,
  { content }: Stage,
): Line[] {
  const names = new Names(content);
  const lines: Line[] = [];
  // Things that are handled alike, one after another, share a sentence.
  const runs: { readonly place: Id | undefined; readonly line: number; readonly things: Id[] }[] =
    [];
  const isSurvey = events.some((event) => event.type === "Understood" && event.things.length > 1);
  const twins = new Set(
    events.flatMap((event) => (event.type === "Understood" && event.twins) || []),
  );
  for (const event of withoutEchoes(events, names)) {
    if (event.type === "Examined" && isSurvey) {
      lines.push(dim(`${capital(names.the(event.thing))}:`));
    }
    if (event.type !== "Taken" && event.type !== "Put") {
      for (const line of tell(event, state, names)) lines.push(line);
      continue;
    }
    const place = event.type === "Put" ? event.place : undefined;
    const last = runs.at(-1);
    if (last?.line === lines.length - 1 && last.place === place) last.things.push(event.thing);
    else runs.push({ place, line: lines.push("") - 1, things: [event.thing] });
  }
  for (const { place, line, things } of runs) lines[line] = handled(names, things, twins, place);
  if (events.some(({ type }) => type === "Asked" || type === "Misunderstood")) {
    lines.push(...openQuestion(state, names));
  }
  // A room is set off from what came before it in the turn.
  return lines[0] === "" && events[0]?.type !== "Began" ? lines.slice(1) : lines;
}

/** A command about things that are alike is refused once, not once for each. */
function withoutEchoes(events: readonly AdventureEvent[], names: Names): AdventureEvent[] {
  const said = new Set<string>();
  return events.filter((event) => {
    if (event.type === "Understood") said.clear();
    if (event.type !== "Refused") return true;
    const text = refusal(names, event);
    const isNew = !said.has(text);
    said.add(text);
    return isNew;
  });
}

function handled(
  names: Names,
  things: readonly Id[],
  twins: ReadonlySet<Id>,
  place: Id | undefined,
): string {
  const these = names.these(things, twins);
  if (place === undefined) return `You take ${these}.`;
  if (isKind("room", place)) return `You drop ${these}.`;
  return `You put ${these} ${thingOf(names.world, place).holds} ${names.the(place)}.`;
}

function tell(
  event: Exclude<AdventureEvent, EventOf<"Taken" | "Put">>,
  state: AdventureState,
  names: Names,
): Line[] {
  const { world } = names;
  switch (event.type) {
    case "Began":
      return ["", heading(world.title), ...opening(world)];
    case "Misunderstood":
      return [misunderstanding(event)];
    case "Refused":
      return [refusal(names, event)];
    case "Went":
      return optionally(choiceOf(world, event)?.says);
    case "Barred":
      return [barrier(names, choiceOf(world, event))];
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
        ...optionally(world.goals.get(event.feat)?.says),
        ...(event.points > 0 ? [good(`You score ${counted(event.points, "point")}.`)] : []),
      ];
    case "ScoreTold":
      return [`${standing(world, event)} Your health is ${event.health} of ${world.health}.`];
    case "Ended":
      return [
        "",
        event.ending === "win" ? good("You win!") : bad("You lose."),
        standing(world, event),
      ];
    case "ScoreRecorded":
      return bestScore(state, event);
    case "Hinted":
      return [["Try: ", accent(event.plan[0])]];
    case "HintFailed":
      return [noHint(event)];
    case "Understood":
    case "Asked":
    case "TimePassed":
    case "MonsterShifted":
      return [];
  }
}

const optionally = (text: string | undefined): string[] => (text === undefined ? [] : [text]);

function opening({ intro, progress }: World): Line[] {
  return progress === undefined ? optionally(intro) : [dim("You go on from where you left off.")];
}

function barrier(names: Names, choice: Choice | undefined): string {
  if (choice?.refusal !== undefined) return choice.refusal;
  const { needs = [], carry } = choice ?? {};
  if (needs.length === 0) return "You are carrying too much to go that way.";
  const lightly = carry === undefined ? "" : `, and a load of at most ${carry},`;
  return `You need ${names.these(needs)}${lightly} to go that way.`;
}

function openQuestion(state: AdventureState, names: Names): Line[] {
  const { question } = state.conversation;
  return question === undefined
    ? []
    : [questionText({ world: names.world, state }, names, question)];
}

export function recap(state: AdventureState, { content: world }: Stage): Line[] {
  const names = new Names(world);
  return [...describeRoom(names, sceneOf({ world, state }), false), ...openQuestion(state, names)];
}

export function history(state: AdventureState, { content: world }: Stage): Line[] {
  const names = new Names(world);
  const entries = List.toArray(state.journal).reverse();
  return [...entries.map((entry) => milestone(names, entry)), standing(world, state)];
}

export function closing(state: AdventureState, { content }: Stage): Line[] {
  return [`Goodbye. ${standing(content, state)}`];
}
