/** Patterns on a command's words, each with a plainer way to say the same. They apply in order. */
export type Rewrite = readonly [pattern: RegExp, plainer: string];

/** What may stand around any command. */
export const PADDING: readonly Rewrite[] = [
  [/^(oh|well|so|first|maybe|let me|i need to|i(?! am\b| dont\b)) /, ""],
  [/( ,)? (for me|thanks|too|instead|first|again|a bit|a little|more|closer)$/, ""],
  [/ (with|in) (my )?(hands?|foot)$| (that is|which is)(?= (in|on) )/, ""],
];

export const IDIOMS: readonly Rewrite[] = [
  // The game itself.
  [/^(look( at| in)?|x|examine|check|show( me)?) (my )?(inventory|belongings|pockets?)$/, "i"],
  [/^(?:check|show|whats|what is|what) (?:my |the )?(time|score)(?: is it)?$/, "$1"],
  [/^((im |i am )?(stuck|lost)|what now|now what)$/, "what do i do"],
  // Questions.
  [/^is (.+) (?:open|closed|locked|lit|on|off|empty)$/, "examine $1"],
  [/^what does (.+) say$/, "read $1"],
  [/^(whats|tell me about|check out) (?!up$)/, "examine "],
  [/^where /, "where is "],
  // Turns of phrase.
  [/^(take|have) a (\w+ )?look\b/, "look"],
  [/^(climb|get|stand) (off|(up|down) from) /, "get off "],
  [/^(get|go|climb) (under|behind) /, "hide under "],
  [/^reach (in|into|under|behind) /, "look $1 "],
  [/^(take|get|grab|pick up) (.+) (?:in|on) /, "$1 $2 from "],
  [/^use (.+?) to (\w+ .+)/, "$2 with $1"],
  [/^(?:shut )?(off|on) /, "turn $1 "],
  [/^(hello|hi|hey)( there)?( ,)?/, "hello"],
  [/^(goodbye|bye|thanks|sorry|listen) .+/, "$1"],
];

/** Small words that add nothing to their verb, or that have a plainer form. */
export const SMALL_WORDS: readonly Rewrite[] = [
  [/ (on) top of | (inside|off) of /, " $1$2 "],
  [/^(close|hang|light|give|hand|take|hold|lift) (?:up|down|back|over) /, "$1 "],
  [/^((?:close|hang|give|hand|put|take) .+?) (?:up|back|over)\b/, "$1"],
  [/^throw (.+) down$/, "drop $1"],
  // To look at a side of a thing is to look at the thing.
  [/^(x|examine|look at|read) (?:the )?(?:top|side|bottom|back|(?:\w+ )?page(?: \d+)?) of /, "$1 "],
];
