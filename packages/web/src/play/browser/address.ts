import { readValue, seedValue } from "@ludolog/core";
import { ok, Result } from "neverthrow";

/** What the tab is showing. With no game, it is the menu or a page that has just been opened. */
export interface Address {
  readonly game?: string | undefined;
  readonly seed?: number | undefined;
  /** Kept in the tab's history and not in the address, since it means nothing to anyone else. */
  readonly session?: string | undefined;
  readonly isMenu?: boolean | undefined;
}

/** `#game=rps&seed=7`, or the same after a `?`. The error is what is wrong with the seed. */
export function readAddress(): Result<Address, string> {
  const given = new URLSearchParams(`${location.hash.slice(1)}&${location.search.slice(1)}`);
  const { session, isMenu }: Address = Object(history.state);
  const game = given.get("game") ?? undefined;
  const seed = given.get("seed");
  return seed === null
    ? ok({ game, session, isMenu })
    : readValue(seedValue, seed).map((value) => ({ game, seed: value, session, isMenu }));
}

export function addressOf({ game, seed }: Address): string {
  const address = new URL(location.href);
  const fields = [
    ...(game === undefined ? [] : [`game=${game}`]),
    ...(seed === undefined ? [] : [`seed=${seed}`]),
  ];
  address.hash = fields.join("&");
  for (const name of ["game", "seed"])
    if (address.searchParams.has(name)) address.searchParams.delete(name);
  return address.href;
}

/** A sandboxed frame may not change its address, and plays as well without. */
const ifAllowed = (change: () => void): void => void Result.fromThrowable(change)();

/** It never holds a seed, or a bookmark would always open the game of its day. */
export function writeAddress({ game, session, isMenu }: Omit<Address, "seed">): void {
  ifAllowed(() => history.replaceState({ session, isMenu }, "", addressOf({ game })));
}

/** Lets Back return to what is showing now. */
export function keepInHistory(): void {
  ifAllowed(() => history.pushState(history.state, ""));
}
