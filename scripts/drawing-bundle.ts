/** The report's page and the map are a file of their own, so that no other start reads them. */
import type { BuildOptions, Plugin } from "esbuild";

const FILE = "drawing.cjs";

export const drawingBundle: BuildOptions = {
  entryPoints: ["packages/web/src/report/index.ts"],
  outfile: `dist/${FILE}`,
  // It holds Graphviz, under a licence of its own, so it is installed beside us.
  external: ["@viz-js/viz"],
};

/** Makes the program's import of them a `require` of that file. */
export const drawingBeside: Plugin = {
  name: "drawing-beside",
  setup({ onResolve }) {
    onResolve({ filter: /^@ludolog\/web\/report$/ }, () => ({ path: `./${FILE}`, external: true }));
  },
};
