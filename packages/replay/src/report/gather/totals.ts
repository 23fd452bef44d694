import type { Session } from "@ludolog/core";
import { eventTypesIn } from "../../event-types.ts";
import type { Coverage, Report, SessionResult, VisitedMap } from "../report.ts";
import { EVENT_TYPES } from "../tell/wording.ts";
import { countIn, entryIn, mostFrequentFirst, spreadOf } from "./counts.ts";
import { PlaceCounts } from "./findings.ts";
import type { SessionTally } from "./session-tally.ts";

const INPUTS_A_BAR = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];
const SECONDS_A_BAR = [1, 5, 10, 30, 60, 120, 300, 600, 1800, 3600];

const WORST_FIRST = ["deadEnd", "unknown", "winnable"] as const;

type Summary = Pick<
  Report,
  "sessions" | "sessionsOnFile" | "inputs" | "seconds" | "outcomes" | "stops"
>;

/** What whole sessions add up to. */
export class Totals {
  sessions = 0;
  readonly unwon = { stuck: 0, winnable: 0, unknown: 0 };
  private sessionsOnFile = 0;
  private readonly inputs = new Map<number, number>();
  private readonly seconds = new Map<number, number>();
  private readonly outcomes = new Map<SessionResult, number>();
  private readonly stops = new PlaceCounts();
  private readonly quits = new Map<string, number>();
  private readonly eventTypes = new Map<string, number>();
  private readonly met = new Map<string, number>();

  add(tally: SessionTally): void {
    const { finish, milliseconds } = tally;
    if (finish === undefined) return;
    this.sessions++;
    if (tally.isOnFile) this.sessionsOnFile++;
    countIn(this.inputs, tally.inputs);
    if (milliseconds !== undefined) countIn(this.seconds, Math.round(milliseconds / 1000));
    countIn(this.outcomes, finish.outcome);
    for (const type of tally.eventTypes) countIn(this.eventTypes, type);
    for (const id of tally.met) countIn(this.met, id);
    const check = WORST_FIRST.find((type) => tally.checks.has(type));
    if (check && finish.outcome !== "won") this.unwon[check === "deadEnd" ? "stuck" : check]++;
    if (finish.outcome === "left") finish.giveUp();
    if (finish.outcome !== "left" && finish.outcome !== "crashed") return;
    this.stops.add(finish.place, tally.number);
    if (finish.placeId !== undefined) countIn(this.quits, finish.placeId);
  }

  summary(): Summary {
    return {
      sessions: this.sessions,
      sessionsOnFile: this.sessionsOnFile,
      inputs: spreadOf(this.inputs, INPUTS_A_BAR),
      seconds: this.seconds.size > 0 ? spreadOf(this.seconds, SECONDS_A_BAR) : null,
      outcomes: mostFrequentFirst(
        [...this.outcomes].map(([outcome, sessions]) => ({ outcome, sessions })),
      ),
      stops: this.stops.list().filter(({ place }) => place !== null),
    };
  }

  coverage({ game, context }: Session): Coverage[] {
    const kinds = new Map<string, Coverage["parts"][number][]>();
    const add = (kind: string, name: string, sessions = 0): void =>
      void entryIn(kinds, kind, () => []).push({ name, sessions });
    for (const { id, kind, name } of game.survey?.parts?.(context) ?? []) {
      add(kind, name, this.met.get(id));
    }
    for (const type of eventTypesIn(game.events.ast)) {
      add(EVENT_TYPES, type, this.eventTypes.get(type));
    }
    return [...kinds].map(([kind, parts]) => ({ kind, parts: mostFrequentFirst(parts) }));
  }

  map({ game, context }: Session): VisitedMap | null {
    const map = game.survey?.map?.(context);
    if (map === undefined) return null;
    const places = map.places.map((place) => ({
      ...place,
      visits: this.met.get(place.id) ?? 0,
      quits: this.quits.get(place.id) ?? 0,
    }));
    return { ...map, places };
  }
}
