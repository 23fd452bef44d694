export const FINDING_KINDS = [
  "dead-end",
  "repeatable-score",
  "unreachable",
  "one-way",
  "unknown-noun",
] as const;

export type FindingKind = (typeof FINDING_KINDS)[number];

/** Whether it is surely a fault. The others may be meant. */
export const isFault = (kind: FindingKind): boolean =>
  kind !== "one-way" && kind !== "unknown-noun";
