import { printable } from "@ludolog/core";
import { conditionText, requirementsOf } from "../script/condition.ts";
import { type Id, isKind, PLAYER } from "./ids.ts";
import { type Choice, type Room, type Thing, thingOf, type World } from "./world.ts";

/** Draws a world as a Mermaid flowchart. Nodes are numbered, since an id may be one of its keywords. */
export function mapOf(world: World): string {
  const nodes = new Map([...world.rooms.keys()].map((id, index) => [id, `r${index + 1}`]));
  const arrow = (from: Id, style: string, words: readonly string[], to: Id): string =>
    `${nodes.get(from)} ${style}|${label([words.join(", ")])}| ${nodes.get(to)}`;
  const boxes: string[] = [];
  const arrows: string[] = [];
  for (const room of world.rooms.values()) {
    const things = thingsIn(world, room.id);
    const carried = room.id === world.start ? thingsIn(world, PLAYER) : [];
    const text = label([
      heading(world, room),
      ...tallied([...things, ...carried].map((thing) => caption(world, thing))),
    ]);
    boxes.push(`${nodes.get(room.id)}${room.ends ? `([${text}])` : `[${text}]`}`);
    for (const { way, choices } of [...room.exits, { way: "then", choices: room.onward }]) {
      const style = choices === room.onward ? "==>" : "-->";
      for (const choice of choices) {
        arrows.push(arrow(room.id, style, [way, ...conditions(world, choice)], choice.to));
      }
    }
    for (const { name, shows } of things) {
      if (shows !== undefined) arrows.push(arrow(room.id, "-.->", [name], shows));
    }
  }
  for (const { name, condition, effects } of world.rules.values()) {
    const from = requirementsOf(condition).find((part) => part.type === "at")?.room;
    const to = effects.findLast((effect) => effect.type === "go")?.room;
    if (from && to) arrows.push(arrow(from, "-->", [name], to));
  }
  return `${["flowchart TD", ...boxes, ...arrows].join("\n  ")}\n`;
}

function heading(world: World, { id, name, dark, ends }: Room): string {
  const notes = [id === world.start && "start", dark && "dark", ends].filter(Boolean);
  return notes.length === 0 ? name : `${name} (${notes.join(", ")})`;
}

function thingsIn(world: World, place: Id): Thing[] {
  const ids = [...(world.contents.get(place) ?? [])];
  for (const id of ids) for (const inner of world.contents.get(id) ?? []) ids.push(inner);
  return ids.filter((id) => !isKind("scenery", id)).map((id) => thingOf(world, id));
}

function caption(world: World, { id, name, home }: Thing): string {
  if (isKind("monster", id))
    return `· ${name} (${world.monsters.get(id)?.peaceful ? "person" : "monster"})`;
  if (home === PLAYER) return `· ${name} (carried)`;
  const holder = world.things.get(home);
  return holder ? `· ${name} (${holder.holds ?? "with"} ${holder.name})` : `· ${name}`;
}

function tallied(captions: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const text of captions) counts.set(text, (counts.get(text) ?? 0) + 1);
  return [...counts].map(([text, count]) => (count > 1 ? `${text} ×${count}` : text));
}

function conditions(world: World, { exists, passable }: Choice): string[] {
  const obstacles = requirementsOf(passable).map((part) => {
    if (part.type === "carrying") return `needs ${thingOf(world, part.thing).name}`;
    if (part.type !== "open") return conditionText(part);
    const { name, opening } = thingOf(world, part.thing);
    return `${name} (${opening})`;
  });
  return [...obstacles, ...requirementsOf(exists).map((part) => `if ${conditionText(part)}`)];
}

/** Mermaid reads `#34;` as a character, which keeps a name from ending its label or being markup. */
function label(lines: readonly string[]): string {
  const escaped = lines.map((line) =>
    printable(line.replace(/\s+/g, " ")).replace(
      /["#&<>`|%:$\\]/g,
      (mark) => `#${mark.charCodeAt(0)};`,
    ),
  );
  return `"${escaped.join("<br/>")}"`;
}
