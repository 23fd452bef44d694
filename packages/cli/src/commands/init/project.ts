/** The files of a new project. Its game or world is one of the package's examples. */
import { randomUUID } from "node:crypto";
import manifest from "../../../../../package.json" with { type: "json" };
import { ownFiles, type Tarball } from "./own-package.ts";

export type ProjectKind = "game" | "world";

interface Starter {
  readonly example: string;
  readonly scripts: Readonly<Record<string, string>>;
  readonly tools: Readonly<Record<string, string>>;
  readonly more: Readonly<Record<string, string>>;
  /** The file to edit first, and the manual's page about it. */
  readonly guide: readonly [file: string, page: string];
}

const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

const { typescript, vite, vitest } = manifest.devDependencies;

const STARTERS: Readonly<Record<ProjectKind, Starter>> = {
  game: {
    example: "higher-lower",
    scripts: {
      start: "ludolog --plugin ./game.ts play higher-lower",
      test: "tsc && vitest run",
      fuzz: "ludolog --plugin ./game.ts fuzz higher-lower",
      update: "ludolog --plugin ./game.ts verify tests --update",
    },
    tools: { typescript, vite, vitest },
    more: {
      "tsconfig.json": json({
        compilerOptions: {
          strict: true,
          target: "es2023",
          module: "nodenext",
          types: ["vite/client"],
          noEmit: true,
          allowImportingTsExtensions: true,
          skipLibCheck: true,
        },
      }),
    },
    guide: ["game.ts", "writing-a-game.md"],
  },
  world: {
    example: "lighthouse",
    scripts: {
      start: "ludolog play adventure -f world.yaml --watch",
      test: "ludolog world check world.yaml && ludolog world solve world.yaml && ludolog world test world.yaml && ludolog verify tests",
      update: "ludolog verify tests --update",
    },
    tools: {},
    more: {},
    guide: ["world.yaml", "making-a-world.md"],
  },
};

const WORKFLOW = `name: Test
on: [push, pull_request]
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - run: npm install
      - run: npm test
`;

const YARN_SETTINGS = `# TypeScript and the manual need real files, which Yarn's Plug'n'Play doesn't give.
nodeLinker: node-modules
`;

function readme(title: string, [file, page]: Starter["guide"]): string {
  return `# ${title}

\`\`\`sh
npm install
npm start        # play
npm test
npm run update   # accept new wording in the transcripts under tests/
\`\`\`

Start with \`${file}\`. The manual's page for it is \`node_modules/ludolog/docs/${page}\`.

Commit \`vendor/\`: it has the copy of Ludolog that this project installs. To move to a newer Ludolog,
run that one's \`ludolog init upgrade FOLDER\` on this folder, and then \`npm install\`.
`;
}

export function projectFiles(
  kind: ProjectKind,
  folderName: string,
  tarball: Tarball,
): Map<string, string | Buffer> {
  const { example, scripts, tools, more, guide } = STARTERS[kind];
  const name =
    folderName
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join("-") ?? kind;
  const project = {
    // npm won't install a package into one of the same name.
    name: name === manifest.name ? kind : name,
    private: true,
    type: "module",
    scripts,
    dependencies: { ludolog: `file:${tarball.path}` },
    devDependencies: tools,
  };
  const files = new Map<string, string | Buffer>([
    ["package.json", json(project)],
    ["README.md", readme(project.name, guide)],
    [".gitignore", "node_modules\n.yarn/install-state.gz\n"],
    [".yarnrc.yml", YARN_SETTINGS],
    [".github/workflows/test.yml", WORKFLOW],
    ...Object.entries(more),
    ...ownFiles(`examples/${example}`),
    [tarball.path, tarball.bytes],
  ]);
  const world = files.get("world.yaml")?.toString();
  const id = `id: ${randomUUID().toUpperCase()}`;
  return world ? files.set("world.yaml", world.replace(/^title: .*/m, `$&\n${id}`)) : files;
}
