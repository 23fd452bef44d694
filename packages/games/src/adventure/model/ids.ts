/** Each section of the file has its own ids, so here an id starts with its section: `room:yard`. */
export type Id = string;
export type Section = "room" | "door" | "object" | "monster" | "scenery" | "goal" | "rule" | "kind";

export const idOf = (section: Section, name: string): Id => `${section}:${name}`;
export const asWritten = (id: Id): string => id.slice(id.indexOf(":") + 1);
export const isA = (section: Section, id: Id): boolean => id.startsWith(section);

/** The place of whatever is in the player's hands. */
export const PLAYER: Id = "player";
/** The place of doors, which belong to exits, and of whatever is offstage. */
export const NOWHERE: Id = "nowhere";
/** In a condition or an effect, the room that the player is in at the time. */
export const HERE: Id = "here";
