import { bad, excerpt, type Line, listed } from "@ludolog/core";
import type { EventOf, Misunderstood, Question } from "../events.ts";
import { isStock } from "../parser/stock.ts";
import { LONGEST_LINE } from "../rules/decide.ts";
import { exitsThrough } from "../rules/travel.ts";
import type { Situation } from "../state.ts";
import { isKind } from "../world/ids.ts";
import { thingOf } from "../world/world.ts";
import type { Names } from "./names.ts";
import { side } from "./scenes.ts";
import { stockReply } from "./stock.ts";

export function misunderstanding(
  names: Names,
  { reason, words = "", suggestion, offer }: Misunderstood,
): string {
  const quote = `"${excerpt(words)}"`;
  const missing = words === "" ? "such thing" : quote;
  const instead = offer ? ` You can ${listed(offer.verbs, "or")} ${names.the(offer.thing)}.` : "";
  switch (reason) {
    case "empty":
      return 'Type a command, such as "look". :help lists more.';
    case "tooLong":
      return `That is too long: a line has at most ${LONGEST_LINE} characters.`;
    case "unknownWord":
      return `I don't know the word ${quote}.${suggestion ? ` Did you mean "${suggestion}"?` : instead}`;
    case "noVerb":
      return 'Start with a verb, such as "take", or with a direction.';
    case "noPattern":
      if (offer) return `I can't follow that way of putting it.${instead}`;
      return "I know those words, but not in that order. :help has examples.";
    case "noBearing":
      return 'Say which way, such as "north" or "up". "exits" lists the ways from here.';
    case "question":
      return 'I can\'t answer that. "look" and "examine" tell you more, and "hint" gives a hint.';
    case "remark":
      return "Say what you want to do. To leave a note for the author, start the line with *.";
    case "number":
      return 'Say what to do with the number, as in "set the dial to 5".';
    case "noSuchCommand":
      return 'This game has no such command. "help" lists those that it has.';
    case "partly":
      return `I understood only as far as ${quote}.`;
    case "nothingToRepeat":
      return "There is nothing to do again yet.";
    case "nothingToCorrect":
      return 'After a word that I don\'t know, type "oops" and the word that you meant.';
    case "notHere":
      return `You can't see any ${missing} here.`;
    case "notInside":
      return `You can't see any ${missing} there.`;
    case "tooDark":
      return `It is too dark to see${words ? ` any ${quote}` : ""}.`;
    case "onlyScenery":
      return `You needn't bother with ${quote} here.`;
    case "noReferent":
      return `I'm not sure what ${quote} means yet.`;
    case "onlyOne":
      return "You can use only one thing for that.";
    case "tooFew":
      return "There aren't that many.";
    case "moreThanTwo":
      return 'There are more than two. Say "two" or "all".';
    case "none":
      return `There is nothing to ${words}.`;
  }
}

export function refusal(
  names: Names,
  { reason, thing = "", other = "" }: EventOf<"Refused">,
): string {
  if (isStock(reason)) return stockReply(names, reason, thing || undefined);
  switch (reason) {
    case "yourself":
      return "You had better leave yourself as you are.";
    case "notWithin":
      return `You aren't in or on ${names.the(thing)}.`;
    case "empty":
      return `There is nothing ${thingOf(names.world, thing).holds} ${names.the(thing)}.`;
    case "noExit":
      return "You can't go that way.";
    case "noWayBack":
      return "There is no way back from here.";
    case "noRoute":
      return "You know of no way there that is open now.";
    case "alreadyHere":
      return "You are there already.";
    case "gameOver":
      return "The game is over.";
    case "noEscape":
      return "There is nowhere to run.";
    case "noThreat":
      return "There is nothing here to run from.";
    case "onlyInOrOn":
      return "You can put things in or on something, or drop them.";
    case "notWearable":
      return `There is no need to wear ${names.the(thing)}. Carrying is enough.`;
    case "alreadyWorn":
      return `You are already wearing ${names.the(thing)}.`;
    case "full":
      return `There is no room for ${names.the(thing)} ${thingOf(names.world, other).holds} ${names.the(other)}.`;
    case "peaceful":
      return `You have no quarrel with ${names.the(thing)}.`;
    case "notWorn":
      return `You are carrying ${names.the(thing)}, not wearing ${names.agree([thing], "it", "them")}.`;
    case "nothingHappens":
      return "Nothing happens.";
    case "tooDark":
      return "It is too dark to read.";
    case "guarded":
      return `${names.subject(thing, "bars")} the way.`;
    case "window":
      return `You can look through ${names.the(thing)}, but you can't go through.`;
    case "notEnterable":
      return isKind("monster", thing)
        ? `${names.is(thing)} here with you.`
        : `You can't get anywhere by way of ${names.the(thing)}.`;
    case "fixed":
      return `${names.is(thing)} fixed in place.`;
    case "alive":
      return `${names.subject(thing, "won't")} be carried.`;
    case "held":
      return `You already have ${names.the(thing)}.`;
    case "unseenTwin":
      return `It is too dark to find the other ${thingOf(names.world, thing).name}.`;
    case "notHeld":
      return `You aren't carrying ${names.the(thing)}.`;
    case "heldByMonster":
      return `${names.subject(other, "won't")} let go of ${names.the(thing)}.`;
    case "tooHeavy":
      return `${names.is(thing)} too heavy to lift.`;
    case "overloaded":
      return `${names.is(thing)} too heavy with all that you are carrying. Put something down first.`;
    case "cannotHold":
      return `${names.subject(thing, "can't")} hold things.`;
    case "insideItself":
      return `You can't put ${names.the(thing)} inside itself.`;
    case "alreadyThere":
      return `${names.is(thing)} already there.`;
    case "closed":
    case "locked":
    case "open":
      return `${names.is(thing)} ${reason}.`;
    case "notOpenable":
      return `${names.subject(thing, "doesn't", "don't")} open or close.`;
    case "alreadyOpen":
      return `${names.is(thing)} already open.`;
    case "alreadyClosed":
      return `${names.is(thing)} already closed.`;
    case "noLock":
      return `${names.subject(thing, "has", "have")} no lock.`;
    case "alreadyLocked":
      return `${names.is(thing)} already locked.`;
    case "notLocked":
      return `${names.is(thing)} not locked.`;
    case "noKey":
      return `You have no key that fits ${names.the(thing)}.`;
    case "wrongKey":
      return `${names.subject(thing, "doesn't", "don't")} fit ${names.the(other)}.`;
    case "notLight":
      return `${names.is(thing)} not a light.`;
    case "alreadyOn":
      return `${names.is(thing)} already lit.`;
    case "alreadyOff":
      return `${names.is(thing)} not lit.`;
    case "alwaysOn":
      return `${names.subject(thing, "won't")} go out.`;
    case "notMonster":
      return `Attacking ${names.the(thing)} would get you nowhere.`;
    case "unwanted":
      return `${names.subject(other, "shows")} no interest in ${names.the(thing)}.`;
    case "useHow":
      return `You can't see how to use ${names.the(thing)} here.`;
  }
}

export function gesture(names: Names, { gesture: kind, thing }: EventOf<"Gestured">): string {
  switch (kind) {
    case "wait":
      return "Time passes.";
    case "listen":
      return "You hear nothing unexpected.";
    case "smell":
      return "You smell nothing unexpected.";
    case "touch":
      return "Nothing comes of it.";
    case "eat":
    case "drink":
      return `You think better of it${thing ? `, and leave ${names.the(thing)} alone` : ""}.`;
    case "talk":
      return thing ? `${names.subject(thing, "makes")} no reply.` : "There is no reply.";
    case "search":
      return "You find nothing of interest.";
    case "play":
      return "That passes the time, but gets you no further.";
  }
}

export function noHint({ reason }: EventOf<"HintFailed">): Line {
  switch (reason) {
    case "unwinnable":
      return bad("The game can no longer be won from here. :undo takes back a move.");
    case "neverWinnable":
      return "This world has no way to win, but you can still explore it.";
    case "unproved":
      return "The search found no way to win from here, though there may still be one.";
    case "outOfBudget":
      return "The search for a way to win ran out of budget. There may still be one.";
  }
}

/** The noun in "put coin in", which the question reads better for giving an article. */
const BARE_NOUN =
  /^(give|offer|hand|show|\w+(?= .+ (?:in|on|to|with|under|behind)$)) (?!(?:the|an?|my|some|all|both|everything|it|them|him|her)\b)(.+)$/;

export function questionText(now: Situation, names: Names, { sentence, among }: Question): string {
  if (among.length === 0) {
    const asking = /^(go|walk|head|travel)( to)?$/.test(sentence.text) ? "Where" : "What";
    const command = sentence.text
      .replace(/^x$/, "examine")
      .replace(/^l\b/, "look")
      .replace(BARE_NOUN, "$1 the $2");
    return `${asking} do you want to ${command}?`;
  }
  const options = among.map((id) => {
    const [exit] = isKind("door", id) ? exitsThrough(now, id) : [];
    return exit === undefined ? names.the(id) : `${names.the(id)} ${side(exit.way)}`;
  });
  return `Which do you mean, ${listed([...new Set(options)], "or")}?`;
}
