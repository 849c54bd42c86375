import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Something that the system asks the app to open. */
export type LaunchItem = { readonly file: string } | { readonly link: string };

/**
 * The files, as absolute paths, and the links of the app's own schemes on a command line. Switches are skipped, and
 * everything after `--` counts. Under `electron <app>`, the first plain argument is the app itself.
 */
export function launchItems(
  argv: readonly string[],
  isDefaultApp: boolean,
  cwd: string,
  schemes: readonly string[],
): LaunchItem[] {
  const end = argv.includes('--') ? argv.indexOf('--') : argv.length;
  const plain = argv.slice(1, end).filter((argument, index) => !argument.startsWith('-') && argv[index] !== '-r');
  const isLink = (argument: string): boolean =>
    schemes.some((scheme) => argument.toLowerCase().startsWith(`${scheme.toLowerCase()}:`));
  return [...plain, ...argv.slice(end + 1)]
    .slice(isDefaultApp ? 1 : 0)
    .filter((argument) => argument !== '')
    .map((argument) => (isLink(argument) ? { link: argument } : { file: pathOf(argument, cwd) }));
}

function pathOf(argument: string, cwd: string): string {
  try {
    return fileURLToPath(argument);
  } catch {
    return resolve(cwd, argument);
  }
}
