import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { subscription } from '../index.ts';
import { launch, stored, write } from './notes.fixture.ts';

const replace = (ui, changes) => {
  ui.driver.replaceProgram({ ...ui.driver.runtime.program, ...changes });
  return ui.app.settle();
};

test("edited code's title, commands, checkpoint and hold on closing apply to the kept model at once", async () => {
  const ui = await write(await launch(), 'work');
  await replace(ui, {
    title: ({ text }) => `New ${text}`,
    commands: () => [{ id: 'new', label: 'New', menu: 'File', message: {} }],
    holdClose: () => ({ isAsking: true }),
    persist: { version: 2, schema: z.object({ body: z.string() }), keep: ({ text }) => ({ body: text }) },
  });
  expect([ui.title, stored(ui.app)]).toEqual(['New work', [{ body: 'work' }]]);
  expect(await ui.menu()).toContainEqual(expect.objectContaining({ id: 'new' }));
  await ui.close();
  expect(ui.find({ id: 'yes' })).toHaveLength(1);
});

test('only a subscription whose own code was edited starts again', async () => {
  const log = [];
  const listen = (name) => (log.push(`start ${name}`), () => log.push(`stop ${name}`));
  const ignore = () => undefined;
  const same = () => subscription('same', () => listen('same'), ignore);
  const ui = await write(
    await launch({ subscriptions: () => [same(), subscription('edited', () => listen('old'), ignore)] }),
    '',
  );
  await replace(ui, { subscriptions: () => [same(), subscription('edited', () => listen('new'), ignore)] });
  expect(log).toEqual(['start same', 'start old', 'stop old', 'start new']);
});
