/** Verbs that players expect to be known. Each is refused in its own words, unless a rule catches it. */

import { err } from "neverthrow";
import { vehicleOf } from "../../model/whereabouts.ts";
import { misunderstood } from "../../nouns/nouns.ts";
import { namesBodyPart, namesSelf } from "../../nouns/surroundings.ts";
import {
  alone,
  INTO,
  just,
  needingNoThing,
  ONTO,
  refused,
  refusing,
  THROW,
  UNDER,
  withPartsAsNames,
} from "../readings.ts";
import { seatNamed } from "../seats.ts";
import type { ActionVerb, Synonyms } from "../verb.ts";
import { getIn } from "./entering.ts";
import { go } from "./travel.ts";

const knowingBody = (verb: ActionVerb): ActionVerb => ({
  ...verb,
  read: (clause) =>
    namesBodyPart(clause.nouns, clause.thing) ? just(refused("yourself")) : verb.read(clause),
});

const knowingSelf = (verb: ActionVerb, instead: ActionVerb = verb): ActionVerb => ({
  ...verb,
  read: (clause) => (namesSelf(clause.nouns, clause.thing) ? alone(instead) : verb.read(clause)),
});

const POUR = "pour|spill|tip|sprinkle|splash|scatter|spread|decant|drip|drizzle";
const PRY = "pry|prise|prize|lever|force|jemmy|jimmy|crowbar";

export const fill = refusing(
  "fill",
  ["fill|refill|replenish THING", "top up|off THING", "top THING up|off"],
  [
    "fill THING with OTHER",
    "fill|refill [up] THING [up] with|using|from|at|in|with_water_from OTHER",
  ],
  [">pour OTHER in THING", "fill|refill [up] THING [up] with OTHER"],
  [">put OTHER in THING", "load|fill THING with OTHER", `load OTHER ${INTO} THING`],
  [">fill THING", "scoop [up] OTHER with|in|into THING"],
  "refuel|load THING",
);

export const pour = refusing(
  "pour",
  [`${POUR} THING`],
  [">empty THING", "pour|tip THING"],
  [">water THING", "sprinkle THING"],
  ["pour THING on OTHER", `${POUR} [out] THING [out] ${ONTO}|over|across|along OTHER`],
  [">pour OTHER on THING", "sprinkle|splash THING with OTHER"],
  ["pour THING in OTHER", `${POUR} [out] THING [out] ${INTO} OTHER`],
  [">put THING in OTHER", `pour|tip THING ${INTO} OTHER`],
  [">fill OTHER with THING", `pour|tip THING ${INTO} OTHER`],
  ["spray|squirt THING"],
  [
    "spray THING with OTHER",
    "spray|squirt THING with OTHER",
    `spray|squirt OTHER at|${ONTO} THING`,
  ],
);

export const cut = refusing(
  "cut",
  ["cut|chop|slice|saw|sever|snip|hack|slash|hew|cleave|fell|clip|slit|shear THING"],
  ["prune|trim THING"],
  ["pierce|puncture|prick THING"],
  ["sharpen|whet|hone THING"],
  [">cut THING", "carve THING"],
  [">stab THING", "pierce THING"],
  "drill THING",
);

export const damage = refusing(
  "damage",
  ["=break THING", "crack|destroy|wreck|shatter|snap|demolish|fracture THING"],
  ["tear|rip|shred THING"],
  ["shoot|blast THING", "fire at THING"],
  ["fire|discharge THING", "set off THING"],
  [">fire THING", "shoot THING"],
  ["shoot|blast THING with OTHER", "shoot|fire OTHER at THING"],
  ["crush|grind|pulverise|pulverize THING"],
  "bend|bite|slap|strangle THING",
);

export const burn = refusing(
  "burn",
  ["burn|incinerate|torch|scorch THING", "set fire|light to THING", "set THING alight|on_fire"],
  ["=light THING", "burn THING", "set fire|light to THING", "set THING alight|on_fire"],
  ["cook|fry|roast|bake|grill|toast THING"],
  ["melt|thaw|defrost THING"],
  ["heat|warm THING"],
  "boil THING",
);

export const dig = needingNoThing(
  refusing(
    "dig",
    ["dig|excavate|shovel|burrow|unearth THING", "dig a_hole in THING"],
    ["plant|sow THING"],
    [">plant THING", "bury THING"],
  ),
);

export const clean = knowingBody(
  refusing(
    "clean",
    ["clean|wipe|wash|polish|scrub|dust|rinse|cleanse|scour|mop THING"],
    ["=rub THING", "wipe|polish|shine|scrub|burnish THING"],
    [">rub THING", "clean THING"],
    ["sweep|brush THING"],
    [">sweep THING", "clean|clear|dust|wipe THING"],
    [">clean THING", "sweep|brush|scrape THING"],
    ["scrape|scratch THING"],
    "dry THING",
    ["wash|bathe"],
  ),
);

export const cover = knowingBody(
  refusing(
    "cover",
    ["unfold|unroll|unfurl THING", "roll|spread out THING", "roll|spread THING out"],
    ["water|irrigate|moisten|wet|dampen THING"],
    ["unwrap|unwind|unravel THING"],
    [">open THING", "unwrap|unseal|uncork|unzip|unfold THING"],
    [">pour water on THING", "water THING"],
    [">pour OTHER on THING", "water THING with OTHER"],
    ["seal|block|plug THING"],
    [">mend THING", "seal THING"],
    ["cover|wrap THING"],
    ["=cover THING with OTHER", `wrap OTHER round|around|over THING`],
    ["uncover|unveil THING"],
    ["peel|skin THING"],
    "hide|fold THING",
  ),
);

export const mend = refusing(
  "mend",
  ["mend|repair|patch THING"],
  ["sew|stitch|darn THING"],
  [">mend THING", "sew|stitch|darn THING"],
  [">seal THING", "patch THING"],
  ["oil|grease|lubricate|lube THING"],
  ["make|build|assemble|construct THING"],
  [">put THING in OTHER", `install THING ${INTO} OTHER`],
  "replace|install THING",
);

const prying = refusing(
  "pry",
  [`${PRY} THING`],
  [">open THING", `${PRY} open THING`, `${PRY} THING open`],
  ["=break THING", "break|smash|bust open|down THING", "break|smash|bust THING open|down"],
  ["=kick THING", "kick open|down THING", "kick THING open|down"],
  ["pick THING with|using OTHER"],
  "wedge THING",
);

export const pry: ActionVerb = {
  ...prying,
  read: (clause) => prying.read(withPartsAsNames(clause, ["lock", "keyhole"])),
};

export const hurl = refusing(
  "hurl",
  "launch THING",
  ...["through", "over", "across", "against", "off", "out", "past", "under", "behind"].map(
    (link): Synonyms => [`${THROW} THING ${link} OTHER`],
  ),
  [">throw THING at OTHER", `${THROW} THING against OTHER`],
);

export const help = refusing(
  "help",
  ["help|assist|aid THING"],
  ["heal|cure|treat THING"],
  ["comfort|soothe|calm|console|reassure THING"],
  "rescue THING",
);

export const screw = refusing(
  "screw",
  ["unscrew|loosen THING"],
  [">unscrew THING", "unfasten|unbolt THING"],
  [">untie THING", "unfasten|loosen|detach|free THING"],
  ["detach|unfasten|disconnect|unhook|unplug THING"],
  ["unlatch|unbolt|unfasten|unhook THING"],
  ["connect|join THING", "plug in THING", "plug THING in", "hook up THING"],
  [
    "connect THING to OTHER",
    "connect|join|hook [up] THING [up] to|with|and OTHER",
    `plug [in] THING ${INTO}|to OTHER`,
  ],
  [">tie THING to OTHER", "connect|join|hook [up] THING [up] to OTHER"],
  [">connect OTHER to THING", "connect|join THING to OTHER"],
  [">put THING in OTHER", `plug THING ${INTO} OTHER`],
  ["screw|tighten THING"],
  "dismantle|free THING",
);

export const combine = refusing(
  "combine",
  ["mix|blend|combine THING"],
  [">stir THING", "mix THING"],
  "compare|separate|arrange|stack THING",
);

export const threaten = refusing(
  "threaten",
  ["scare|frighten|startle|spook|shoo THING"],
  ["insult|taunt|mock THING"],
  "threaten|accuse|annoy|arrest THING",
);

export const adjust = refusing(
  "adjust",
  ["pump|inflate THING", "blow|puff up THING", "blow THING up"],
  ["flip|toggle|switch THING"],
  [">turn on THING", "flip|flick on THING", "flip|flick THING on"],
  ["operate|work|activate THING"],
  [">use THING", "operate|work THING"],
  [
    "=turn on THING",
    "start|activate|enable [up] THING",
    "start|power|fire THING up",
    "power|fire on|up THING",
  ],
  [">light THING", "fire up THING", "fire THING up"],
  [
    "=turn off THING",
    "stop|deactivate|disable|silence THING",
    "power off|down THING",
    "power THING off|down",
  ],
  ["set|adjust|tune THING to|at OTHER"],
  ["reset|reboot|restart THING"],
  "deflate|flush|change|adjust|dial|tune THING",
);

export const write = needingNoThing(
  refusing(
    "write",
    ["write|scribble|inscribe THING"],
    ["draw|sketch THING"],
    [">sign THING", "sign|write my_name in|on THING"],
    ["type|input [in] THING", "key|punch in THING"],
    [">enter THING", "type|input [in] THING", "key|punch in THING"],
    ["type THING on OTHER", "type|input [in] THING on|in|into|at|with OTHER"],
    "paint|sign THING",
    "write|type|draw|paint",
  ),
);

const keying = refusing("write", [
  "=type THING on OTHER",
  "enter|key|punch|press|tap [in] THING on|in|into|at OTHER",
]);

/** Only of a number, since "press the button on the panel" is no typing. */
export const keyIn: ActionVerb = {
  ...keying,
  read: ({ thing }) =>
    thing.every((word) => /^\d/.test(word)) ? alone(keying) : err(misunderstood("noPattern")),
};

export const swipe = refusing(
  "adjust",
  [
    "swipe THING through OTHER",
    "swipe|scan THING through|in|on|at|across OTHER",
    "run|pass THING through OTHER",
  ],
  ["swipe|scan THING"],
);

export const capture = refusing("catch", ["catch|trap|capture|snare THING"], "chase THING");
const riding = refusing(
  "ride",
  ["ride|mount THING"],
  [">climb THING", "mount THING"],
  [">wave THING", "swing THING"],
  ["row|paddle THING"],
  "drive|sail|steer|fly|swing THING",
  "fly|swing",
);
/** "Row north" and "drive the car north" are ways of going, and to ride a thing one gets on it. */
export const ride: ActionVerb = {
  ...riding,

  read(clause) {
    const { now } = clause.nouns;
    const seat = clause.thing.length > 0 ? seatNamed(clause) : undefined;
    const vehicle = vehicleOf(now);
    if (seat !== undefined && seat !== vehicle) return getIn.read(clause);
    if (vehicle === undefined) return riding.read(clause);
    const way = seat === undefined ? clause.thing : clause.tail;
    if (way.length === 0) return err(misunderstood("noBearing"));
    return go.read({ ...clause, words: ["go", ...way] });
  },
};

export const trade = refusing(
  "trade",
  ["buy|purchase THING"],
  [">buy THING", "pay for THING"],
  ["trade|swap THING"],
  "sell|borrow THING",
);
export const kiss = refusing(
  "kiss",
  ["hug|embrace|cuddle THING"],
  ["kiss|smooch THING"],
  "marry THING",
);
export const consult = refusing("consult", "consult THING");
export const count = refusing("count", ["count|tally THING"], "measure|weigh THING");

export const wake = knowingSelf(
  refusing(
    "wake",
    ["wake|awake|awaken [up]"],
    ["wake|awake|awaken|waken|rouse|arouse THING", "shake THING awake"],
  ),
);

export const find = knowingSelf(
  needingNoThing(
    refusing("find", [
      "find|locate|seek THING",
      "look|l|search for THING",
      "where|wheres [is|are] THING",
    ]),
  ),
  refusing("alreadyHere"),
);

const hiding = knowingSelf(
  refusing(
    "hide",
    "hide|duck|crouch|kneel|crawl",
    ["hide under THING", `hide|crawl|climb|duck|crouch|get|go [down|myself] ${UNDER} THING`],
    ["hide behind THING", "hide|crawl|climb|duck|crouch|get|go [down|myself] behind THING"],
    [
      "=hide behind THING",
      "take_cover|shelter|conceal_myself|hide_away behind THING",
      "hide in back of THING",
    ],
    ["hide in|inside THING"],
  ),
);

export const hide: ActionVerb = {
  ...hiding,
  read(clause) {
    const isInside = /^in(side)?$/.test(clause.words.at(-1 - clause.thing.length) ?? "");
    return (isInside && seatNamed(clause) ? getIn : hiding).read(clause);
  },
};

export const dress = refusing("dress", "dress", ["undress|strip"]);
