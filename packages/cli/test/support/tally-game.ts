import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { repository } from "./sandbox.ts";

const library = pathToFileURL(join(repository, "dist/plugin.js")).href;

/** A plugin in which `go` adds a record. `decide` and `request` are statements to plant in those. */
export const tallyGame = ({ decide = "", request = "", members = "" } = {}) => `
import { defineRecords, event, oneOf, Schema, wholeNumber } from "${library}";

export default {
  about: { name: "tally", title: "Tally", summary: "", rules: 1, help: [] },
  events: Schema.Union(event("Asked", {}), event("Done", {}), event("Rolled", { n: Schema.Number })),
  initial: () => ({ asking: false, total: 0 }),
  decide(line, state, { options }) {
    ${decide};
    if (/^\\d$/.test(line)) return [{ type: "Rolled", n: Number(line) }];
    return line === "go" ? [{ type: "Asked" }] : [];
  },
  evolve: ({ total }, { type, n = 0 }) => ({ asking: type === "Asked", total: total + n }),
  view: () => [],
  prompt: () => ["go?"],
  suggest: () => ["go", "1", "2", "spin", "roll"],
  records: defineRecords({
    entry: Schema.Struct({ n: Schema.Int }),
    outcome: Schema.Struct({}),
    request: ({ asking }) =>
      asking ? ({ entries, today }) => { ${request}; return { outcome: {}, append: [{ n: 1 }] }; } : undefined,
    decide: () => [{ type: "Done" }],
    stats: (entries) => [JSON.stringify(entries)],
  }),
  ${members}
};`;

export const TALLY = "--plugin tally.mjs";
