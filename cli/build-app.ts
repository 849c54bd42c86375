import { existsSync } from 'node:fs';
import { cp, mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type InlineConfig, normalizePath, type Plugin, type Rolldown } from 'vite';
import { CHANNEL_POINTER } from '../shared/automation/protocol.ts';
import { BUNDLE } from '../shared/bundle.ts';
import { keytarBinary } from './keytar-plugin.ts';
import { lineBreakerOnDemand } from './line-breaker-plugin.ts';
import { ownFile } from './own-file.ts';
import { OWN_ENTRY_POINTS } from './own-package.ts';
import { utilityHandles } from './utility-plugin.ts';
import { workerEntries, workerHandles } from './worker-plugin.ts';

export interface AppBuild {
  /** The folder with the app's `main.ts` and `window.ts`. */
  readonly root: string;
  /** Emptied, and then filled with an app that `electron <outDir>` runs. */
  readonly outDir: string;
  /** The fields of the built `package.json`. */
  readonly manifest: { readonly name: string; readonly productName: string; readonly version: string };
  /** Adds the inspector, and the channel through which tests and agents drive the app. A release build has neither. */
  readonly development?: boolean;
}

/** The oldest Electron that Casement runs on is 33. */
const TARGETS = { page: 'chrome130', node: 'node20' };

const BUNDLER: Rolldown.RolldownOptions = {
  // On a busy machine it would blame its plugins for the time.
  checks: { bundlerTimings: false },
  // Without this it reads all 2,000 of Lucide's icons to bundle a few.
  experimental: { lazyBarrel: true },
};

const SHARED: InlineConfig = {
  configFile: false,
  envDir: false,
  publicDir: false,
  logLevel: 'warn',
  resolve: { alias: OWN_ENTRY_POINTS },
};

const ENTRY = 'casement:entry';

/** The first frame waits for these, so they are fetched beside the script and not after it. */
const FIRST_FONTS = /\binter-(?:latin|extra)-wght-normal\b/;

/** Bundles an app's three parts. The app writes no HTML and no preload script: Casement supplies both. */
export async function buildApp({ root, outDir, manifest, development }: AppBuild): Promise<void> {
  await mkdir(outDir, { recursive: true });
  // The last development build may still be running, and its pointer is the only way to it.
  const stale = (await readdir(outDir)).filter((name) => !development || name !== CHANNEL_POINTER);
  await Promise.all(stale.map((name) => rm(join(outDir, name), { recursive: true, force: true })));
  const automation = (folder: string): string[] => (development ? [ownFile(`../${folder}/automation/install.ts`)] : []);
  const scripts = [...automation('renderer'), join(root, 'window.ts')];
  const page = pageBuild({ root, outDir: join(outDir, BUNDLE.pages), scripts, base: '/', head: [] });
  await Promise.all([
    build(mainBuild({ root, outDir }, automation('main'))),
    buildShell({ root, outDir, manifest }, []),
    build(page),
    existsSync(join(root, BUNDLE.web)) &&
      cp(join(root, BUNDLE.web), join(outDir, BUNDLE.web), { recursive: true, dereference: true }),
  ]);
}

/** An app's folder, and where a part of it is built. */
export type Folders = Pick<AppBuild, 'root' | 'outDir'>;

/** How to bundle the app's `main.ts`, after these scripts. */
export function mainBuild(folders: Folders, scripts: readonly string[]): InlineConfig {
  return {
    ...nodeScript(folders, ENTRY, BUNDLE.main),
    plugins: [
      entry([...scripts, join(folders.root, 'main.ts')]),
      keytarBinary(),
      utilityHandles((input, name) => nodeScript(folders, input, name)),
    ],
  };
}

/** Writes the parts that hold none of the app's code: its manifest, and the preload scripts, with these in the page's. */
export async function buildShell({ manifest, ...folders }: AppBuild, scripts: readonly string[]): Promise<void> {
  await Promise.all([
    build({
      ...nodeScript(folders, ENTRY, BUNDLE.preload),
      plugins: [entry([ownFile('../preload/index.ts'), ...scripts])],
    }),
    build(nodeScript(folders, ownFile('../preload/web-view.ts'), BUNDLE.webViewPreload)),
    writeFile(join(folders.outDir, 'package.json'), `${JSON.stringify({ ...manifest, main: BUNDLE.main }, null, 2)}\n`),
  ]);
}

function nodeScript({ root, outDir }: Folders, input: string, name: string): InlineConfig {
  return {
    ...SHARED,
    root,
    ssr: { noExternal: true },
    build: {
      ssr: true,
      outDir,
      emptyOutDir: false,
      target: TARGETS.node,
      rolldownOptions: {
        input,
        ...BUNDLER,
        external: ['electron'],
        output: { format: 'cjs', entryFileNames: name, chunkFileNames: 'chunks/[name]-[hash].cjs' },
      },
    },
  };
}

interface PageBuild extends Folders {
  /** Run in this order. */
  readonly scripts: readonly string[];
  /** What the page's URLs start with. */
  readonly base: '/' | './';
  /** Lines of HTML that come before the styles and the script. */
  readonly head: readonly string[];
  /** Modules that code from another build can import, each from a file that is named after its key. */
  readonly entries?: Readonly<Record<string, string>>;
}

/** How to bundle a page, with its fonts, styles and workers. */
export function pageBuild({ root, outDir, scripts, base, head, entries }: PageBuild): InlineConfig {
  const modules = [
    fileURLToPath(import.meta.resolve('@fontsource-variable/inter/wght.css')),
    fileURLToPath(import.meta.resolve('@fontsource-variable/inter/wght-italic.css')),
    ownFile('../renderer/shadow/shadow.css'),
    ...scripts,
  ];
  return {
    ...browserBuild(
      { root, outDir },
      {
        input: { page: ENTRY, ...entries },
        // One character beyond Latin-1 would have the browser keep the whole script at two bytes each.
        output: { charset: 'ascii' },
        ...(entries && { preserveEntrySignatures: 'allow-extension' }),
      },
    ),
    base,
    plugins: [entry(modules), pageHtml(base, head), workerHandles(), lineBreakerOnDemand()],
  };
}

/** What all bundles for a page have in common. */
export function browserBuild({ root, outDir }: Folders, options: Rolldown.RolldownOptions): InlineConfig {
  return {
    ...SHARED,
    root,
    worker: { format: 'es', plugins: () => [workerEntries()] },
    build: {
      outDir,
      emptyOutDir: false,
      target: TARGETS.page,
      assetsInlineLimit: 0,
      cssCodeSplit: false,
      modulePreload: { polyfill: false },
      reportCompressedSize: false,
      // The runtime with every widget is past the bundler's own limit.
      chunkSizeWarningLimit: 1000,
      rolldownOptions: { ...options, ...BUNDLER },
    },
  };
}

/** An entry that runs these files in order. */
function entry(files: readonly string[]): Plugin {
  const modules = files.map(normalizePath);
  return {
    name: ENTRY,
    enforce: 'pre',
    // These are imported only for their effects, which a `sideEffects: false` in a package.json would otherwise drop.
    resolveId: {
      // A filter spares the bundler a call for each import of the whole build. The files' paths are absolute.
      filter: { id: [new RegExp(`^${ENTRY}$`), /^(\w:)?\//] },
      handler: (id) => (id === ENTRY ? `\0${id}` : modules.includes(id) ? { id, moduleSideEffects: true } : undefined),
    },
    load: {
      filter: { id: new RegExp(`${ENTRY}$`) },
      handler: () => modules.map((path) => `import ${JSON.stringify(path)};`).join('\n'),
    },
  };
}

/** The HTML that loads the page's script and styles. */
function pageHtml(base: string, head: readonly string[]): Plugin {
  return {
    name: 'casement:page',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const files = Object.values(bundle);
        const styles = files.filter(({ fileName }) => fileName.endsWith('.css'));
        const fonts = files.filter(({ fileName }) => FIRST_FONTS.test(fileName));
        const scripts = files.filter((file) => file.type === 'chunk' && file.isEntry && file.name === 'page');
        const source = [
          '<!doctype html><html lang="en"><meta charset="utf-8">',
          ...head,
          ...fonts.map(({ fileName }) => `<link rel="preload" as="font" crossorigin href="${base}${fileName}">`),
          ...styles.map(({ fileName }) => `<link rel="stylesheet" href="${base}${fileName}">`),
          ...scripts.map(({ fileName }) => `<script type="module" src="${base}${fileName}"></script>`),
          '<body></body></html>',
        ].join('\n');
        this.emitFile({ type: 'asset', fileName: BUNDLE.page, source });
      },
    },
  };
}
