/** Patterns on a command's words, each with a plainer way to say the same. They apply in order. */
export type Rewrite = readonly [pattern: RegExp, plainer: string];

/** What may stand around any command. */
export const PADDING: readonly Rewrite[] = [
  [/^((oh|well|so|alright|first|also|maybe|perhaps|finally)( ,)? )+/, ""],
  [/^(i (wanna|need to|wish to|try to|shall|said)|(may|could) i|let me|ill|attempt to) /, ""],
  [/^(i|you|we) (?!am\b|dont\b)/, ""],
  [/( ,)? (for me|thanks|thank you|too|as well|instead|anyway|first|once more|some more)$/, ""],
  [/ (again|a (little )?bit|a little|for a (while|bit|moment)|more|closer|fast)\b/g, ""],
  [/^go (?=(get|take|look|open|talk|see|find|read|ask)\b)/, ""],
  [/ (with|in|using) (my |the )?(bare )?(hands?|foot|feet|fingers?|teeth)$/, ""],
  [/ (that )?(i have|im (carrying|holding)|i am (carrying|holding))$/, ""],
  [/ (that is|which is|thats|lying|sitting)(?= (in|on) )/, ""],
  [/^(\w+) \1\b/, "$1"],
];

export const IDIOMS: readonly Rewrite[] = [
  // The game itself.
  [
    /^((look( at| in)?|l|x|examine|check|show|list|open|view)( me)? )?(my |the )?(inventory|items|possessions|belongings|pockets?|stuff)$/,
    "inventory",
  ],
  [
    /^(?:look(?: at)?|x|check|show|tell|whats|what is|what)(?: me)? (?:my |the )?(time|score|health|exits|map)(?: is it| are there)?$/,
    "$1",
  ],
  [/^((im |i am )?(stuck|lost|confused)|what (now|next)|now what|what to do)$/, "what do i do"],
  [/^(sure|yup|yep|nah|dunno|no thanks)$/, "yes"],
  [/^(list|list commands|what can i (say|type))$/, "commands"],
  [/^long$/, "verbose"],
  [/^short$/, "brief"],
  [/^noscript$|^recording( on| off)?$|^(start|stop|begin|end) (transcript|script)$/, "script"],
  // Questions.
  [
    /^(what (do|can) i see|(whats|what is|who is|whos) (here|this place|in (here|(the|this) room)))( here)?$/,
    "look",
  ],
  [/^(?:is|are) (.+) (?:open|closed|shut|locked|unlocked|lit|on|off|empty)$/, "examine $1"],
  [/^(?:is there (?:anything|something)|what is|whats) (in|inside|on|under|behind) /, "look $1 "],
  [/^what does (.+) say$/, "read $1"],
  [/^what does (.+) look like$/, "examine $1"],
  [/^(whats|whos|what are|what|who|tell me about|check out|look over) (?!up$)/, "examine "],
  [/^where /, "where is "],
  // Turns of phrase.
  [/^(take|have|get) a (\w+ )?(look|peek)\b/, "look"],
  [/^(?:take|have) a (nap|rest|drink|sip|bite|sniff)(?: of| from| out of)?\b/, "$1"],
  [/^(take|have) a seat$/, "sit"],
  [/^(take|have) a (bath|shower|wash)$|^bathe .+/, "wash"],
  [/^get (un)?dressed$|^(take off|remove|wear|put on|change) (my )?clothes$/, "dress"],
  [/^(climb|step|jump|get|stand) (off|(up|down) from) /, "get off "],
  [/^(?:get|go|walk|climb|step) (?:under|behind|beneath) /, "hide under "],
  [/^(go|walk|step|move) (near|by|beside|(close|next|over|up) to) /, "go to "],
  [/^(hang|hold) on( ?to)? /, "touch "],
  [/^(hang|hold) on$|^(fall asleep|go to bed)$/, "wait"],
  [/^reach for /, "take "],
  [/^bring (.+) to /, "give $1 to "],
  [/^(?:put|place|keep) (.+) in(?:to)? (?:my )?(?:pockets?|inventory)$/, "take $1"],
  [/^hold (.+) (?:up to|against|near|over|under|to) /, "touch $1 to "],
  [/^(on|off) /, "turn $1 "],
  [/^(drop|throw|put) (.+) down (?=\w)(?!(in|on|here)\b)/, "put $2 in "],
  [/^(walk|go|take|move) \w+ (paces?|steps?) /, "go "],
  [/^(?:reach|feel around|dig around) (in|into|inside|under|behind) /, "look $1 "],
  [/^(?:rest|sleep|nap|lay down) (on|in) /, "lie $1 "],
  [/^(rob|mug) /, "steal from "],
  [/^(?:get rid of|let go) (.+)|^let (.+) go$/, "drop $1$2"],
  [/^transfer (.+) (?:to|into|onto) /, "put $1 in "],
  [/^take (?:apart (.+)|(.+) apart)$/, "dismantle $1$2"],
  [/^(?:empty|withdraw|extract|fish) (.+) (?:from|out of) /, "take $1 from "],
  [/^(take|get|grab|pick up) (.+) (?:in|on|inside) /, "$1 $2 from "],
  [/^hang (.+) from /, "hang $1 on "],
  [/^(?:give|offer) (.+) for /, "trade $1 for "],
  [/^use (.+?) to (\w+ .+)/, "$2 with $1"],
  [/^(?:shut|power|flip|flick) (off|on) (.+)/, "turn $1 $2"],
  [/^(?:shut|power) (.+) (off|on)$/, "turn $2 $1"],
  [/^tell about /, "talk about "],
  [/^(hello|hi|hey|greetings)( there)?( ,)?/, "hello"],
  [/^(goodbye|bye|thanks|thank you|sorry|apologi[sz]e) .+/, "$1"],
  [/^(jump|dance|swim|spin|turn) (around|about|up and down|in circles)$/, "dance"],
  [/^(make a )?wish\b.*/, "pray"],
  [/^listen for .+/, "listen"],
];

/** Small words that add nothing to their verb, or that have a plainer form. */
export const SMALL_WORDS: readonly Rewrite[] = [
  [/ on( to)? (the )?top of /, " on "],
  [/^(take|get|lift) down |^(hold) (?:up|out) /, "$1$2 "],
  [/ (close|next) to /, " near "],
  [/ (in|on) to /, " $1to "],
  [/ (inside|outside|off) of /, " $1 "],
  [/ (out from|from (inside|in|on|off|out of|within)) /, " from "],
  [
    /^(close|shut|hang|lock|unlock|light|eat|drink|read|give|hand|put|pick|take|get|lift) (?:up|back|over) /,
    "$1 ",
  ],
  [
    /^((?:close|shut|hang|lock|light|give|hand|put|place|take|get|pick|turn|switch) .+?) (?:up|back|over)\b/,
    "$1",
  ],
  [/^(?:throw|toss|drop) (?:down (.+)|(.+) (?:down|aside))$/, "drop $1$2"],
  [/^(open|close|shut) (.+) (?:wide|tight|all the way)$/, "$1 $2"],
  [/^(look|l|search) (?:down|up|around) (at|in|into|inside|on|under|for) /, "$1 $2 "],
  // To look at or handle a side of a thing is to do so to the thing.
  [
    /^(x|examine|look at|look|l|read|touch|feel|search) (?:the )?(?:top|side|bottom|back|front|edge|cover|title|(?:\w+ )?pages?(?: \d+)?) (?:of|in) /,
    "$1 ",
  ],
  [
    /^((?:x|examine|look at|look|l|read|touch|feel|search) .+?)s? (?:top|side|bottom|front|edge|cover|pockets?)$/,
    "$1",
  ],
];
