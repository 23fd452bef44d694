import { crashIn, type GameEvent, noteAmong, type Tone } from "@ludolog/core";

/** Something in a turn that the viewers flag and offer to go to. They know no kind by name. */
export interface Mark {
  readonly turn: number;
  /** What one is called, and several. */
  readonly name: string;
  readonly plural: string;
  readonly tone: Tone;
}

interface MarkKind extends Omit<Mark, "turn"> {
  textIn(events: readonly GameEvent[]): string | undefined;
}

const KINDS: readonly MarkKind[] = [
  { name: "Crash", plural: "crashes", tone: "bad", textIn: crashIn },
  { name: "Note", plural: "notes", tone: "accent", textIn: noteAmong },
];

export function marksIn(turn: { turn: number; events: readonly GameEvent[] }): Mark[] {
  return KINDS.flatMap(({ textIn, ...kind }) =>
    textIn(turn.events) === undefined ? [] : [{ ...kind, turn: turn.turn }],
  );
}

/** The marks of one kind, and a label for them: "Crash at turn 7", or "3 crashes". */
export interface MarkGroup {
  readonly label: string;
  readonly tone: Tone;
  readonly turns: readonly number[];
}

export function groupMarks(marks: readonly Mark[]): MarkGroup[] {
  return [...new Map(marks.map((mark) => [mark.name, mark])).values()].map((last) => {
    const turns = marks.filter(({ name }) => name === last.name).map(({ turn }) => turn);
    const label =
      turns.length === 1 ? `${last.name} at turn ${last.turn}` : `${turns.length} ${last.plural}`;
    return { label, tone: last.tone, turns };
  });
}

/** The nearest of these turns, which are in order, in a direction and wrapping round. */
export function nextAmong(
  turns: readonly number[],
  from: number,
  direction: 1 | -1,
): number | undefined {
  return direction === 1
    ? (turns.find((turn) => turn > from) ?? turns[0])
    : (turns.findLast((turn) => turn < from) ?? turns.at(-1));
}
