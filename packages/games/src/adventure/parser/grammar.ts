/**
 * The sentences that the parser knows, by what they mean. `a|b` is either word; THING and OTHER
 * stand for one word or more. The first pattern that fits is used, so order matters.
 */
const GRAMMAR = [
  ["inventory", "i|inv|inventory", "take|check|show inventory", "what am i carrying|holding"],
  ["look", "l|look", "look around|round|about", "where am i", "examine|x|describe room|here"],
  ["look", "look at room|here", "look at|around|round the room", "examine|x|describe the room"],
  ["wait", "z|wait|rest|sleep"],
  ["score", "score|points|health|diagnose|status"],
  ["exits", "exits|directions|ways", "list|show exits"],
  ["about", "about|credits"],
  ["restart", "restart", "restart game", "restart the game", "start|begin|play again|over"],
  ["verbose", "verbose"],
  ["brief", "brief|superbrief"],
  ["normal", "normal"],
  ["back", "back|return", "go|walk|run|head|turn back"],
  ["flee", "flee|escape|retreat|run", "run away", "flee|escape|run from THING"],
  ["flee", "run away from THING"],
  ["leave", "leave|exit", "get out|off", "leave|exit THING", "get out of THING"],
  ["enter", "enter", "get in"],
  ["climb", "climb"],
  ["lookOut", "look out|outside"],
  ["search", "look|peer|peek out of THING", "look|peer|peek in|into|inside|through|out|on THING"],
  ["search", "search THING", "what is in|inside|on THING", "whats in|inside|on THING"],
  ["rummage", "look under|behind|beneath THING"],
  ["examine", "look|l at|to|towards THING", "examine|x|inspect|check|study|describe|watch THING"],
  ["examine", "look|l THING", "what|who is THING"],
  ["read", "read THING"],
  ["light", "turn|switch on THING", "turn|switch THING on", "light THING with OTHER"],
  ["light", "light|ignite THING"],
  ["douse", "turn|switch off THING", "turn|switch THING off", "put|blow out THING"],
  ["douse", "put|blow THING out", "extinguish|douse|snuff|unlight THING"],
  ["go", "get in|into|on|onto THING", "jump|leap|dive in|into|down|off|over|across THING"],
  ["go", "go|walk|run|head|travel|climb|crawl|swim|enter|cross|board|follow|squeeze THING"],
  ["take", "take|get|pull|lift THING out of OTHER", "pick up THING from|off OTHER"],
  ["take", "take|get|grab|remove|pick THING from|off OTHER", "pick|take up THING"],
  ["take", "pick THING up", "take|get out THING", "take|get THING out"],
  ["remove", "remove THING", "take off THING", "take THING off"],
  ["take", "take|get|grab|pick|carry|hold|lift|collect|fetch|steal THING"],
  ["drop", "put|set|lay down THING", "put|set|lay THING down", "throw away THING"],
  ["drop", "throw THING away", "let go of THING"],
  ["attackWith", "throw|swing THING at OTHER"],
  ["put", "put|set|lay THING down in|on OTHER"],
  ["put", "put|place|insert|set|lay|drop|throw|hang|fit THING in|into|inside|on|onto|upon OTHER"],
  ["tuck", "put|place|set|lay|drop|hide THING under|underneath|beneath|behind|beside|near OTHER"],
  ["wear", "wear|don THING", "put|try on THING", "try THING on"],
  ["tie", "tie|attach|fasten|fix|loop|knot THING to|on|onto|round|around OTHER"],
  ["tie", "tie|attach|fasten|fix|loop|knot|untie THING"],
  ["drop", "drop|discard|throw|release THING"],
  ["putWhere", "put|place|insert|set|hang|fit THING"],
  ["give", "give|offer|hand|feed|pay|show|throw THING to OTHER"],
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
  ["listen", "listen", "listen to THING"],
  ["smell", "smell|sniff", "smell|sniff THING"],
  ["eat", "eat THING"],
  ["drink", "drink from THING", "drink THING"],
  ["taste", "taste THING"],
  ["shout", "shout|yell"],
  ["ask", "talk|speak to|with THING about OTHER", "ask|tell THING about|for OTHER"],
  ["talk", "hello|hi", "talk|speak to|with THING", "ask|greet|hello|hi THING"],
  ["say", "say THING"],
  ["touch", "knock on|at THING", "sit|stand|lie on|in THING"],
  [
    "touch",
    "touch|feel|push|pull|tug|yank|haul|press|move|turn|rub|shake|wave|ring|blow|wind|pet THING",
  ],
  [
    "play",
    "jump|leap|dive|sing|dance|pray|think|swim|sit|stand|dig|knock|wave",
    "sit|lie down",
    "stand up",
  ],
] as const;

type Verb = (typeof GRAMMAR)[number][0];

export interface Clause {
  readonly verb: Verb;
  readonly thing?: readonly string[];
  readonly other?: readonly string[];
}

type Part = "thing" | "other" | readonly string[];

const PATTERNS = GRAMMAR.flatMap(([verb, ...patterns]) =>
  patterns.map((pattern) => ({ verb, parts: pattern.split(" ").map(partOf) })),
);

function partOf(text: string): Part {
  if (text === "THING") return "thing";
  return text === "OTHER" ? "other" : text.split("|");
}

const literals = (parts: readonly Part[]): string[] =>
  parts.flatMap((part) => (typeof part === "string" ? [] : part));

/** The words that can start a command. */
export const VERBS: ReadonlySet<string> = new Set(
  PATTERNS.flatMap(({ parts }) => literals(parts.slice(0, 1))),
);

/** The words that come later in a pattern, such as `with`. */
export const PARTICLES: ReadonlySet<string> = new Set(
  PATTERNS.flatMap(({ parts }) => literals(parts.slice(1))),
);

export function clauseIn(words: readonly string[]): Clause | undefined {
  for (const { verb, parts } of PATTERNS) {
    const slots = fit(parts, words);
    if (slots !== undefined) return { verb, ...slots };
  }
  return undefined;
}

/** Whether the words stop just short of a pattern's last noun, as in "pick up" or "lock it with". */
export function lacksNoun(words: readonly string[]): boolean {
  return PATTERNS.some(({ parts }) => {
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
