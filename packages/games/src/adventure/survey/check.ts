import type { Problem } from "@ludolog/core";
import type { Result } from "neverthrow";
import { err, ok } from "neverthrow";
import { score } from "../actions/verbs/game.ts";
import { exits, inventory, look } from "../actions/verbs/looking.ts";
import { verbIn } from "../language/lexicon.ts";
import { shortcutFor } from "../language/shortcuts.ts";
import { AGAIN } from "../language/vocabulary.ts";
import { wins } from "../model/effect.ts";
import { idOf, NOWHERE } from "../model/ids.ts";
import { initial, type Situation } from "../model/state.ts";
import { holdersOf } from "../model/whereabouts.ts";
import { DIRECTIONS, wayOf } from "../model/words.ts";
import { choiceListsOf, type World } from "../model/world.ts";
import { Possibilities } from "../solver/possibilities.ts";
import { buildWorld } from "../world-file/build.ts";
import { Faults, quoted, type Warning } from "../world-file/faults.ts";
import { choicesIn, each } from "../world-file/fields.ts";
import { Kinds } from "../world-file/kinds.ts";
import { readWorldFile, type WorldFile } from "../world-file/load.ts";
import { picturesIn } from "../world-file/pictures.ts";
import type { WorldSpec } from "../world-file/schema.ts";
import { nodeAt } from "../world-file/yaml.ts";
import { ruleWarnings } from "./rule-warnings.ts";

/** The warnings about a world that can be played, or the faults of one that can't. */
export function checkWorld(
  source: WorldFile,
  faultInPicture?: (file: string) => string | undefined,
): Result<readonly Problem[], readonly Problem[]> {
  return readWorldFile(source).andThen(({ file, root, spec, warnings: slips }) => {
    const faults = new Faults();
    for (const [picture, path] of picturesIn(spec)) {
      const fault = faultInPicture?.(picture);
      if (fault !== undefined) faults.add(nodeAt(root, path).at, `${quoted(picture)} ${fault}`);
    }
    if (!faults.isEmpty) return err(faults.problems(file));
    const world = buildWorld(spec, file.text);
    const warnings = new Faults();
    const now = { world, state: initial({ content: world }) };
    const possible = new Possibilities(now);
    const found = [
      ...outOfReach(spec, now, possible),
      ...idleDoors(spec, world),
      ...clashingExits(spec),
      ...ruleWarnings(world, (rule) => possible.fires(rule)),
      ...idleKinds(spec),
    ];
    for (const [place, message] of found) {
      const { at, keyAt } = nodeAt(root, place);
      // An item of a list has no key.
      warnings.add(typeof place.at(-1) === "number" ? at : keyAt, message);
    }
    const all = [...slips, ...warnings.problems(file)].sort(
      (a, b) => (a.line ?? 0) - (b.line ?? 0),
    );
    return ok(all.map((warning) => ({ ...warning, message: `warning: ${warning.message}` })));
  });
}

function* outOfReach(
  { rooms, objects, goals }: WorldSpec,
  now: Situation,
  possible: Possibilities,
): Iterable<Warning> {
  const { world } = now;
  if (!possible.canWin) {
    const hasWin = [...rooms.values(), ...(goals?.values() ?? [])].some(
      ({ ends }) => ends === "win",
    );
    const unwritten = `no room or goal has "ends: win"${world.rules.size > 0 ? ', and no rule does "win"' : ""}`;
    const cause =
      hasWin || [...world.rules.values()].some(({ effects }) => wins(effects))
        ? "every win is out of reach"
        : unwritten;
    yield [["title"], `there is no way to win: ${cause}`];
  }
  // What the player of a saved game has used up or left behind is no mistake of the author's.
  const past = new Set(world.progress && [NOWHERE, ...world.progress.known]);
  for (const name of rooms.keys()) {
    const id = idOf("room", name);
    if (possible.reaches(id) || past.has(id)) continue;
    yield [["rooms", name], `the room ${quoted(name)} is unreachable`];
  }
  for (const name of objects?.keys() ?? []) {
    const id = idOf("object", name);
    if (possible.touches(id) || (past.size > 0 && past.has(holdersOf(now, id).at(-1) ?? "")))
      continue;
    yield [["objects", name], `the object ${quoted(name)} is unreachable`];
  }
}

function* idleDoors({ doors }: WorldSpec, { rooms, rules }: World): Iterable<Warning> {
  const choices = [...rooms.values()].flatMap(choiceListsOf).flat();
  const used = new Set(choices.map(({ door }) => door));
  const effects = [...rules.values()].flatMap((rule) => rule.effects);
  const freed = new Set(
    effects.flatMap((effect) =>
      effect.type === "open" || effect.type === "unlock" ? effect.thing : [],
    ),
  );
  for (const [id, { state, key }] of doors ?? []) {
    if (!used.has(idOf("door", id))) yield [["doors", id], `no exit has the door ${quoted(id)}`];
    if (state !== "locked" || key !== undefined || freed.has(idOf("door", id))) continue;
    yield [["doors", id], `the door ${quoted(id)} is locked and has no key`];
  }
}

function* idleKinds(spec: WorldSpec): Iterable<Warning> {
  const kinds = new Kinds(spec);
  for (const kind of kinds.names()) {
    if (kinds.things(kind).length + kinds.rooms(kind).length === 0)
      yield [["kinds", kind], `nothing is of the kind ${quoted(kind)}`];
  }
}

function* clashingExits({ rooms }: WorldSpec): Iterable<Warning> {
  for (const [id, room] of rooms) {
    for (const [word, exit] of room.exits ?? []) {
      const place = ["rooms", id, "exits", word];
      const aliases = choicesIn(exit).flatMap((choice) => each(choice.aliases));
      for (const way of [word, ...aliases].map(wayOf)) {
        const name = quoted(way);
        if (shortcutFor(way)) yield [place, `the command ${name} hides the exit of that name`];
        else if (isEverydayCommand(way))
          yield [place, `the exit ${name} hides the command of that name`];
      }
    }
  }
}

/** Words such as `climb`, `back` and `sleep` are commands too, but make natural exits. */
function isEverydayCommand(way: string): boolean {
  if (DIRECTIONS.has(way)) return false;
  if (["wait", "z", ...AGAIN].includes(way)) return true;
  const verb = verbIn(way.split(" "));
  return [inventory, look, score, exits].some((each) => each === verb);
}
