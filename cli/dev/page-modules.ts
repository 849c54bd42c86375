import { basename, join } from 'node:path';
import { mergeConfig, type Plugin, type Rolldown } from 'vite';
import type { BuildProblem, PageCode } from '../../shared/automation/dev-protocol.ts';
import { browserBuild, type Folders } from '../build-app.ts';
import { replaceWorkerFiles } from '../worker-plugin.ts';
import { assetsOf, Libraries } from './libraries.ts';
import { HOT_SUPPORT, RUNTIME_URLS } from './page-runtime.ts';
import { type StopWatching, watchBuild } from './watch.ts';

/**
 * Builds the app's side of the page, now and after every edit. Each module becomes a file that is named after its own
 * content and that of its imports. So a page that imports the new entry runs only the edited modules and those that import
 * them, and keeps the rest as they are, with no server and under the policy of a release build.
 */
export function watchPageModules(
  folders: Folders,
  built: (code: PageCode | undefined, problems: readonly BuildProblem[]) => void,
): Promise<StopWatching> {
  const libraries = new Libraries(folders);
  let code: PageCode | undefined;
  const listed: Plugin = {
    name: 'casement:list-modules',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const entry = Object.values(bundle).find((file) => file.type === 'chunk' && file.isEntry);
        code = entry && { entry: `/${entry.fileName}`, assets: [...libraries.assets, ...assetsOf(bundle)] };
      },
    },
  };
  const fileName = ({ name }: Rolldown.PreRenderedChunk): string =>
    `modules/${basename(name).replaceAll(/[^\w.-]/g, '_')}-[hash].js`;
  const config = browserBuild(folders, {
    input: join(folders.root, 'window.ts'),
    external: Object.keys(RUNTIME_URLS),
    preserveEntrySignatures: 'strict',
    // What is left of a module must not depend on what others use of it.
    treeshake: false,
    output: {
      preserveModules: true,
      entryFileNames: fileName,
      chunkFileNames: fileName,
      paths: (id) => RUNTIME_URLS[id] ?? libraries.urlOf(id),
    },
  });
  const plugins = [libraries.plugin(), workerHandles(), widgetNames(), listed];
  return watchBuild(
    folders,
    mergeConfig(config, { plugins, build: { minify: false, modulePreload: false, sourcemap: 'inline' } }),
    (problems) => built(problems.length > 0 ? undefined : code, problems),
  );
}

function workerHandles(): Plugin {
  return replaceWorkerFiles(
    (id) => `
      import url from ${JSON.stringify(`${id}?worker&url`)};
      import { hotWorker } from '${HOT_SUPPORT}';
      export default hotWorker(url);`,
  );
}

/** A widget is known by its identity, which an edit changes. Its file and its variable stay the same. */
function widgetNames(): Plugin {
  return {
    name: 'casement:widget-names',
    transform: {
      filter: { id: { include: /\.[jt]sx?$/, exclude: /\/node_modules\// }, code: /\blayout\b/ },
      handler(code, id) {
        const calls = this.parse(code)
          .body.map((node) => (node.type === 'ExportNamedDeclaration' ? node.declaration : node))
          .flatMap((node) => (node?.type === 'VariableDeclaration' ? node.declarations : []))
          .flatMap(({ id: variable }) => (variable.type === 'Identifier' ? [variable.name] : []))
          .map((name) => `__nameWidget(${JSON.stringify(`${id}#${name}`)}, ${name});`);
        // Adding to the end moves nothing, so the source map holds.
        return {
          code: [code, `import { nameWidget as __nameWidget } from '${HOT_SUPPORT}';`, ...calls].join('\n'),
          map: null,
        };
      },
    },
  };
}
