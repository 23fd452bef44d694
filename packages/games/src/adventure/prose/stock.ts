import type { StockVerb } from "../parser/stock.ts";
import { type Id, isKind } from "../world/ids.ts";
import type { Names } from "./names.ts";

/** These know nothing of the thing but its name, so each must be true of anything. */
export function stockReply(names: Names, verb: StockVerb, thing: Id | undefined): string {
  const it = thing === undefined ? "anything" : names.the(thing);
  const isAlive = thing !== undefined && isKind("monster", thing);
  switch (verb) {
    case "fill":
      return `You see no need to fill ${it}.`;
    case "pour":
      return `You see no need to tip out ${it}.`;
    case "cut":
      return `Cutting ${it} would get you nowhere.`;
    case "damage":
      return `Harming ${it} would get you nowhere.`;
    case "burn":
      return `You think better of putting ${it} to the flame.`;
    case "dig":
      return "Digging would get you nowhere here.";
    case "clean":
      return `You see no need to clean ${it}.`;
    case "cover":
    case "screw":
    case "combine":
    case "adjust":
      return `You can't see how that would help, and leave ${it} alone.`;
    case "mend":
      return `You can't see how to do that to ${it} just now.`;
    case "hurl":
      return `You see no need to throw ${it} there.`;
    case "help":
      return `You can't see how to help ${it} just now.`;
    case "pry":
      return `Force would get you nowhere with ${it}.`;
    case "write":
      return "You have nothing worth setting down.";
    case "catch":
      return `You see no need to catch ${it}.`;
    case "ride":
      return `You won't get anywhere ${thing === undefined ? "like that" : `on ${it}`}.`;
    case "trade":
      return `Nobody offers to trade ${it}.`;
    case "wake":
      return thing === undefined ? "You are awake already." : `You see no need to wake ${it}.`;
    case "kiss":
      return isAlive
        ? `You think better of it, and leave ${it} in peace.`
        : "You think better of it.";
    case "threaten":
      return `Harsh words would get you nowhere with ${it}.`;
    case "dress":
      return 'Say which garment to "wear" or "take off".';
    case "advice":
      return 'Try "look", "examine", "take" or a direction. "help" lists more, and "hint" gives one.';
    case "consult":
      return `You find nothing about that in ${it}.`;
    case "count":
      return `Taking the measure of ${it} tells you nothing new.`;
    case "find":
      return thing === undefined
        ? "You will have to look for yourself."
        : `${names.is(thing)} here.`;
    case "yesOrNo":
      return "There is no question to answer.";
    case "courtesy":
      return "That is civil of you.";
    case "curse":
      return "You feel a little better for that.";
    case "hide":
      return "You see no need to hide.";
    case "stand":
      return "You are on your feet already.";
    case "restore":
      return 'To go on from a save, start the game with it as the -f file. Here you can "undo" or "restart".';
    case "script":
      return "The game's log is its transcript, so there is nothing to turn on or off.";
  }
}
