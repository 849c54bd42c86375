import { launchHeadless } from 'casement/testing';
import { expect, onTestFinished, test } from 'vitest';
import { app } from './app.ts';
import { programs } from './programs.ts';

async function launch(storage?) {
  const running = launchHeadless(app, programs, { storage });
  onTestFinished(() => running.close());
  await running.settle();
  const control = running.windows[0] ?? (await running.open(app.scenes.control));
  const open = async (what) => {
    await control.press(`control.open.${what}`);
    return running.windows.at(-1);
  };
  const texts = (node) => [node.text ?? [], ...node.children.map(texts)].flat();
  return { running, control, open, newest: (log) => texts(control.node(`control.${log}`))[0] };
}

test('every window action shows in the registry and as a completion', async () => {
  const { running, control, open, newest } = await launch();
  await open('large');
  const cell = (column) => control.node(`control.windows.2.${column}`).text;
  expect([cell('title'), cell('size')]).toEqual(['Large tally', '520 × 360']);
  for (const [action, column, text] of [
    ['minimize', 'visibility', 'minimized'],
    ['show', 'visibility', 'visible'],
    ['resize', 'size', '560 × 390'],
    ['setPrimary', 'state', 'primary'],
    ['focus', 'state', 'primary, focused'],
  ]) {
    await control.press(`control.${action}`);
    expect([cell(column), newest('completions')]).toEqual([text, expect.stringContaining('updated window 2')]);
  }
  await control.press('control.close');
  expect(running.registry).toMatchObject([{ id: 1, primary: true }]);
  await control.press('control.close');
  expect(newest('completions')).toBe('#9 close: rejected (no-window). Window 2 is not open.');
});

test.each([
  ['unknown', 'unknown-scene'],
  ['nameless', 'bad-payload'],
])('opening the %s scene shows %s', async (what, code) => {
  const { running, open, newest } = await launch();
  await open(what);
  expect([newest('completions'), running.windows.length]).toEqual([expect.stringContaining(code), 1]);
});

test('windows share the tally, also one that opens late or has crashed', async () => {
  const { control, open } = await launch();
  const [tally, palette] = [await open('tally'), await open('palette')];
  await Promise.all([tally, palette, tally].map((ui) => ui.press('tally.add')));
  const windows = [tally, await palette.crash(), await open('tally')];
  expect(windows.map((ui) => ui.node('tally.total').text)).toEqual(['3', '3', '3']);
  expect(control.node('control.total').text).toBe('Shared tally: 3');
});

test('the palette and the about box close with their parent', async () => {
  const { running, control, open } = await launch();
  for (const what of ['palette', 'about', 'tally']) await open(what);
  await control.close();
  expect(running.registry).toMatchObject([{ scene: 'tally', primary: true }]);
});

test('unsaved notes hold a quit, and are there at the next launch, one window each', async () => {
  const { running, control, open } = await launch();
  const notes = [await open('shopping'), await open('ideas')];
  for (const note of notes) await note.type('draft');
  for (const answer of ['stay', 'discard']) {
    expect(running.windows).toHaveLength(3);
    await control.press('control.quit');
    await notes[1].press('note.discard');
    await notes[0].press(`note.${answer}`);
  }
  expect(running.hasExited).toBe(true);
  const next = await launch(running.storage);
  expect((await next.open('ideas')).node('note.state').text).toBe('Unsaved changes');
  expect(next.running.registry.map(({ title }) => title)).toEqual(['Control', 'Note: Shopping', 'Note: Ideas']);
});

test('a link that arrived before the window is shown', async () => {
  const running = launchHeadless(app, programs);
  onTestFinished(() => running.close());
  await running.emit({ type: 'route', url: 'multi-window://early' });
  const control = await running.open(app.scenes.control);
  expect(control.find({ text: 'Route multi-window://early' })).toHaveLength(1);
});
