import { describe, expect, test } from 'vitest';
import { expectationOf } from '../../../../shared/automation/inspector/steps.ts';
import { descendants } from '../../../../shared/automation/snapshot.ts';
import { show } from '../../../headless.fixture.ts';
import { column, numberField, semantic, text, textField } from '../../../index.ts';
import { describeMessage } from './describe-message.ts';
import { maskedTree } from './inspection.ts';
import { logMessages } from './message-log.ts';
import { watchSecrets } from './secrets.ts';

const NONE = { isTyping: false, longest: 0, is: () => false, areIn: () => false, tracesAreIn: () => false };
const oneLine = (description) => description.replaceAll(/\n */g, ' ');
const shown = (message) => oneLine(describeMessage(message, NONE).text);

describe('a message', () => {
  test('of any kind is described', () => {
    const cyclic = { type: 'loop' };
    cyclic.self = cyclic;
    expect(shown(cyclic)).toBe("{ type: 'loop', self: [circular] }");
    expect(shown([new Uint8Array(9), new Map([[1, new Set(['a\nb'])]]), new TypeError('no'), 1n, () => {}, null])).toBe(
      "[ Uint8Array(9 bytes), Map { 1 => Set [ 'a\\nb' ] }, TypeError('no'), 1n, Function, null ]",
    );
    expect(shown(Object.create(null))).toBe('{}');
  });

  test('is read without running its code', () => {
    const { proxy, revoke } = Proxy.revocable({}, {});
    revoke();
    expect(describeMessage(proxy, NONE).title).toBe('unreadable');
    expect(shown(Object.defineProperty({}, 'type', { enumerable: true, get: expect.unreachable }))).toBe(
      '{ type: [getter] }',
    );
  });

  test('that is huge gives a short text', () => {
    let wide = 'x'.repeat(50_000_000);
    expect(shown(wide)).toBe(`'${'x'.repeat(200)}'… (50000000 characters)`);
    for (let level = 0; level < 4; level++) wide = Array.from({ length: 1000 }).fill(wide);
    expect(shown(wide).length).toBeLessThan(30_000);
    expect(shown(Object.assign([], { length: 2 ** 31 }))).toMatch(/^Array\(2147483648\) \[ undefined, .* … \]$/);
  });

  test('shows no part of a key that lies across the cut', () => {
    expect(shown(`${'x'.repeat(189)} sk-${'a1B2'.repeat(10)}`)).not.toContain('a1B');
  });
});

async function login(initial = {}, onChange = (word) => ({ word })) {
  const { ui, set } = await show(
    { word: '', isShown: true, isMasked: true, ...initial },
    ({ word, isShown, isMasked, echo = '' }) =>
      column({}, [
        isShown && textField({ id: 'word', label: 'Word', password: isMasked, autofocus: true, value: word, onChange }),
        text({ id: 'echo' }, echo),
      ]),
  );
  return { ui, set, ...watch(ui) };
}

function watch(ui) {
  const passwords = watchSecrets(ui.driver);
  const startLog = () => {
    const lines = [];
    logMessages(ui.driver, passwords, ui.app.clock, (batch) => lines.push(...batch.map((each) => oneLine(each.text))));
    return () => ui.app.advance(100).then(() => lines);
  };
  return { passwords, startLog };
}

describe('a password', () => {
  test('is masked in whatever form its field sends it', async () => {
    const { ui, startLog } = await login({}, (word) => ({
      type: 'typed',
      word,
      last: word.codePointAt(0),
      loud: word.toUpperCase(),
    }));
    const read = startLog();
    await ui.type('ty');
    await ui.keys('Backspace');
    await ui.fill('word', 'other');
    expect(await read()).toEqual(
      Array(4).fill("{ type: 'typed', word: [redacted], last: [redacted], loud: [redacted] }"),
    );
  });

  test('is masked after its field has gone, whole, half typed or within a text', async () => {
    const { ui, set, startLog } = await login();
    await ui.type('hunter2');
    await set({ isShown: false, word: '' });
    const read = startLog();
    await set({ a: 'hunter2', b: 'hu', c: `${'x'.repeat(197)}hunter2`, d: { 'me:hunter2': 1 }, e: 'hut' });
    expect(await read()).toEqual(["{ a: [redacted], b: [redacted], c: [redacted], d: { [redacted]: 1 }, e: 'hut' }"]);
  });

  test('is masked if the model supplied it, or took it before the field could show it', async () => {
    const { ui, set, startLog } = await login({ word: 'first' }, (word) => ({ word: word.length < 4 ? word : '' }));
    await set({ word: 'later' });
    await ui.fill('word', '');
    await ui.type('4711');
    const read = startLog();
    await set({ a: 'first', b: 'later', c: 4711, d: 12 });
    expect(await read()).toEqual(['{ a: [redacted], b: [redacted], c: [redacted], d: 12 }']);
  });

  test('is masked in the tree when the app shows it, but a name that it starts with is not', async () => {
    const { ui, set, passwords } = await login();
    await ui.type('admin123');
    await set({ isMasked: false, echo: 'It is admin123.' });
    await ui.keys('Backspace');
    await ui.type('3');
    expect(JSON.stringify(maskedTree(ui.driver, passwords))).not.toContain('admin');
    await set({ echo: 'admin' });
    expect(JSON.stringify(maskedTree(ui.driver, passwords))).toContain('"text":"admin"');
  });

  test('is watched without arming diagnostics', async () => {
    const { ui } = await login();
    ui.app.diagnostics.dispose();
    ui.driver.flush();
    expect(ui.driver.runtime.semantics.whole().pointer).toBeUndefined();
  });
});

test.each([
  ['its id', textField, { id: 'settings.apiKey', label: 'Yours' }],
  ['its label', textField, { id: 'field', label: 'Token' }],
  ['the text that labels it', textField, { id: 'labelled', label: 'Yours' }],
  ['its label, though it takes a number', numberField, { id: 'field', label: 'PIN' }],
])('a field that is secret by %s gives nothing away in messages, the tree or assertions', async (_, field, props) => {
  const { ui, set } = await show({ value: field === textField ? '' : undefined, echo: '' }, ({ value, echo }) =>
    column({}, [
      semantic({ id: 'caption', labels: ['labelled'] }, text({}, 'API key')),
      field({ ...props, autofocus: true, value, onChange: (next) => ({ type: 'edit', value: next }) }),
      text({ id: 'echo' }, echo),
    ]),
  );
  const { passwords, startLog } = watch(ui);
  const read = startLog();
  await ui.type('739');
  await ui.keys('Enter');
  await set({ echo: 'Saved 739' });
  expect(new Set(await read())).toEqual(new Set(["{ type: 'edit', value: [redacted] }", '{ echo: [redacted] }']));
  const root = maskedTree(ui.driver, passwords);
  const assertions = descendants(root).map((node) => expectationOf(root, node));
  expect(JSON.stringify([root, assertions])).not.toMatch(/(?<![\d.])739/);
  expect(descendants(root).find(({ id }) => id === props.id).editing.selection.head).toBe('[redacted]'.length);
});

test('a flood of messages is counted and not listed', async () => {
  const { ui, startLog } = await login();
  const read = startLog();
  for (let count = 0; count < 5000; count++) ui.driver.runtime.send('tick');
  expect(await read()).toEqual([...Array(100).fill("'tick'"), '4900 more came too fast to list.']);
});
