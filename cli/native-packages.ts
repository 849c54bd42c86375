import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { basename, isAbsolute, join } from 'node:path';
import type { Plugin } from 'vite';

interface Manifest {
  readonly dependencies?: object;
  readonly optionalDependencies?: object;
}

const PACKAGE_NAME = /^(@[\w.-]+\/)?\w[\w.-]*(?=\/|$)/;

/** A package with a native module finds it by path, so it cannot be bundled. It is copied into `modules` instead. */
export function nativePackages(modules: string): Plugin {
  const verdicts = new Map<string, boolean>();
  const native = new Map<string, string>();
  return {
    name: 'casement:native-packages',
    enforce: 'pre',
    resolveId(id, importer) {
      const name = PACKAGE_NAME.exec(id)?.[0];
      const folder = name && name !== 'electron' && importer && isAbsolute(importer) && findPackage(name, importer);
      if (!name || !folder) return undefined;
      if (!verdicts.has(folder)) verdicts.set(folder, isNative(folder));
      if (!verdicts.get(folder)) return undefined;
      native.set(name, folder);
      return { id, external: true };
    },
    async writeBundle() {
      for (const [name, folder] of native) await copyPackage(folder, join(modules, name), new Map([[name, folder]]));
    },
  };
}

function findPackage(name: string, importer: string): string | undefined {
  const folders = createRequire(importer).resolve.paths(name) ?? [];
  const found = folders.map((folder) => join(folder, name)).find((each) => existsSync(join(each, 'package.json')));
  return found && realpathSync(found);
}

/** The folders, by name, of the dependencies that are installed. */
function installed(folder: string, kinds: readonly (keyof Manifest)[]): (readonly [string, string])[] {
  const file = join(folder, 'package.json');
  const manifest = JSON.parse(readFileSync(file, 'utf8')) as Manifest;
  return kinds
    .flatMap((kind) => Object.keys(manifest[kind] ?? {}))
    .flatMap((name) => {
      const found = findPackage(name, file);
      return found ? [[name, found] as const] : [];
    });
}

/** Many packages keep their binaries in one optional dependency for each platform. */
function isNative(folder: string): boolean {
  return [folder, ...installed(folder, ['optionalDependencies']).map(([, each]) => each)].some((each) =>
    readdirSync(each, { recursive: true, encoding: 'utf8' }).some((file) => file.endsWith('.node')),
  );
}

/** Each dependency goes inside its dependant, unless Node would already find that very one in `visible`. */
async function copyPackage(from: string, to: string, visible: ReadonlyMap<string, string>): Promise<void> {
  await cp(from, to, { recursive: true, dereference: true, filter: (path) => basename(path) !== 'node_modules' });
  const needed = installed(from, ['dependencies', 'optionalDependencies']).filter(
    ([name, folder]) => visible.get(name) !== folder,
  );
  const below = new Map([...visible, ...needed]);
  for (const [name, folder] of needed) await copyPackage(folder, join(to, 'node_modules', name), below);
}
