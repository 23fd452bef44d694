/** Verbs that are read as another, the first of their row, so that a rule for that one catches them. */
const SYNONYMS: readonly string[] = [
  "look: gaze stare glance peer peek",
  "examine: investigate",
  "read: skim",
  "search: rummage",
  "listen: hear",
  "take: snatch retrieve",
  "drop: dump",
  "throw: chuck fling",
  "put: stuff stick stow dip",
  "give: present return",
  "remove: doff",
  "kill: murder slay",
  "hit: thump bash",
  "eat: swallow",
  "push: click shift",
  "knock: pound",
  "point: aim",
  "climb: scale",
  "jump: hop skip",
  "cook: fry",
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
