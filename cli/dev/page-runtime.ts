import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { writeFileSync } from 'atomically';
import { build, mergeConfig } from 'vite';
import { CODE_META, type PageCode } from '../../shared/automation/dev-protocol.ts';
import { BUNDLE } from '../../shared/bundle.ts';
import { type Folders, pageBuild } from '../build-app.ts';
import { ownFile } from '../own-file.ts';

/** What the code that is added to an app's modules imports. */
export const HOT_SUPPORT = 'casement/hot';

const MODULES: Readonly<Record<string, string>> = {
  casement: '../renderer/hosts/automation/hot-index.ts',
  'casement/app': '../shared/index.ts',
  [HOT_SUPPORT]: '../renderer/hosts/automation/hot-support.ts',
};

const nameOf = (specifier: string): string => specifier.replace('/', '-');

/** Where another build's code imports Casement from, by specifier. */
export const RUNTIME_URLS: Readonly<Record<string, string>> = Object.fromEntries(
  Object.keys(MODULES).map((specifier) => [specifier, `/${nameOf(specifier)}.js`]),
);

/**
 * Bundles Casement's side of the page. That is done once, so its classes and its state outlast every edit. Gives a
 * function that has pages which load from then on start with some code of the app's.
 */
export async function buildPageRuntime(folders: Folders): Promise<(code: PageCode) => void> {
  const scripts = ['../renderer/automation/install.ts', '../renderer/hosts/automation/hot-page.ts'].map(ownFile);
  const entries = Object.fromEntries(Object.entries(MODULES).map(([name, path]) => [nameOf(name), ownFile(path)]));
  const page = pageBuild({ ...folders, scripts, entries, base: '/', head: [] });
  await build(
    mergeConfig(page, {
      build: {
        minify: false,
        chunkSizeWarningLimit: Infinity,
        rolldownOptions: { output: { entryFileNames: '[name].js' } },
      },
    }),
  );
  const file = join(folders.outDir, BUNDLE.page);
  const html = await readFile(file, 'utf8');
  return (code) => {
    const meta = `<meta name="${CODE_META}" content="${encodeURIComponent(JSON.stringify(code))}">`;
    writeFileSync(
      file,
      html.replace('<body>', () => `${meta}\n<body>`),
      { fsync: false },
    );
  };
}
