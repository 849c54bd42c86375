import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Alias } from 'vite';
import { IS_CHECKOUT, ownFile } from './own-file.ts';

/** Where the package keeps the JavaScript and declarations that mirror the checkout's folders. */
export const LIBRARY = 'dist/lib';

/** The folder of Casement's `package.json`. */
export const PACKAGE_ROOT = ownFile(IS_CHECKOUT ? '../' : '../../../');

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly files: readonly string[];
  readonly exports: Readonly<Record<string, string>>;
  readonly engines: Readonly<Record<string, string>>;
  readonly dependencies: Readonly<Record<string, string>>;
  readonly devDependencies: Readonly<Record<string, string>>;
  readonly allowScripts: Readonly<Record<string, boolean>>;
}

/** Casement's `package.json`. It is read and not imported, because the compiler would copy an imported file. */
export const manifest = JSON.parse(readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8')) as Manifest;

/**
 * Points the bundler's `casement` imports at this copy, which also supplies the preload script and the automation. In a
 * checkout that is the source, so nothing has to be built first.
 */
export const OWN_ENTRY_POINTS: readonly Alias[] = Object.entries(manifest.exports).map(([subpath, target]) => ({
  find: new RegExp(`^${manifest.name}${subpath.slice(1)}$`),
  // The replacement is a pattern, in which `$` has a meaning.
  replacement: ownFile(target.replace(`./${LIBRARY}/`, '../').replace(/\.js$/, '.ts')).replaceAll('$', '$$$$'),
}));
