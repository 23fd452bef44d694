/** Groups all that went wrong by its cause, and ranks the causes by the players whom they cost. */
import type { Finding, FindingKind, Scene, Standing } from "../report.ts";
import { entryIn, Frequency, mostFrequentFirst } from "./counts.ts";

export interface Occurrence {
  readonly kind: FindingKind;
  /** The same for all that have one cause. */
  readonly cause: string;
  readonly session: number;
  readonly input: string | null;
  readonly place: string | null;
  /** Given the commonest input, and the place if there is only one. */
  summary(input: string | null, place: string | null): string;
  scene(): Scene;
}

interface Cause extends Pick<Occurrence, "kind" | "summary"> {
  readonly frequency: Frequency;
  readonly inputs: Map<string, Frequency>;
  readonly places: Set<string | null>;
  readonly scenes: Scene[];
  readonly standings: Set<Standing>;
}

const MOST_SCENES = 3;
/** Of two that cost as many players, the one that is earlier here is worse. */
const KINDS: readonly FindingKind[] = ["crash", "dead-end", "failed-idea", "give-up"];
const RETRIED: readonly FindingKind[] = ["dead-end", "failed-idea"];

export class Ranking {
  private readonly causes = new Map<string, Cause>();

  /** Gives a way to say what today's file makes of it. */
  add({
    kind,
    cause,
    session,
    input,
    place,
    summary,
    scene,
  }: Occurrence): (standing: Standing) => void {
    const { frequency, inputs, places, scenes, standings } = entryIn(
      this.causes,
      `${kind} ${cause}`,
      () => ({
        kind,
        summary,
        frequency: new Frequency(),
        inputs: new Map(),
        places: new Set<string | null>(),
        scenes: [],
        standings: new Set<Standing>(),
      }),
    );
    frequency.add(session);
    places.add(place);
    if (input !== null) entryIn(inputs, input, () => new Frequency()).add(session);
    if (scenes.length < Math.min(frequency.sessions, MOST_SCENES)) scenes.push(scene());
    return (standing) => void standings.add(standing);
  }

  list(isRetried: boolean): Finding[] {
    const findings = [...this.causes.values()].map(
      ({ kind, summary, frequency, places, scenes, standings, ...cause }) => {
        const inputs = mostFrequentFirst(
          [...cause.inputs].map(([input, { sessions }]) => ({ input, sessions })),
        );
        const [place = null] = places.size === 1 ? places : [];
        return {
          kind,
          summary: summary(inputs[0]?.input ?? null, place),
          sessions: frequency.sessions,
          inputs,
          scenes,
          today: isRetried && RETRIED.includes(kind) ? standingOf(standings) : null,
        };
      },
    );
    const isMended = ({ today }: Finding): number => Number(today === "mended");
    return findings.sort(
      (a, b) =>
        isMended(a) - isMended(b) ||
        b.sessions - a.sessions ||
        KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind),
    );
  }
}

/** One player for whom it still goes wrong is work left to do. */
export const standingOf = (standings: ReadonlySet<Standing>): Standing =>
  (["open", "mended"] as const).find((standing) => standings.has(standing)) ?? "unknown";
