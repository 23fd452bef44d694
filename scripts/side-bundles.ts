/** What only one command needs is a file beside the program, so that no other start reads it. */
import type { BuildOptions, Plugin } from "esbuild";

const SIDES = [
  {
    file: "drawing.cjs",
    source: "packages/web/src/report/index.ts",
    filter: /^@ludolog\/web\/report$/,
  },
  {
    file: "tagger.cjs",
    source: "packages/cli/src/commands/world/noun-tagger.ts",
    filter: /^\.\/noun-tagger\.ts$/,
  },
];

export const sideBundles: readonly BuildOptions[] = SIDES.map(({ file, source }) => ({
  entryPoints: [source],
  outfile: `dist/${file}`,
  // It holds Graphviz, under a licence of its own, so it is installed beside us.
  external: ["@viz-js/viz"],
}));

/** Makes the program's import of each a `require` of its file. */
export const sidesBeside: Plugin = {
  name: "sides-beside",
  setup({ onResolve }) {
    for (const { file, filter } of SIDES)
      onResolve({ filter }, () => ({ path: `./${file}`, external: true }));
  },
};
