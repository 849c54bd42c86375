import { createHash } from 'node:crypto';
import { basename, isAbsolute, join, relative } from 'node:path';
import { build, type InlineConfig, mergeConfig, normalizePath, type Plugin } from 'vite';
import { nativePackages } from './native-packages.ts';
import { ownFile } from './own-file.ts';

const UTILITY_FILE = /\.utility\.[jt]s$/;
const FOLDER = 'utilities';
const KEYTAR_UTILITY = ownFile('../main/services/keytar.utility.ts');

/**
 * In main, a `*.utility.ts` module becomes a handle that starts the real one as a utility process. The real one is
 * built beside main, with the configuration that `nodeScript` gives for an entry and the name of its output.
 */
export function utilityHandles(nodeScript: (input: string, name: string) => InlineConfig): Plugin {
  let root = '';
  let outDir = '';
  return {
    name: 'casement:utilities',
    enforce: 'pre',
    configResolved(config) {
      root = config.root;
      outDir = config.build.outDir;
    },
    load: {
      filter: { id: UTILITY_FILE },
      async handler(id) {
        // Installed, Casement's own utility is JavaScript. Another package's file of such a name is an ordinary module.
        if (id.endsWith('.js') && id !== KEYTAR_UTILITY) return undefined;
        const name = basename(id).replace(UTILITY_FILE, '');
        const hash = createHash('sha256').update(normalizePath(relative(root, id)));
        const script = `${FOLDER}/${name}-${hash.digest('hex').slice(0, 8)}.cjs`;
        // Keytar's loader is bundled, and `keytarBinary` adds the one binary only to an app that needs it.
        const native = id === KEYTAR_UTILITY ? [] : [nativePackages(join(outDir, 'node_modules'))];
        // If main's build is being watched, the utility's files count as its own.
        const watched: Plugin = {
          name: 'casement:watched',
          load: (file) => (isAbsolute(file) ? this.addWatchFile(file) : undefined),
        };
        await build(
          mergeConfig(nodeScript(ENTRY, script), {
            plugins: [utilityEntry(id), watched, ...native],
            build: { rolldownOptions: { output: { chunkFileNames: `${FOLDER}/[name]-[hash].cjs` } } },
          }),
        );
        return `
          import { connectUtility } from ${bridgeFile('utility-process.ts')};
          export default connectUtility(${JSON.stringify(name)}, ${JSON.stringify(script)});`;
      },
    },
  };
}

const ENTRY = 'casement:utility';

function utilityEntry(file: string): Plugin {
  const code = `
    import { serveUtility } from ${bridgeFile('serve-utility.ts')};
    serveUtility(() => import(${JSON.stringify(file)}));`;
  return {
    name: ENTRY,
    enforce: 'pre',
    resolveId: (id) => (id === ENTRY ? `\0${id}` : undefined),
    load: (id) => (id === `\0${ENTRY}` ? code : undefined),
  };
}

function bridgeFile(name: string): string {
  return JSON.stringify(ownFile(`../main/bridge/${name}`));
}
