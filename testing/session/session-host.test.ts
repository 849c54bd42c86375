import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { WINDOW, writeApp } from './app.fixture.ts';
import { SessionHost } from './session-host.ts';

const WORKBENCH = join(import.meta.dirname, '../../examples/workbench');
const QUIET = WINDOW.replaceAll(/^ *(console|process|setInterval).*$/gm, '');

function hostOf(folder) {
  const host = new SessionHost(folder);
  onTestFinished(() => host.request('close'));
  const ask = async (method, params?) => (await host.request(method, params)).text;
  const act = (target, type, { action, ...rest } = {}) => ask('act', { target, action: { type, ...action }, ...rest });
  return { host, ask, act };
}

async function openForm() {
  const folder = writeApp();
  const edit = (source) => writeFileSync(join(folder, 'window.ts'), source);
  edit(QUIET);
  const session = hostOf(folder);
  return { ...session, edit, opened: await session.ask('open') };
}

test('a new open sees edited source, and one that fails keeps the app that was open', async () => {
  const { ask, edit, opened } = await openForm();
  expect(opened).toContain('text "first" #version');
  edit(QUIET.replace('first', 'second'));
  expect(await ask('open')).toContain('text "second" #version');

  for (const [source, cause] of [
    ['const = 1', 'window.ts:1'],
    ['export {}', 'must call runScenes'],
    ["import './gone.ts'", 'gone.ts'],
  ]) {
    edit(source);
    await expect(ask('open')).rejects.toMatchObject({ code: 'load-failed', message: expect.stringContaining(cause) });
  }
  await expect(ask('open', { mode: 'running' })).rejects.toMatchObject({ code: 'not-running' });
  expect(await ask('snapshot', { target: 'version' })).toContain('"second"');
});

test.each([
  ['not-found', 'The nearest are: note', '#nite', 'focus'],
  ['not-found', 'A ref lasts', '@9999', 'focus'],
  ['ambiguous', 'Use a ref: @', '#twin', 'activate'],
  ['disabled', 'it is disabled', '#off', 'activate'],
  ['unsupported', 'It takes: set-text', '#note', 'expand'],
  ['stale', 'not 99', '#note', 'click', { generation: 99 }],
  ['no-window', 'Open: window 1 form', '#note', 'focus', { window: 7 }],
  ['invalid', 'give a target', undefined, 'activate'],
  ['invalid', 'The modifiers are', '#note', 'keys', { action: { keys: ['Control+A'] } }],
])('a step is refused as %s ("%s"), and changes nothing', async (code, hint, target, type, rest) => {
  const { ask, act } = await openForm();
  await expect(act(target, type, rest)).rejects.toMatchObject({ code, message: expect.stringContaining(hint) });
  expect(await ask('snapshot', { show: 'changes' })).toBe('Nothing changed.');
});

test('a node with no id is reached by its ref, at an exact generation', async () => {
  const { act, opened } = await openForm();
  const generation = Number(/generation=(\d+)/.exec(opened)[1]);
  expect(await act(/"Nameless" (@\d+)/.exec(opened)[1], 'activate', { generation })).toContain('#note value="pressed"');
});

test('time passes only when it is advanced', async () => {
  const { ask } = await openForm();
  expect(await ask('advance', { milliseconds: 999 })).toBe('Nothing changed.');
  expect(await ask('advance', { milliseconds: 2001 })).toContain('~ text "3" #ticks');
});

test('work that never ends is reported as pending, and later steps are still taken', async () => {
  const { host, act } = await openForm();
  const answer = await host.request('act', { target: 'hang', action: { type: 'click' }, wait: 0 });
  expect(answer).toMatchObject({ pending: true, text: expect.stringContaining('pending: ') });
  expect(await act('note', 'type', { action: { text: 'on' }, wait: 0 })).toContain('value="on"');
});

test('an error in the app is shown, and so is a fault that an audit finds', async () => {
  const { ask, act } = await openForm();
  expect(await ask('audit')).toMatch(/^duplicate-id @\d+: .*twin/m);
  expect(await act('throw', 'activate')).toContain('Broken by');
});

test('a scene opens with a payload, a size and a scheme, beside others or alone', async () => {
  const { host, ask } = hostOf(WORKBENCH);
  const payload = { number: 7, fields: [{ name: 'City', value: 'Oslo' }] };
  await expect(ask('snapshot')).rejects.toMatchObject({ code: 'not-open' });
  await expect(ask('open', { scene: 'record', payload: {} })).rejects.toThrow('number: Invalid input');
  expect(await ask('open', { scene: 'record', payload, width: 400 })).toContain('definition "Oslo"');
  const light = await host.request('screenshot');
  expect(light.text).toContain('size=400x640');
  await ask('open', { keep: true, scheme: 'dark' });
  expect((await host.request('screenshot')).png).not.toBe(light.png);

  expect(await ask('open', { keep: true, scene: 'home' })).toContain('opened window 2 home');
  await expect(ask('snapshot', { target: 'record.title' })).rejects.toThrow('It is in window 1.');
  expect(await ask('close', { window: 'home' })).toBe('closed window 2 home "Workbench"');
  expect(await ask('snapshot', { target: 'record.title' })).toContain('heading "Record 7"');
}, 20_000);

test('an app may import by name from a CommonJS package', async () => {
  const folder = writeApp();
  mkdirSync(join(folder, 'node_modules/old'), { recursive: true });
  writeFileSync(join(folder, 'node_modules/old/package.json'), '{"name":"old"}');
  writeFileSync(join(folder, 'node_modules/old/index.js'), "Object.assign(module['exp' + 'orts'], { word: 'named' });");
  writeFileSync(join(folder, 'window.ts'), `import { word } from 'old';${QUIET.replace("'first'", 'word')}`);
  expect(await hostOf(folder).ask('open')).toContain('text "named" #version');
});
