import { expect, onTestFinished, test } from 'vitest';
import { inspectorApp } from '../../../../shared/automation/inspector/contract.ts';
import { INSPECTOR_SCENE } from '../../../../shared/automation/inspector/protocol.ts';
import { ServiceError } from '../../../../shared/errors.ts';
import { launchHeadless } from '../../../../testing/index.ts';
import { show } from '../../../headless.fixture.ts';
import { button, column } from '../../../index.ts';
import { inspector } from './program.ts';
import { MAX_LOG_LENGTH } from './update.ts';

/** The inspector on a window of many buttons, with streams that the test feeds. */
async function start(options = {}) {
  const streams = {};
  const stream =
    (name) =>
    (input, { emit, signal }) => {
      const running = (streams[name] = { input, emit });
      signal.addEventListener('abort', () => streams[name] === running && delete streams[name]);
      return new Promise(() => {});
    };
  const channels = {
    ...Object.fromEntries(Object.keys(inspectorApp.channels).map((name) => [name, stream(name)])),
    save: () => Promise.reject(new ServiceError('failed', 'The disk is full.')),
  };
  const app = launchHeadless(inspectorApp, { [INSPECTOR_SCENE]: () => inspector }, { channels, ...options });
  onTestFinished(() => app.close());
  const ui = await app.open(INSPECTOR_SCENE);
  const emit = async (name, item) => {
    await app.waitFor(() => streams[name]).then((running) => running.emit(item));
    await app.settle();
  };
  const buttons = Array.from({ length: 200 }, (_, n) =>
    button({ id: `b.n${n}`, label: `Button ${n}`, onPress: 'press' }),
  );
  const { ui: inspected } = await show({}, () => column({ label: 'All' }, buttons));
  const { key } = inspected.node('b.n150');
  await emit('windows', [
    { id: 7, scene: 'main', title: 'A title that is far too long for the toolbar to show it whole', page: 1 },
  ]);
  await emit('inspect', {
    root: inspected.tree(),
    findings: [1, 2].map(() => ({ rule: 'duplicate-id', key, message: 'It has a twin.' })),
  });
  return { ui, emit, streams, key };
}

const logged = (count) => ({
  window: 7,
  value: Array.from({ length: count }, (_, n) => ({ time: 0, title: 'add', text: `#${n}` })),
});

test('the tree is worked with the keyboard alone', async () => {
  const { ui, streams } = await start();
  await ui.keys('End');
  expect(ui.focused()).toMatchObject({ name: 'button Button 199 b.n199', visible: true, selected: true });
  expect(ui.node('inspector.field.id').text).toBe('b.n199');
  expect(streams.highlight.input.key).toBe(ui.node('inspector.field.key').text);
  await ui.keys('ArrowLeft', 'ArrowLeft');
  expect(ui.focused()).toMatchObject({ name: 'group All', expanded: false });
  expect(ui.find({ role: 'treeitem' })).toHaveLength(2);
  await ui.keys('ArrowRight', 'ArrowRight');
  expect(ui.focused().name).toBe('button Button 0 b.n0');
  await ui.keys('Escape');
  expect(streams.highlight).toBeUndefined();
});

test('a picked node is shown even from within a collapsed one', async () => {
  const { ui, emit, key } = await start();
  await ui.keys('Home', 'ArrowLeft', 'Mod+3', 'Mod+Shift+C');
  await emit('pick', { window: 7, value: { key } });
  expect(ui.find({ role: 'treeitem', selected: true })).toMatchObject([
    { name: 'button Button 150 b.n150', visible: true },
  ]);
});

test('the log keeps only the newest messages', async () => {
  const { ui, emit } = await start();
  await emit('log', logged(MAX_LOG_LENGTH + 20));
  await ui.keys('Mod+3');
  await ui.click(ui.find({ role: 'option' })[0]);
  expect(ui.node('inspector.message').text).toBe(`#${MAX_LOG_LENGTH + 19}`);
  await ui.keys('End');
  expect(ui.node('inspector.message').text).toBe('#20');
});

test('a recording goes on after a stop, loses a step on request, and survives a failed save', async () => {
  const { ui, emit } = await start();
  for (const command of ['first', 'second']) {
    await ui.keys('Mod+E');
    await emit('record', { window: 7, value: { type: 'window', scene: 'main', how: 'primary' } });
    await emit('record', { window: 7, value: { type: 'choose', command } });
    await ui.keys('Mod+E');
  }
  await ui.click(ui.find({ name: 'choose first' })[0]);
  await ui.keys('Delete', 'Mod+S');
  expect(ui.node('inspector.status').text).toBe('That failed. The disk is full.');
  expect(ui.find({ role: 'option' }).map(({ name }) => name)).toEqual(['window main', 'choose second']);
});

test('a step whose node has a secret for a name is listed by its role', async () => {
  const { ui, emit } = await start();
  await ui.keys('Mod+E');
  const value = { type: 'act', target: { role: 'button', index: 0 }, action: { type: 'activate' } };
  await emit('record', { window: 7, value });
  expect(ui.find({ role: 'option' }).map(({ name }) => name)).toEqual(['press button']);
});

test.each(['light', 'dark'])('no panel has an audit finding in %s, empty or full', async (scheme) => {
  const { ui, emit } = await start({ scheme, width: 800, height: 360 });
  const check = async (isFull) => {
    for (const tab of [1, 2, 3, 4]) {
      await ui.keys(`Mod+${tab}`);
      if (isFull) await ui.click(ui.find({ role: tab === 1 ? 'treeitem' : 'option' })[0]);
      expect(await ui.audit()).toEqual([]);
    }
  };
  await check(false);
  await ui.keys('Mod+E');
  await emit('record', { window: 7, value: { type: 'window', scene: 'main', how: 'primary' } });
  await emit('log', logged(3));
  await check(true);
  await ui.press('inspector.window');
  expect(await ui.audit()).toEqual([]);
  expect(ui.app.log).toEqual([]);
});
