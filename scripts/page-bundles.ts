/**
 * An import that ends in `?bundle` gives a function for the text of that script or style sheet,
 * bundled for a browser. These plugins do it for the program, the benchmarks and Vitest.
 */
import { basename, resolve } from "node:path";
import { type BuildResult, build, type Plugin } from "esbuild";
import { rawText } from "./raw-text.ts";

const SUFFIX = "?bundle";

export type PageBundle = BuildResult<{ write: false; metafile: true }>;

function bundleForBrowser(entry: string): Promise<PageBundle> {
  return build({
    entryPoints: [entry],
    outdir: "dist",
    bundle: true,
    format: "iife",
    platform: "browser",
    target: ["chrome111", "firefox115", "safari16.4"],
    minify: true,
    plugins: [rawText],
    logLevel: "warning",
    write: false,
    metafile: true,
  });
}

async function inlineModule(entry: string): Promise<string> {
  const [file] = (await bundleForBrowser(entry)).outputFiles;
  return `export default () => ${JSON.stringify(file?.text)};`;
}

function pluginOf(moduleFor: (entry: string) => Promise<string>): Plugin {
  return {
    name: "page-bundles",
    setup({ onLoad }) {
      onLoad({ filter: /\.(ts|css)$/ }, async ({ path, suffix }) =>
        suffix === SUFFIX ? { contents: await moduleFor(path), loader: "js" } : undefined,
      );
    },
  };
}

export const inlinePageBundles: Plugin = pluginOf(inlineModule);

/**
 * Every start reads the whole program, so each bundle is a file beside it that is read when asked
 * for. The file is named after its entry point, and it is for `keep` to write it.
 */
export function pageBundlesBeside(keep: (bundle: PageBundle) => void): Plugin {
  return pluginOf(async (entry) => {
    const bundle = await bundleForBrowser(entry);
    keep(bundle);
    const name = JSON.stringify(basename(bundle.outputFiles[0]?.path ?? entry));
    return `import { readFileSync } from "node:fs";
      import { join } from "node:path";
      export default () => readFileSync(join(__filename, "..", ${name}), "utf8");`;
  });
}

/** Vite would take a module whose name has `.css` in it for a style sheet, so the name is encoded. */
const VIRTUAL = "\0page-bundle:";

export const vitestPageBundles = {
  name: "page-bundles",
  enforce: "pre" as const,
  resolveId(source: string, importer = ""): string | undefined {
    if (!source.endsWith(SUFFIX)) return undefined;
    const entry = resolve(importer, "..", source.slice(0, -SUFFIX.length));
    return VIRTUAL + Buffer.from(entry).toString("hex");
  },
  load(id: string): Promise<string> | undefined {
    if (!id.startsWith(VIRTUAL)) return undefined;
    return inlineModule(Buffer.from(id.slice(VIRTUAL.length), "hex").toString());
  },
};
