import { counted } from "@ludolog/core";
import type { VisitedMap } from "@ludolog/replay/report";
import type { LayOut } from "./map/layout.ts";
import { mapSvg, type Shading } from "./map/svg.ts";
import { type Markup, markup } from "./markup.ts";

const SHADES = [1, 2, 3, 4];

/** The map, shaded by how many players came to each place, with the number who stopped there. */
export function visitedMap(map: VisitedMap, sessions: number, layOut: LayOut): Markup {
  const figures = ({ visits, quits }: VisitedMap["places"][number]): string =>
    visits === 0
      ? "nobody came"
      : `${counted(visits, "player")}${quits > 0 ? `, ${quits} stopped` : ""}`;
  const places = map.places.map((place) => ({ ...place, details: [figures(place)] }));
  const byId = new Map(places.map((place) => [place.id, place]));
  const shadingOf = (id: string): Shading => {
    const { visits = 0, quits = 0 } = byId.get(id) ?? {};
    const shade = Math.ceil((SHADES.length * visits) / sessions);
    return { className: `shade-${shade}${quits > 0 ? " quit" : ""}`, badge: quits || undefined };
  };
  // What it takes to get through is for `world map`: here it would crowd out the shading.
  const links = map.links.map((link) => ({ ...link, label: link.label.split(", ")[0] ?? "" }));
  return layOut({ title: map.title, places, links }).match(
    (layout) => markup`<ul class="legend">
<li><span class="swatch shade-0"></span>Nobody came</li>
<li>${SHADES.map((shade) => markup`<span class="swatch shade-${shade}"></span>`)}From a few players to all</li>
<li><span class="swatch pin"></span>Players who stopped there</li>
</ul><div class="atlas" style="--width:${layout.width}px" role="group" aria-label="The map, which scrolls" tabindex="0">${mapSvg(layout, shadingOf)}</div>`,
    (reason) => markup`<p class="dim">It is left out, because ${reason}.</p>`,
  );
}
