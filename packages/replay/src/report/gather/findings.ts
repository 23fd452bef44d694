import { excerpt } from "@ludolog/core";
import type {
  Crash,
  DeadEnd,
  FailedLine,
  FailureKind,
  Finding,
  Note,
  PlaceCount,
  Retried,
  Scene,
  Spot,
  Standing,
} from "../report.ts";
import { deadEndName, failedLine } from "../tell/wording.ts";
import { entryIn, Frequency, mostFrequentFirst } from "./counts.ts";
import { Ranking, standingOf } from "./ranking.ts";

type Place = string | null;

export class PlaceCounts {
  private readonly counts = new Map<Place, Frequency>();

  add(place: Place, session: number): void {
    entryIn(this.counts, place, () => new Frequency()).add(session);
  }

  list(): PlaceCount[] {
    return mostFrequentFirst(
      [...this.counts].map(([place, { sessions, times }]) => ({ place, sessions, times })),
    );
  }
}

/** What was found more than once. Only an example is kept, so more logs take no more room. */
interface Group<Example> {
  example: Example;
  readonly frequency: Frequency;
}

type Uncounted<Finding> = Omit<Finding, "sessions" | "times">;

interface Phrase extends Group<{ readonly reply: string; readonly example: Spot }> {
  readonly places: PlaceCounts;
  readonly verdicts: Set<Retried>;
}

type FoundDeadEnd = Omit<DeadEnd, "sessions" | "today">;

interface Trap extends FoundDeadEnd {
  readonly standings: Set<Standing>;
}

/** Where and when something was found. */
export interface Sighting {
  readonly session: number;
  readonly place: Place;
  scene(): Scene;
}

const LONGEST_INPUT = 200;

/** What happened in single turns, grouped as it comes. */
export class Findings {
  readonly notes: Note[] = [];
  readonly hints = new PlaceCounts();
  private readonly ranking = new Ranking();
  private readonly phrases: Record<FailureKind, Map<string, Phrase>> = {
    misunderstood: new Map(),
    stockReply: new Map(),
  };
  private readonly causes = new Map<string, Group<Uncounted<Crash>>>();
  private readonly traps = new Map<string, Group<Trap>>();

  /** Gives a way to say what today's file makes of the line. `lack` is its cause, if the game tells. */
  addFailure(
    failure: FailureKind,
    line: string,
    lack: string | undefined,
    sighting: Sighting,
    example: () => Phrase["example"],
  ): (verdict: Retried) => void {
    const { session, place } = sighting;
    const input = plainForm(line);
    const phrase = entryIn(this.phrases[failure], input, () => ({
      example: example(),
      frequency: new Frequency(),
      places: new PlaceCounts(),
      verdicts: new Set<Retried>(),
    }));
    phrase.frequency.add(session);
    phrase.places.add(place, session);
    const cause = lack === undefined ? failedLine(failure, input) : excerpt(lack, LONGEST_INPUT);
    const settle = this.ranking.add({
      ...sighting,
      kind: "failed-idea",
      cause,
      input,
      summary: () => cause,
    });
    return (verdict) => {
      phrase.verdicts.add(verdict);
      if (verdict !== "unknown") settle(verdict === "understood" ? "mended" : "open");
    };
  }

  /** Numbers in a message differ from one route to the same fault to another. */
  addCrash(crash: Uncounted<Crash>, sighting: Sighting): void {
    const { message, input } = crash;
    const cause = message.replace(/\d+/g, "N");
    const group = counted(this.causes, cause, crash, sighting.session);
    if (group.example.shrink === null && crash.shrink !== null) group.example = crash;
    const summary = (): string => `The game crashes: ${message}`;
    this.ranking.add({
      ...sighting,
      kind: "crash",
      cause,
      input: input && plainForm(input),
      summary,
    });
  }

  /** Gives a way to say what today's file makes of it. `deed` is its cause, if the game tells. */
  addDeadEnd(
    found: FoundDeadEnd,
    deed: string | undefined,
    sighting: Sighting,
  ): (standing: Standing) => void {
    const { cause, place, isExact } = found;
    const input = found.input && plainForm(found.input);
    const key = JSON.stringify([cause, input, place, isExact]);
    const { example } = counted(
      this.traps,
      key,
      { ...found, input, standings: new Set<Standing>() },
      sighting.session,
    );
    const settle = this.ranking.add({
      ...sighting,
      kind: "dead-end",
      cause: cause === "move" ? `${isExact} ${deed ?? key}` : cause,
      input,
      summary: (commonest, onlyPlace) =>
        `${deadEndName({ cause, isExact, input: commonest, place: onlyPlace })}, the game can't be won`,
    });
    return (standing) => {
      example.standings.add(standing);
      settle(standing);
    };
  }

  addGiveUp(lastInput: string | null, sighting: Sighting): void {
    const { place } = sighting;
    if (place === null) return;
    const input = plainForm(lastInput ?? "") || null;
    this.ranking.add({
      ...sighting,
      kind: "give-up",
      cause: place,
      input,
      summary: () => `Players give up in ${place}`,
    });
  }

  ranked(isRetried: boolean): Finding[] {
    return this.ranking.list(isRetried);
  }

  failures(failure: FailureKind, isRetried: boolean): FailedLine[] {
    return mostFrequentFirst(
      [...this.phrases[failure]].map(([input, { frequency, places, example, verdicts }]) => ({
        input,
        sessions: frequency.sessions,
        times: frequency.times,
        places: places.list(),
        ...example,
        today: isRetried ? verdictOf(verdicts) : null,
      })),
    );
  }

  crashes(): Crash[] {
    return mostFrequentFirst(
      [...this.causes.values()].map(({ example, frequency: { sessions, times } }) => ({
        ...example,
        sessions,
        times,
      })),
    );
  }

  deadEnds(isRetried: boolean): DeadEnd[] {
    return mostFrequentFirst(
      [...this.traps.values()].map(
        ({ example: { standings, ...found }, frequency: { sessions } }) => ({
          ...found,
          sessions,
          today: isRetried ? standingOf(standings) : null,
        }),
      ),
    );
  }
}

function counted<Example>(
  groups: Map<string, Group<Example>>,
  key: string,
  example: Example,
  session: number,
): Group<Example> {
  const group = entryIn(groups, key, () => ({ example, frequency: new Frequency() }));
  group.frequency.add(session);
  return group;
}

const plainForm = (line: string): string =>
  excerpt(line.trim().replace(/\s+/g, " ").toLowerCase(), LONGEST_INPUT);

/** One place where it still fails is work left to do. */
function verdictOf(verdicts: ReadonlySet<Retried>): Retried {
  const worstFirst = ["misunderstood", "stockReply", "understood"] as const;
  return worstFirst.find((verdict) => verdicts.has(verdict)) ?? "unknown";
}
