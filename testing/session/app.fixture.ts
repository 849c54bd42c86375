import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

export const API_KEY = `sk-${'a1B2'.repeat(8)}`;

export const WINDOW = `
import { button, column, defineProgram, every, runScenes, task, text, textField } from 'casement';
import { defineApp } from 'casement/app';

console.log('loading');
process.stdout.write('half a line');
setInterval(() => {}, 1000);

const form = defineProgram({
  init: () => [{ note: '', password: '', ticks: 0 }],
  update(model, msg) {
    console.log('update');
    if (msg === 'throw') throw new Error('Broken by ' + model.note);
    if (msg === 'stray') void Promise.reject(new Error('stray'));
    if (msg === 'hang') return [model, task('hang', () => new Promise(() => {}))];
    return [msg === 'tick' ? { ...model, ticks: model.ticks + 1 } : typeof msg === 'string' ? model : { ...model, ...msg }];
  },
  subscriptions: () => [every('tick', 1000, () => 'tick')],
  title: ({ note }) => 'Form ' + note,
  view: ({ note, password, ticks }) =>
    column({}, [
      text({ id: 'version' }, 'first'),
      text({ id: 'ticks' }, String(ticks)),
      textField({ id: 'note', label: 'Note', value: note, onChange: (note) => ({ note }) }),
      textField({ id: 'password', label: 'Password', password: true, value: password, onChange: (password) => ({ password }) }),
      text({ id: 'matches' }, String(password === 'hunter2-horse')),
      button({ label: 'Nameless', onPress: { note: 'pressed' } }),
      button({ id: 'off', label: 'Off', disabled: true, onPress: 'none' }),
      ...['hang', 'throw', 'stray'].map((id) => button({ id, label: id, onPress: id })),
      ...[1, 2].map((key) => column({ key }, [button({ id: 'twin', label: 'Twin', onPress: 'none' })])),
    ]),
});

runScenes(defineApp({ scenes: { form: { title: 'Form' } }, primary: 'form' }), { form: () => form });
`;

/** An app that is noisy, holds secrets and can misbehave, in a folder that goes with the test. */
export function writeApp() {
  const folder = mkdtempSync(join(tmpdir(), 'casement-app-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'main.ts'), '');
  writeFileSync(join(folder, 'window.ts'), WINDOW);
  return folder;
}
