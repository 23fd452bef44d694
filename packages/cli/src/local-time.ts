/** A moment on the player's own clock, as YYYY-MM-DD and HH:MM:SS. */
export function localTime(milliseconds: number): { readonly date: string; readonly time: string } {
  const offset = new Date(milliseconds).getTimezoneOffset() * 60_000;
  const stamp = new Date(milliseconds - offset).toISOString();
  return { date: stamp.slice(0, 10), time: stamp.slice(11, 19) };
}
