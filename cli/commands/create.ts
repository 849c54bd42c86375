import { relative, resolve } from 'node:path';
import { type Command, UsageError } from '../command.ts';

export const create: Command = {
  summary: 'Write a new app, with two windows and its tests',
  argument: '<folder>',
  details: `The folder must be new or empty, and the app is named after it.
The app depends on this same Casement: by its version, by its URL, or as a tarball in the app's vendor folder.`,
  async run(argument) {
    if (!argument) throw new UsageError('Name a folder for the app, as in "casement create my-app".');
    const folder = resolve(argument);
    const [{ createApp }, { ownOrigin }] = await Promise.all([
      import('../create/create-app.ts'),
      import('../create/origin.ts'),
    ]);
    const productName = createApp(folder, ownOrigin);
    const path = relative(process.cwd(), folder);
    const steps = [...(path ? [`cd ${shellWord(path)}`] : []), 'npm install', 'npm start'];
    console.log(`Created ${productName} in ${folder}. Now run:\n\n  ${steps.join('\n  ')}`);
  },
};

/** A path as it can be pasted into a shell. */
function shellWord(path: string): string {
  if (process.platform === 'win32') return /^[\w.\\:-]+$/.test(path) ? path : `"${path}"`;
  const word = path.replace(/^-/, './-');
  return /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;
}
