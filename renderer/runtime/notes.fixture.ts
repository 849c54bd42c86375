import { onTestFinished } from 'vitest';
import * as z from 'zod/mini';
import { defineApp } from '../../shared/app.ts';
import { launchHeadless } from '../../testing/index.ts';
import { allowClose, button, cancelClose, column, textField } from '../index.ts';

export const app = defineApp({
  scenes: { home: { title: 'Home' }, note: { title: 'Note', payload: z.object({ secret: z.string() }) } },
  primary: 'home',
});

export const persist = {
  version: 1,
  schema: z.object({ text: z.string() }),
  keep: (model) => model,
  restore: (kept) => [kept],
};

const note = {
  init: (payload) => [{ ...payload, text: '' }],
  update(model, message) {
    if (typeof message === 'object') return [{ ...model, ...message }];
    return [{ ...model, isAsking: false }, message === 'yes' ? allowClose() : cancelClose()];
  },
  title: ({ secret }) => `Title ${secret}`,
  view: ({ text, isAsking }) =>
    column({}, [
      textField({ id: 'text', label: 'Text', autofocus: true, value: text, onChange: (next) => ({ text: next }) }),
      ...(isAsking ? ['yes', 'no'] : []).map((id) => button({ id, label: id, onPress: id })),
    ]),
  persist,
};

/** An app of notes, whose program has these changes. */
export async function launch(changes = {}, storage?) {
  const programs = { home: () => ({ ...note, persist: undefined }), note: () => ({ ...note, ...changes }) };
  const running = launchHeadless(app, programs, { storage, width: 480, height: 320 });
  onTestFinished(() => running.close());
  await running.settle();
  return running;
}

export async function write(running, text) {
  const ui = await running.open(app.scenes.note, { secret: 'secret' }, { title: 'secret' });
  await ui.fill('text', text);
  return ui;
}

export const textOf = (ui) => ui.node('text').value;
export const stored = ({ storage }) => storage.load().flatMap(({ checkpoint }) => checkpoint?.value ?? []);
