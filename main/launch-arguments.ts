import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/**
 * The files named on a command line, as absolute paths. Switches are skipped, and everything after `--` is a file.
 * Under `electron <app>`, the first plain argument is the app itself.
 */
export function filesInArguments(argv: readonly string[], isDefaultApp: boolean, cwd: string): string[] {
  const end = argv.includes('--') ? argv.indexOf('--') : argv.length;
  const plain = argv.slice(1, end).filter((argument, index) => !argument.startsWith('-') && argv[index] !== '-r');
  return [...plain, ...argv.slice(end + 1)]
    .slice(isDefaultApp ? 1 : 0)
    .filter((argument) => argument !== '')
    .map((argument) => (argument.startsWith('file:///') ? fileURLToPath(argument) : resolve(cwd, argument)));
}
