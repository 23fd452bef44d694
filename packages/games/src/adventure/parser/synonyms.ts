/** Verbs that are read as another, the first of their row, so that a rule for that one catches them. */
const SYNONYMS: readonly string[] = [
  "look: lookat gaze stare glance squint glare peer peek",
  "examine: exam ex scan survey investigate analyse analyze identify admire test",
  "read: skim peruse browse reread decipher",
  "search: frisk rummage explore rifle ransack",
  "listen: hear eavesdrop",
  "smell: inhale",
  "take: snatch seize grasp acquire obtain retrieve gather pluck pocket",
  "drop: dump ditch abandon",
  "throw: chuck fling lob pitch",
  "put: stuff stick stash stow store deposit tuck slip",
  "give: present display donate deliver return",
  "remove: doff shed",
  "open: unbolt unlatch unzip unseal",
  "close: slam",
  "kill: murder slay",
  "hit: thump bash whack smack beat hurt injure slash assault",
  "crush: squash demolish damage trample",
  "eat: munch nibble devour consume swallow",
  "drink: gulp quaff swig",
  "push: click select choose shift depress",
  "touch: fondle caress pinch prick",
  "knock: rap",
  "poke: jab",
  "spin: whirl",
  "use: apply",
  "pry: jemmy prize",
  "oil: lubricate",
  "point: aim",
  "wave: brandish beckon gesture motion",
  "climb: scale clamber",
  "jump: hop skip vault",
  "go: stroll wander march hurry sprint tiptoe creep",
  "talk: converse",
  "say: recite chant utter mutter mumble",
  "shout: howl holler",
  "ask: question quiz query interrogate beg",
  "buy: rent hire",
  "cook: fry bake roast toast",
  "tie: bind secure",
  "untie: unknot unhook",
  "mend: patch glue",
  "write: inscribe label scribble",
  "wash: shower",
  "arise: rise",
  "swim: wade",
  "leave: disembark dismount depart",
  "taste: sample",
  "hide: conceal",
  "scare: startle",
  "follow: trail pursue",
  "wedge: prop",
  "melt: thaw",
  "brush: comb",
  "wait: stay pause linger",
];

export const VERB_MEANT: ReadonlyMap<string, string> = new Map(
  SYNONYMS.flatMap((row) => {
    const [verb = "", ...others] = row.split(/:? /);
    return others.map((other) => [other, verb]);
  }),
);

/** By its ending, which is choosy enough to pass over "jelly", "lily" and "butterfly". */
export const looksLikeAdverb = (word: string): boolean =>
  /^(\w{2,}(ful|al|s|[dghkmntw]|[^l]e|[dprstvz]i|arp|eep)ly|fully|very|really)$/.test(word);
