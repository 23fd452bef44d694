import { capital, dim, type Line, plainLines, type Setup, stressed } from "@ludolog/core";
import * as List from "effect/List";
import type { AdventureEvent } from "../model/events.ts";
import { type Id, isA, PLAYER } from "../model/ids.ts";
import { sceneOf } from "../model/senses.ts";
import type { AdventureState, Situation } from "../model/state.ts";
import type { ChangingText } from "../model/text.ts";
import type { World } from "../model/world.ts";
import type { Noun } from "./blanks.ts";
import type { Gathered } from "./event-lines.ts";
import { linesOfEvent, menuLines } from "./event-lines.ts";
import { questionText, refusal } from "./replies.ts";
import { describeRoom } from "./scenes.ts";
import { milestone, scoreLine } from "./scores.ts";
import { GAP, sentences, Voice } from "./voice.ts";

type WorldSetup = Pick<Setup<World>, "content">;

/** Without what has been silenced, and with the author's stars as stress. */
const finished = (lines: readonly Line[]): Line[] =>
  lines
    .filter((line) => line === GAP || !isBlank(line))
    .map((line) => (line === GAP ? "" : stressed(line)));

const isBlank = (line: Line): boolean =>
  typeof line === "string" ? line === "" : plainLines([line]).join("") === "";

export function view(
  events: readonly AdventureEvent[],
  state: AdventureState,
  { content: world }: WorldSetup,
): Line[] {
  const lines = finished(narration({ world, state }, events));
  // A room is set off from what came before it in the turn.
  return lines[0] === "" && !events.some(({ type }) => type === "Began") ? lines.slice(1) : lines;
}

/** For each event of a turn, the author's changing messages that tell of it. */
export function messagesUsed(now: Situation, events: readonly AdventureEvent[]): ChangingText[][] {
  const used = events.map((): ChangingText[] => []);
  narration(now, events, (index, texts) => used[index]?.push(...texts));
  return used;
}

/** Things to which the same happens, one after another, share a sentence. */
interface Run {
  readonly deed: string;
  readonly line: number;
  readonly things: Id[];
  readonly sentence: (things: Noun) => string;
}

function narration(
  now: Situation,
  events: readonly AdventureEvent[],
  onUse?: (index: number, messages: Iterable<ChangingText>) => void,
): Line[] {
  const voice = new Voice(now);
  const lines: Line[] = [];
  const runs: Run[] = [];
  const commands = events.filter((event) => event.type === "Understood");
  const isOfSeveral = commands.some(({ things }) => things.length > 1);
  const asking = events.findLastIndex(({ type }) => type === "Asked" || type === "Misunderstood");
  // A menu that the same line goes on to close would only be in the way.
  const lastClosed = events.findLastIndex(({ type }) => type === "MenuClosed");
  const isEcho = echoFinder(now);
  const gather = (thing: Id, deed: string, wording: () => Run["sentence"]): void => {
    const last = runs.at(-1);
    if (last?.line === lines.length - 1 && last.deed === deed) last.things.push(thing);
    else runs.push({ deed, line: lines.push("") - 1, things: [thing], sentence: wording() });
  };
  for (const [index, event] of events.entries()) {
    if (isEcho(event) || (event.type === "MenuShown" && index < lastClosed)) continue;
    if (event.type === "Understood") voice.called = event.called ?? [];
    if (event.type === "Examined" && isOfSeveral) {
      lines.push(dim(`${capital(voice.thing(event.thing).the)}:`));
    }
    if (event.type === "TextChosen") voice.texts.note(event);
    else if (event.type === "Taken" || event.type === "Put") {
      gather(event.thing, "place" in event ? event.place : PLAYER, () => handling(voice, event));
    } else if (event.type === "MonsterMoved" && event.noticed === "following") {
      gather(event.monster, event.noticed, () => ofThings(voice.sentence("follows")));
    } else
      for (const line of linesOfEvent(event, now.state, voice)) if (line !== "") lines.push(line);
    if (index === asking) lines.push(...openQuestion(now, voice));
    onUse?.(index, voice.used);
    voice.used.clear();
  }
  if (runs.length === 0) return lines;
  const twins = new Set(commands.flatMap((command) => command.twins ?? []));
  for (const { line, things, sentence } of runs)
    lines[line] = sentence(voice.things(things, { twins }));
  return lines;
}

/** A command about things that are alike is refused once, not once for each. */
function echoFinder(now: Situation): (event: AdventureEvent) => boolean {
  const said = new Set<string>();
  return (event) => {
    if (event.type === "Understood") said.clear();
    if (event.type !== "Refused") return false;
    const text = refusal(new Voice(now), event);
    const isEcho = said.has(text);
    said.add(text);
    return isEcho;
  };
}

const ofThings =
  (sentence: (values: { things: Noun }) => string): Run["sentence"] =>
  (things) =>
    sentence({ things });

function handling(voice: Voice, event: Gathered): Run["sentence"] {
  if (event.type === "Taken") return ofThings(voice.sentence("taken"));
  if (isA("room", event.place)) return ofThings(voice.sentence("dropped"));
  const { thing: other, link } = voice.holder(event.place);
  const sentence = voice.sentence("put");
  return (things) => sentence({ things, link, other });
}

function openQuestion(now: Situation, voice: Voice): Line[] {
  const { question } = now.state.conversation;
  return question === undefined ? [] : [questionText(now, voice, question)];
}

export function recap(state: AdventureState, { content: world }: WorldSetup): Line[] {
  const now = { world, state };
  const voice = new Voice(now);
  return finished([
    ...describeRoom(voice, sceneOf(now), false),
    ...(state.menu ? menuLines(voice, state.menu) : []),
    ...openQuestion(now, voice),
  ]);
}

export function history(state: AdventureState, { content: world }: WorldSetup): Line[] {
  const voice = new Voice({ world, state });
  const entries = List.toArray(state.journal).reverse();
  return finished([...entries.map((entry) => milestone(voice, entry)), scoreLine(voice, state)]);
}

/** The view asks the parser's questions, since a prompt would be repeated after every tick. */
export function prompt(state: AdventureState, { content: world }: WorldSetup): Line[] {
  if (state.ending === undefined) return [];
  return finished([dim(new Voice({ world, state }).say("afterEnding"))]);
}

/** An ending has given the score already. */
export function closing(state: AdventureState, { content: world }: WorldSetup): Line[] {
  if (state.ending !== undefined) return [];
  const voice = new Voice({ world, state });
  return finished([sentences(voice.say("goodbye"), scoreLine(voice, state))]);
}
