import type { Erasure } from "@ludolog/core";
import { defineRecords, type Line, type Records, type RecordsRequest } from "@ludolog/core";
import { ageOn, readBirthday } from "./birthday.ts";
import { type CareerEvent, Outcome } from "./events.ts";
import { Entry, findPlayer, lifetimes, type Registration } from "./ledger.ts";
import { type CareerOptions, type GradedLists, levelAt } from "./levels.ts";
import { nameKey } from "./name.ts";
import { decideOutcome } from "./rules.ts";
import { type Career, type CareerState, isSignedIn } from "./state.ts";
import { viewStatistics, type WordResult } from "./statistics.ts";

type Request = RecordsRequest<Entry, Outcome>;

export const records: Records<CareerState, CareerEvent, GradedLists, CareerOptions> = defineRecords(
  {
    entry: Entry,
    outcome: Outcome,
    request,
    onLeaving,
    decide: decideOutcome,
    stats,
    statsData,
    erasures,
  },
);

function request(state: CareerState): Request | undefined {
  switch (state.stage) {
    case "lookingUp":
      return lookUp(state.name);
    case "registering":
      return register(state.name);
    case "betweenWords":
      return state.unrecorded === null ? undefined : record(state, state.unrecorded);
    case "naming":
    case "guessing":
      return undefined;
  }
}

function lookUp(name: string): Request {
  return ({ entries, today }) => {
    const player = findPlayer(entries, name);
    return { outcome: player ? signIn(player, today, false) : { type: "PlayerUnknown" } };
  };
}

function register(name: string): Request {
  return ({ entries, today, privateAnswer = "" }) => {
    if (privateAnswer.toLowerCase() === ":undo") return { outcome: { type: "NameWithdrawn" } };
    const birthday = readBirthday(privateAnswer, today);
    if (birthday.isErr()) return { outcome: { type: "BirthdayRefused", reason: birthday.error } };
    // Another session may have registered the name while this one waited for the answer.
    const known = findPlayer(entries, name);
    if (known) return { outcome: signIn(known, today, false) };
    const player: Registration = { type: "player", name, birthday: birthday.value };
    return { outcome: signIn(player, today, true), append: [player] };
  };
}

function signIn({ name, birthday }: Registration, today: string, isNew: boolean): Outcome {
  return { type: "PlayerSignedIn", name, level: levelAt(ageOn(today, birthday)), isNew };
}

/** It doesn't look for a repeat, which would cost more with every word. The fold drops repeats. */
function record({ name, round }: Career, result: WordResult): Request {
  return ({ sessionId }) => ({
    outcome: { type: "ResultRecorded" },
    append: [{ type: "result", name, session: sessionId, number: round.number, result }],
  });
}

function onLeaving(state: CareerState): Request | undefined {
  if (!isSignedIn(state)) return undefined;
  return ({ entries }) => {
    const [player] = lifetimes(entries, state.name);
    return { outcome: { type: "LifetimeCounted", lifetime: player?.statistics ?? null } };
  };
}

function stats(entries: readonly Entry[], player: string | undefined): Line[] {
  return lifetimes(entries, player).flatMap(({ name, statistics }) =>
    viewStatistics("Lifetime", name, statistics),
  );
}

function statsData(entries: readonly Entry[], player: string | undefined): object[] {
  return lifetimes(entries, player).map(({ name, statistics }) => ({
    player: name,
    ...statistics,
  }));
}

/** Results go by the name, so a player who gives a birthday again still has them. */
function erasures(entries: readonly Entry[]): Erasure<Entry>[] {
  return lifetimes(entries, undefined).flatMap(({ name }) => {
    const isTheirs = (entry: Entry): boolean => nameKey(entry.name) === nameKey(name);
    const birthday: Erasure<Entry> = {
      label: `Correct ${name}'s birthday`,
      effect: "It will be erased, and a new game will ask for it again. The statistics stay.",
      covers: (entry) => entry.type === "player" && isTheirs(entry),
    };
    const player: Erasure<Entry> = {
      label: `Remove ${name}`,
      effect: "The birthday and the statistics will be erased for good.",
      covers: isTheirs,
    };
    return findPlayer(entries, name) ? [birthday, player] : [player];
  });
}
