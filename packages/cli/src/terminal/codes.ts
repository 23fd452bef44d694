/** The few ANSI codes that the terminal front ends send. */
export const cursorUp = (rows: number): string => (rows > 0 ? `\x1b[${rows}A` : "");
export const CLEAR_BELOW = "\x1b[J";
export const CLEAR_ROW = "\x1b[2K";
export const cursorToRow = (row: number): string => `\x1b[${row};1H`;
export const SHOW_CURSOR = "\x1b[?25h";
export const HIDE_CURSOR = "\x1b[?25l";
/** The alternate screen, with automatic wrapping off so that a long row can't shift the rest. */
export const ENTER_FULL_SCREEN = `\x1b[?1049h\x1b[?7l${HIDE_CURSOR}`;
export const LEAVE_FULL_SCREEN = `${SHOW_CURSOR}\x1b[?7h\x1b[?1049l`;
