import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, delimiter, dirname, join, sep } from 'node:path';
import { messageOf } from '../../shared/errors.ts';
import { productNameOf } from '../app-manifest.ts';
import { manifest, PACKAGE_ROOT } from '../own-package.ts';
import { type Origin, TARBALL } from './origin.ts';

const TEMPLATE = join(PACKAGE_ROOT, 'template');
const VENDORED = `vendor/${TARBALL}`;

/** A folder with only these is empty to its user. */
const UNSEEN = new Set(['.git', '.DS_Store', 'Thumbs.db']);

/** Vite and Vitest take a path for a URL or a glob, and npm puts the app's `node_modules/.bin` into `PATH`. */
const UNUSABLE = ['#', '?', '%', '*', '\\', delimiter];

/** The app gets the versions that Casement itself is tested with. */
const TOOLS = ['@playwright/test', '@types/node', 'electron', 'typescript', 'vitest'];

const TSCONFIG = `{
  "compilerOptions": {
    "target": "es2023",
    "module": "preserve",
    "lib": ["es2023", "dom"],
    "types": ["node"],
    "strict": true,
    "noUncheckedIndexedAccess": true,
    "verbatimModuleSyntax": true,
    "allowImportingTsExtensions": true,
    "skipLibCheck": true,
    "noEmit": true
  },
  "exclude": ["dist", "node_modules"]
}
`;

/** Writes a new app into a folder that is new or empty, and returns its name. `findOrigin` is asked only if it is. */
export function createApp(folder: string, findOrigin: () => Origin): string {
  refuseIfUnfit(folder);
  const origin = findOrigin();
  const names = namesFor(basename(folder));
  const sources = readdirSync(TEMPLATE).filter((name) => name.endsWith('.ts'));
  const title = names.productName.replaceAll(/[\\`*_[\]<>#&~]/g, String.raw`\$&`);
  const files: Record<string, string | Buffer> = {
    ...Object.fromEntries(sources.map((name) => [name, readFileSync(join(TEMPLATE, name))])),
    ...('tarball' in origin && { [VENDORED]: origin.tarball }),
    'README.md': `# ${title}\n\n${readFileSync(join(TEMPLATE, 'README.md'), 'utf8')}`,
    'package.json': packageJson(names, 'spec' in origin ? origin.spec : `file:${VENDORED}`),
    'tsconfig.json': TSCONFIG,
    '.gitignore': 'node_modules/\n.casement/\ndist/\ntest-results/\n*.actual.png\n*.diff.png\n',
  };
  try {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), content, { flag: 'wx' });
    }
  } catch (error) {
    throw new Error(`${folder} cannot be written. Name another folder. (${messageOf(error)})`, { cause: error });
  }
  return names.productName;
}

function refuseIfUnfit(folder: string): void {
  const special = UNUSABLE.find((character) => character !== sep && folder.includes(character));
  if (special)
    throw new Error(`An app's tools cannot work in a path with "${special}", as ${folder} has. Name another folder.`);
  let nearest = folder;
  while (!existsSync(nearest) && nearest !== dirname(nearest)) nearest = dirname(nearest);
  if (!statSync(nearest).isDirectory()) throw new Error(`${nearest} is a file. Name a folder that is new or empty.`);
  if (nearest !== folder) return;
  const used = readdirSync(folder).find((name) => !UNSEEN.has(name));
  if (used !== undefined) throw new Error(`${folder} already holds ${used}. Name a folder that is new or empty.`);
}

interface Names {
  /** Fit for npm, a Debian package and an executable. */
  readonly name: string;
  /** What people see. */
  readonly productName: string;
}

function namesFor(folderName: string): Names {
  const plain = folderName
    .normalize('NFKD')
    .replaceAll(/[\p{M}'’]/gu, '')
    .toLowerCase();
  const slug =
    plain
      .slice(0, 100)
      .match(/[a-z\d]+/g)
      ?.join('-') ?? '';
  // Apps with one name would replace each other when installed.
  const name = slug.length > 1 ? slug : `app-${createHash('sha256').update(folderName).digest('hex').slice(0, 6)}`;
  const shown =
    folderName
      .normalize()
      .replaceAll(/[\s\p{Cc}]+/gu, ' ')
      .trim() || name;
  return { name, productName: shown === slug ? productNameOf(slug) : shown };
}

function packageJson(names: Names, casement: string): string {
  // Only this repository's own tools need esbuild.
  const { esbuild: _, ...allowScripts } = manifest.allowScripts;
  const json = {
    ...names,
    version: '0.1.0',
    description: 'A desktop app made with Casement',
    private: true,
    type: 'module',
    scripts: {
      start: 'casement dev',
      test: 'tsc && vitest run && casement build --development && playwright test',
      package: 'casement package',
    },
    dependencies: { casement, lucide: manifest.dependencies.lucide, zod: manifest.dependencies.zod },
    devDependencies: Object.fromEntries(TOOLS.map((tool) => [tool, manifest.devDependencies[tool]])),
    engines: manifest.engines,
    // From git, Casement is built by its `prepare` script.
    allowScripts: { ...allowScripts, ...(/^(git|https?:)/.test(casement) && { [casement]: true }) },
  };
  return `${JSON.stringify(json, null, 2)}\n`;
}
