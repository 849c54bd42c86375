import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';

/** `.ts` in a checkout, and `.js` in the installed package, whose folders mirror the checkout's. */
const EXTENSION = extname(fileURLToPath(import.meta.url));

/** Whether this is the source in a checkout, and not the built package. */
export const IS_CHECKOUT = EXTENSION === '.ts';

/**
 * The absolute path of one of Casement's own files, given its source's path from `cli/`. It has forward slashes, as the
 * bundler's ids do. The compiler rewrites only imports, so every other reference to a module must come through here.
 */
export function ownFile(path: string): string {
  const file = fileURLToPath(new URL(path.replace(/\.ts$/, EXTENSION), import.meta.url));
  return process.platform === 'win32' ? file.replaceAll('\\', '/') : file;
}
