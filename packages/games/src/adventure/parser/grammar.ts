import { fileUnder } from "../world/world.ts";
import { STOCK } from "./stock.ts";

/**
 * The sentences that the parser knows, by what they mean. `a|b` is either word; THING and OTHER
 * stand for one word or more. The first pattern that fits is used, so order matters.
 */
const GRAMMAR = [
  [
    "inventory",
    "i|inv|inventory",
    "take|check|show inventory",
    "what am i carrying|holding|wearing",
  ],
  ["inventory", "i|inv|inventory all|tall|wide", "what do i have"],
  ["self", "who|how am i"],
  ["look", "l|look", "look|l around|round|about", "where am i", "examine|x|describe room|here"],
  ["look", "look at room|here", "look at|around|round the room", "examine|x|describe the room"],
  ["wait", "z|wait|rest|sleep|nap", "wait THING", "go to sleep"],
  ["score", "score|points|health|diagnose|status|full|fullscore|time|moves", "full score"],
  ["exits", "exits|directions|ways|map", "list|show exits", "where can i go"],
  ["about", "about|credits|version|info"],
  ["restart", "restart", "restart game", "restart the game", "start|begin|play again|over"],
  ["verbose", "verbose"],
  ["brief", "brief|superbrief"],
  ["normal", "normal"],
  ["back", "back|return", "go|walk|run|head|turn back"],
  ["flee", "flee|escape|retreat|run", "run away", "flee|escape|run from THING"],
  ["flee", "run away from THING"],
  ["put", "leave THING in|inside|on|upon OTHER"],
  ["drop", "leave THING behind|here"],
  ["leave", "leave|exit", "get out|off", "leave|exit THING", "get out of THING"],
  ["leave", "get off THING"],
  ["enter", "enter", "get in"],
  ["climb", "climb"],
  ["lookOut", "look|l out|outside"],
  [
    "search",
    "look|l|peer|peek out of THING",
    "look|l|peer|peek in|into|inside|through|out|on THING",
  ],
  ["rummage", "search", "search here|around|room|area", "search the room|area"],
  ["find", "look|l|search for THING"],
  ["lookUp", "look|l up OTHER in THING", "read about OTHER in THING"],
  ["lookUp", "consult THING about|on|for OTHER"],
  ["search", "search THING", "what is in|inside|on THING", "whats in|inside|on THING"],
  ["rummage", "look|l|search|peer|peek under|underneath|behind|beneath|below THING"],
  [
    "examine",
    "look|l at|to|towards THING",
    "examine|x|inspect|check|study|describe|watch|view|observe|see THING",
  ],
  ["examine", "look|l THING", "what|who is THING"],
  ["read", "read THING"],
  ["light", "turn|switch on THING", "turn|switch THING on", "light THING with OTHER"],
  ["light", "light|ignite THING"],
  ["douse", "turn|switch off THING", "turn|switch THING off", "put|blow out THING"],
  ["douse", "put|blow THING out", "extinguish|douse|snuff|unlight THING"],
  ["hide", "hide|crawl|duck under|beneath|behind THING", "hide in|inside THING"],
  ["go", "get in|into|on|onto THING", "jump|leap|dive in|into|down|off|over|across THING"],
  ["go", "go|walk|run|head|travel|climb|crawl|swim|enter|cross|board|follow|step|proceed THING"],
  ["go", "squeeze|slip|sneak|wade through|into|in|past|across THING", "visit|approach THING"],
  ["down", "get down", "descend", "descend THING"],
  ["climb", "ascend"],
  [
    "pry",

    "break|kick|smash open|down THING",
    "break|kick THING open|down",
  ],
  ["stand", "get|stand|sit up"],
  [
    "empty",
    "empty THING in|into|on|onto OTHER",
    "empty out THING",
    "empty THING out",
    "empty THING",
  ],
  ["take", "take|get|pull|lift THING out of OTHER", "pick up THING from|off OTHER"],
  ["take", "take|get|grab|remove|pick THING from|off OTHER", "pick|take up THING"],
  ["take", "pick THING up", "take|get out THING", "take|get THING out"],
  ["pry", "pick THING with|using OTHER"],
  ["rummage", "steal from THING"],
  ["remove", "remove THING", "take off THING", "take THING off"],
  ["take", "take|get|grab|pick|carry|hold|lift|collect|fetch|steal THING"],
  ["drop", "put|set|lay down THING", "put|set|lay THING down", "throw away THING"],
  ["drop", "throw THING away", "let go of THING"],
  ["attackWith", "throw|toss|hurl|swing THING at OTHER"],
  ["burn", "set THING on fire"],
  ["put", "put|set|lay THING down in|on OTHER"],
  ["put", "put|place|insert|set|lay|drop|throw|hang|fit THING in|into|inside|on|onto|upon OTHER"],
  ["tuck", "put|place|set|lay|drop|hide THING under|underneath|beneath|behind|beside|near OTHER"],
  ["wear", "wear|don THING", "put|try on THING", "try THING on"],
  ["tuck", "put|place|set|lay|drop THING next|close to OTHER"],
  ["tuck", "put|place|lay|hang THING over|against|across|around|round|by|between OTHER"],
  ["tie", "fit|hook|add|apply THING to OTHER"],
  ["putOn", "put THING on"],
  ["tie", "tie|attach|fasten|fix|loop|knot THING to|on|onto|round|around OTHER"],
  ["tie", "tie|attach|fasten|fix|loop|knot|untie THING"],
  ["burn", "set fire to THING", "set THING alight"],
  ["adjust", "set THING to OTHER"],
  ["putWhere", "put|place|insert|set|hang|fit THING"],
  ["give", "give|offer|hand|feed|pay|show|throw|toss|pass|lend THING to OTHER"],
  ["hurl", "throw|toss|hurl THING through|over|across|against|off|out|past|under|behind OTHER"],
  ["drop", "drop|discard|throw|toss|hurl|release THING"],
  ["give", "feed|bribe|pay OTHER with THING"],
  ["feed", "feed|bribe|pay THING"],
  ["giveWhom", "give|offer|hand|show THING"],
  ["unlockAndOpen", "open THING with|using OTHER"],
  ["open", "open up THING", "open THING up", "open THING"],
  ["close", "close|shut THING"],
  ["unlock", "unlock THING with|using OTHER", "unlock THING"],
  ["lock", "lock THING with|using OTHER", "lock up THING", "lock THING"],
  ["attack", "attack|hit|kill|fight|strike|stab|punch|kick|break|smash THING with|using OTHER"],
  ["attack", "attack|hit|kill|fight|strike|stab|punch|kick|break|smash THING"],
  ["use", "use|try THING on|with|in OTHER", "use THING to open|unlock|attack|kill OTHER"],
  ["use", "use|try THING"],
  ["listen", "listen", "listen to|at THING"],
  ["smell", "smell|sniff", "smell|sniff THING"],
  ["eat", "eat THING"],
  ["drink", "drink from THING", "drink|sip THING"],
  ["taste", "taste|lick|chew THING"],
  ["shout", "shout|yell|scream|call", "shout|yell|scream|call at|to|for THING", "call|hail THING"],
  ["ask", "talk|speak to|with THING about OTHER", "ask|tell THING about|for OTHER"],
  ["ask", "ask|talk|speak about OTHER", "ask for OTHER", "ask|tell|order THING to|that|if OTHER"],
  ["ask", "ask THING where|who|what|why|how|when OTHER"],
  ["talk", "hello|hi", "talk|speak to|with THING", "ask|greet|hello|hi THING"],
  [
    "talk",
    "chat to|with THING",
    "answer|tell|question THING",
    "say hello|hi to THING",
    "say hello|hi",
  ],
  ["talk", "talk|speak|chat", "talk|speak THING"],
  ["sayTo", "say|whisper|shout|yell|reply OTHER to THING"],
  ["say", "say|whisper|shout|yell|reply THING"],
  ["touch", "knock on|at THING", "sit|stand|lie on|in THING"],
  [
    "touch",
    "touch|feel|push|pull|tug|yank|haul|press|move|turn|rub|shake|wave|ring|blow|wind|pet THING",
    "tap|poke|prod|pat|stroke|shove|drag|roll|slide|spin|twist|rotate|raise|lower|play|point THING",
    "squeeze|bounce|juggle|jiggle|wiggle|rattle|nudge|scratch|tickle|stir|tilt|bang|flick THING",
    "shine THING on|at|in|into OTHER",
  ],
  [
    "play",
    "jump|leap|dive|sing|dance|pray|think|swim|sit|stand|dig|knock|wave",
    "sit|lie down",
    "whistle|hum|bow|laugh|cry|smile|nod|shrug|clap|yawn|sigh|cough|breathe",
  ],
  ["touch", "jump|leap|dive|sit|stand|lie|lean|kneel|knock THING"],
  ["muse", "think|pray|sing|dance|whistle|laugh|smile|nod|bow|breathe|remember|wink THING"],
] as const;

export type Verb = (typeof GRAMMAR | typeof STOCK)[number][0];

export interface Clause {
  readonly verb: Verb;
  readonly thing?: readonly string[];
  readonly other?: readonly string[];
}

type Part = "thing" | "other" | readonly string[];

const PATTERNS = [...GRAMMAR, ...STOCK].flatMap(([verb, ...patterns]) =>
  patterns.map((pattern) => ({ verb, parts: pattern.split(" ").map(partOf) })),
);

function partOf(text: string): Part {
  if (text === "THING") return "thing";
  return text === "OTHER" ? "other" : text.split("|");
}

const literals = (parts: readonly Part[]): string[] =>
  parts.flatMap((part) => (typeof part === "string" ? [] : part));

const BY_FIRST_WORD = new Map<string, (typeof PATTERNS)[number][]>();
for (const pattern of PATTERNS) {
  for (const word of literals(pattern.parts.slice(0, 1))) fileUnder(BY_FIRST_WORD, word, pattern);
}

const patternsFor = ([first = ""]: readonly string[]): typeof PATTERNS =>
  BY_FIRST_WORD.get(first) ?? [];

/** The words that can start a command. */
export const VERBS: ReadonlySet<string> = new Set(BY_FIRST_WORD.keys());

/** The words that come later in a pattern, such as `with`. */
export const PARTICLES: ReadonlySet<string> = new Set(
  PATTERNS.flatMap(({ parts }) => literals(parts.slice(1))),
);

export function clauseIn(words: readonly string[]): Clause | undefined {
  for (const { verb, parts } of patternsFor(words)) {
    const slots = fit(parts, words);
    if (slots !== undefined) return withExceptionMoved({ verb, ...slots });
  }
  return undefined;
}

export const EXCEPT: readonly string[] = ["except", "but", "excluding"];

/** In "put all in the box except the key", the exception is to the first noun. */
function withExceptionMoved(clause: Clause): Clause {
  const { verb, thing = [], other = [] } = clause;
  const cut = other.findIndex((word) => EXCEPT.includes(word));
  if (cut < 1 || !["put", "take", "give"].includes(verb)) return clause;
  return { verb, thing: [...thing, ...other.slice(cut)], other: other.slice(0, cut) };
}

/** Whether the words stop just short of a pattern's last noun, as in "pick up" or "lock it with". */
export function lacksNoun(words: readonly string[]): boolean {
  return patternsFor(words).some(({ parts }) => {
    const [before, last] = [parts.slice(0, -1), parts.at(-1)];
    return typeof last === "string" && fit(before, words) !== undefined;
  });
}

/** A pattern has two slots at most, so trying each length of each is quick. */
function fit(parts: readonly Part[], words: readonly string[]): Omit<Clause, "verb"> | undefined {
  const [part] = parts;
  if (part === undefined) return words.length === 0 ? {} : undefined;
  if (typeof part !== "string") {
    return part.includes(words[0] ?? "") ? fit(parts.slice(1), words.slice(1)) : undefined;
  }
  for (let length = 1; length <= words.length; length++) {
    const slots = fit(parts.slice(1), words.slice(length));
    if (slots !== undefined) return { ...slots, [part]: words.slice(0, length) };
  }
  return undefined;
}
