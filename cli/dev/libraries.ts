import { readFile } from 'node:fs/promises';
import { build, mergeConfig, parseSync, type Plugin, type Rolldown } from 'vite';
import { browserBuild, type Folders } from '../build-app.ts';
import { RUNTIME_URLS } from './page-runtime.ts';
import { keepUnchanged } from './watch.ts';

const PREFIX = 'library:';
const INSTALLED_SCRIPT = /\/node_modules\/.*\.m?js$/;

/** Bundles the packages that a page imports apart from the app's own code, and again only when it imports another. */
export class Libraries {
  readonly #folders: Folders;
  /** Whether each file is an ES module. The names that a CommonJS one exports are known only to a build that has it. */
  readonly #verdicts = new Map<string, boolean>();
  #urls = new Map<string, string>();
  /** The URLs of their style sheets and the like. */
  assets: readonly string[] = [];

  constructor(folders: Folders) {
    this.#folders = folders;
  }

  /** Leaves them out of the app's build. That must also take `urlOf` as its `output.paths`. */
  plugin(): Plugin {
    const isLibrary = (file: string): Promise<boolean> => this.#isLibrary(file);
    const provide = (): Promise<void> => this.#provide();
    return {
      name: 'casement:libraries',
      enforce: 'pre',
      resolveId: {
        filter: { id: /^[@\w][^:]*$/ },
        async handler(id, importer, options) {
          const found = await this.resolve(id, importer, options);
          const isTaken = found && options.kind !== 'require-call' && (await isLibrary(found.id));
          return isTaken ? { id: PREFIX + found.id, external: true } : found;
        },
      },
      renderStart: provide,
    };
  }

  urlOf(id: string): string {
    return this.#urls.get(id) ?? id;
  }

  async #isLibrary(file: string): Promise<boolean> {
    if (!INSTALLED_SCRIPT.test(file)) return false;
    const verdict = this.#verdicts.get(file) ?? parseSync(file, await readFile(file, 'utf8')).module.hasModuleSyntax;
    this.#verdicts.set(file, verdict);
    return verdict;
  }

  /** They are bundled together, so that a package which several use is there once. */
  async #provide(): Promise<void> {
    const files = [...this.#verdicts].flatMap(([file, isModule]) => (isModule ? [file] : [])).sort();
    if (files.length === this.#urls.size) return;
    const urls = new Map<string, string>();
    const listed: Plugin = {
      name: 'casement:list-libraries',
      generateBundle: {
        order: 'post',
        handler: (_, bundle) => {
          for (const file of Object.values(bundle))
            if (file.type === 'chunk' && file.isEntry) urls.set(PREFIX + file.facadeModuleId, `/${file.fileName}`);
          this.assets = assetsOf(bundle);
        },
      },
    };
    const config = browserBuild(this.#folders, {
      input: files,
      preserveEntrySignatures: 'allow-extension',
      external: Object.keys(RUNTIME_URLS),
      output: { paths: RUNTIME_URLS },
    });
    await build(
      mergeConfig(config, { plugins: [listed, keepUnchanged()], logLevel: 'silent', build: { minify: false } }),
    ).catch((error: unknown) => {
      // The next build finds again those that are still imported.
      for (const file of files) if (!this.#urls.has(PREFIX + file)) this.#verdicts.delete(file);
      throw error;
    });
    this.#urls = urls;
  }
}

/** The URLs of a bundle's files that are no modules. */
export function assetsOf(bundle: Rolldown.OutputBundle): string[] {
  return Object.values(bundle).flatMap(({ type, fileName }) => (type === 'asset' ? [`/${fileName}`] : []));
}
