import { good, type Line } from "@ludolog/core";
import type { EventOf } from "../events.ts";
import { DIRECTIONS, isCompassPoint } from "../parser/words.ts";
import { partingText } from "../rules/texts.ts";
import { capital, type Names } from "./names.ts";

export function blow(names: Names, { monster, weapon, damage }: EventOf<"Struck">): string {
  const means = weapon === undefined ? "your bare hands" : names.the(weapon);
  return `You strike ${names.the(monster)} with ${means}${damage > 0 ? "" : ", but do it no harm"}.`;
}

export function departure(names: Names, event: EventOf<"MonsterLeft">): Line[] {
  const { monster, gift, leaving } = event;
  const [parting] = names.texts.lines(partingText(names.world, event));
  const how =
    gift === undefined
      ? `${names.is(monster)} beaten.`
      : `${names.subject(monster, "takes")} ${names.the(gift)}${parting ? "" : " and goes away"}.`;
  const left = `${capital(names.some(leaving))} ${names.agree(leaving, "is", "are")} left behind.`;
  return [parting ? [good(how), ` ${parting}`] : good(how), ...(leaving.length > 0 ? [left] : [])];
}

export function movement(
  names: Names,
  { monster, noticed, way = "" }: EventOf<"MonsterMoved">,
): Line[] {
  if (noticed === undefined) return [];
  switch (noticed) {
    case "going":
      return [
        `${names.subject(monster, "leaves")}${DIRECTIONS.has(way) ? `, heading ${way}` : ""}.`,
      ];
    case "coming": {
      const level = way === "up" ? " from above" : way === "down" ? " from below" : "";
      const arrives = names.agree([monster], "arrives", "arrive");
      return [
        `${capital(names.a(monster))} ${arrives}${isCompassPoint(way) ? ` from the ${way}` : level}.`,
      ];
    }
    case "heard":
      return ["Something moves in the dark."];
  }
}
