/**
 * Verbs that players expect to be known, but that do nothing unless a world's rule catches them.
 * Each is refused in its own words. They are written as in the grammar, and tried after it.
 */
export const STOCK = [
  ["fill", "fill|refill THING up", "fill|refill|refuel|load THING"],
  ["pour", "pour|spill|tip|sprinkle|splash THING out", "pour|spill|tip|sprinkle|splash THING"],
  ["cut", "cut|chop|slice|saw|carve|prune|trim|sever|snip|hack|pierce|drill|sharpen THING"],
  ["damage", "crack|destroy|wreck|tear|rip|crush|bend|snap|shatter|bite|shoot|slap|strangle THING"],
  ["burn", "burn|melt|heat|cook|boil THING"],
  ["dig", "dig|excavate|bury|plant THING"],
  ["clean", "clean|wipe|wash|polish|shine|scrub|sweep|dust|brush|dry|rinse THING", "wash|bathe"],
  ["cover", "cover|wrap|uncover|unwrap|hide|block|plug|unplug|fold|unfold|peel THING"],
  ["mend", "mend|repair|oil|grease|replace|install|assemble|build|make THING"],
  ["pry", "pry|prise|lever|force THING open", "pry|prise|lever|force|wedge THING"],
  ["hurl", "launch THING"],
  ["help", "help|assist|rescue|heal|comfort THING"],
  [
    "screw",
    "dismantle|free THING",
    "screw|unscrew|tighten|loosen|detach|unfasten|connect|disconnect|join THING",
  ],
  ["combine", "compare|combine|mix|blend|separate|arrange|stack THING"],
  ["threaten", "threaten|scare|frighten|insult|taunt|accuse|shoo|annoy|arrest THING"],
  ["dress", "dress|undress|strip"],
  ["advice", "what can|should|do i do", "how do i play", "commands|verbs|instructions"],
  [
    "adjust",
    "pump|inflate|deflate|flush|change|reset THING",
    "adjust|dial|tune|operate|activate|deactivate|start|stop|switch|flip|toggle THING",
  ],
  ["write", "write|type|draw|paint|sign THING", "write|type|draw|paint"],
  ["catch", "catch|chase|trap|capture THING"],
  ["ride", "ride|mount|drive|row|sail|steer|fly|swing THING", "fly|swing"],
  ["trade", "buy|purchase|sell|trade|swap|borrow THING"],
  ["wake", "wake|awake|awaken", "wake up", "wake THING up", "wake|awake|awaken|rouse THING"],
  ["kiss", "kiss|hug|embrace|cuddle|marry THING"],
  ["consult", "consult THING"],
  ["count", "count|measure|weigh THING"],
  ["find", "find|locate|seek THING", "where is|are THING", "wheres THING"],
  ["yesOrNo", "yes|y|no|nope|yeah|maybe"],
  ["courtesy", "sorry|apologise|apologize|thanks|goodbye|bye", "thank you", "thank THING"],
  ["curse", "damn|drat|bother|curses|darn|swear|curse|shit|fuck"],
  ["hide", "hide|duck|crouch|kneel|crawl"],
  ["stand", "arise"],
  ["restore", "restore|load|reload", "restore|load game"],
  ["script", "script|transcript|unscript", "script|transcript on|off"],
] as const;

export type StockVerb = (typeof STOCK)[number][0];

export const STOCK_VERBS: readonly StockVerb[] = STOCK.map(([verb]) => verb);

const IS_STOCK: ReadonlySet<string> = new Set(STOCK_VERBS);

export const isStock = (verb: string): verb is StockVerb => IS_STOCK.has(verb);
