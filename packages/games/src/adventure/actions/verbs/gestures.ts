/** Verbs that take a move and change nothing, unless a world has a rule for them. */
import { err } from "neverthrow";
import { isA, PLAYER } from "../../model/ids.ts";
import { DIRECTIONS, wayOf } from "../../model/words.ts";
import { matching } from "../../nouns/referents.ts";
import { namesSelfOrBody } from "../../nouns/surroundings.ts";
import { alone, atAnything, exitSpoken, gesturing, INTO, just } from "../readings.ts";
import type { ActionVerb } from "../verb.ts";
import { go } from "./travel.ts";

export const wait: ActionVerb = {
  ...gesturing("wait", ["wait|z"], ["sleep|nap|rest|doze", "go to sleep"], "wait THING"),
  mainName: "wait",
  read: () => alone(wait),
};

export const listen: ActionVerb = {
  ...gesturing("listen", ["listen"], ["listen to THING", "listen [at] THING", "hear THING"]),
  mainName: "listen to THING",
  // Much that can be heard is no thing in reach.
  read: (clause) =>
    atAnything(listen, clause).orElse((unclear) =>
      unclear.type === "Which" ? err(unclear) : alone(listen),
    ),
};

export const smell: ActionVerb = {
  ...gesturing("smell", ["smell|sniff"], ["smell|sniff|whiff|inhale THING", "breathe in THING"]),
  mainName: "smell THING",
  read: (clause) =>
    namesSelfOrBody(clause.nouns, clause.thing) ? alone(smell) : atAnything(smell, clause),
};

const TURN = "turn|twist|rotate|spin|crank|swivel|twiddle|twirl|whirl|revolve";

export const touch: ActionVerb = {
  ...gesturing(
    "touch",
    ["touch|feel|handle|finger THING"],
    ["pull|tug|yank|haul|drag|jerk|heave|wrench THING"],
    ["push|press|click|shove|depress THING"],
    [">push THING", "tap|poke|prod|jab|nudge|mash|thrust THING", "stamp|stomp|tread|lean on THING"],
    [">put THING in OTHER", `push|press|shove|slide|poke|ram|jam THING ${INTO} OTHER`],
    [
      ">move THING",
      "push|pull|shove|roll aside|away THING",
      "push|pull|shove|roll THING aside|away",
    ],
    ["move|shift|slide|drag|budge THING"],
    [">move THING", "push|pull|shove THING"],
    [">push THING", "move|shift|slide THING"],
    [
      ">open THING",
      "push|pull|swing|slide|lift open THING",
      "push|pull|swing|slide|lift THING open",
    ],
    [">open THING", "pull|draw back|aside THING", "pull|draw THING back|aside"],
    [">close THING", "push|pull|swing|slide|draw THING shut|closed"],
    [">wear THING", "pull THING on"],
    [">swipe THING through OTHER", "slide THING through OTHER"],
    [`${TURN} THING`],
    ["=set THING to OTHER", `${TURN}|move THING to|at OTHER`],
    ["wind|crank THING"],
    ["rub|buff|massage THING"],
    ["pet|pat|stroke|caress|fondle THING"],
    ["shake|rattle|jiggle|wiggle|waggle|wobble|jostle|rock|agitate THING"],
    ["wave|brandish|flourish|swish|flap|flutter|waggle THING"],
    ["ring|toll|chime|sound|jingle|clang|peal|ding|tinkle|jangle THING"],
    ["blow|sound|toot|honk THING"],
    [">blow THING", "play THING"],
    [">play THING", "blow|toot|sound THING", "play a_tune|a_song|music on THING"],
    [">ring THING", "shake THING"],
    [">pet THING", "rub THING"],
    [">wave THING", "shake THING"],
    [">touch THING", "tap|stroke|pat THING", "put|place|lay [my] hand|hands on THING"],
    [">rub THING", "stroke THING"],
    ["=flip THING", "flick THING"],
    ["knock|rap|tap|bang|pound THING", "hammer on|at THING"],
    ["topple|overturn|upend THING", "knock over|down THING", "knock THING over|down"],
    ["poke|prod|nudge|jab|stoke THING"],
    [">stab THING with OTHER", "jab THING with OTHER"],
    ["=attack THING", "bang|beat|pound THING"],
    ["=lift THING", "raise|hoist|heave|elevate THING"],
    [">lift THING", "pull|haul|roll up|back THING", "pull|haul|roll THING up|back"],
    ["stir|swirl|whisk THING"],
    ["wave at|to THING"],
    ["point|aim THING"],
    ["play|strum|twang THING"],
    ["squeeze|squash|squish|compress|pinch|wring THING"],
    [">squeeze THING", "press THING"],
    ["jump|leap|hop|bounce THING"],
    [">jump over THING", "jump|leap|hop|vault THING"],
    ["roll|trundle THING"],
    ["tilt|slant THING"],
    ["lower THING", "let|send|ease down THING", "let|send|ease THING down"],
    "juggle|scratch|tickle|dive THING",

    ["kneel [down] THING"],
    "lean THING",
    "shine THING on|at|in|into OTHER",
  ),
  read(clause) {
    const { nouns, thing } = clause;
    const isAimless = DIRECTIONS.has(wayOf(thing.join(" "))) || namesSelfOrBody(nouns, thing);
    if (isAimless) return alone(touch);
    const way = exitSpoken(clause);
    // The steps may be another name for north, but to sit on them is not to climb them.
    const isScenery = matching(
      nouns.scope,
      thing.filter((word) => word !== "the"),
    ).some(({ id }) => isA("scenery", id));
    if (way === undefined || (isScenery && DIRECTIONS.has(way))) return atAnything(touch, clause);
    return just({ verb: go, thing: PLAYER, words: way });
  },
};

export const play: ActionVerb = {
  ...gesturing(
    "play",
    ["jump|leap|hop|skip"],

    ["knock|rap"],

    "dive|sing|dance|pray|think|swim|dig|wave|whistle|hum|bow|laugh|cry|smile|nod|shrug",
    "clap|yawn|sigh|cough|breathe",
    "think|pray|sing|dance|whistle|hum|laugh|smile|nod|bow|breathe|remember|wink THING",
  ),
  read: () => alone(play),
};
