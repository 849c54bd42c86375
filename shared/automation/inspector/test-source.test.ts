import fc from 'fast-check';
import { expect, test } from 'vitest';
import { testSource } from './test-source.ts';

/** Runs the body of a generated test against a driver that lists its calls. */
async function callsOf(steps) {
  const calls = [];
  const record =
    (name) =>
    (...args) => {
      calls.push([name, ...args]);
      return name === 'find' ? ['node'] : driver;
    };
  const driver = Object.fromEntries(
    ['window', 'fill', 'find', 'keys', 'choose', 'waitFor'].map((name) => [name, record(name)]),
  );
  const lines = testSource(steps, 'playwright').split('\n').slice(3, -2);
  // oxlint-disable-next-line typescript/no-implied-eval -- the source is what is being tested
  await new Function('app', `return (async () => {\n${lines.join('\n').replaceAll(/\[0\]!(?=, ')/g, '[0]')}\n})()`)(
    driver,
  );
  return calls;
}

const awkward = fc.constantFrom(
  "'",
  '"',
  '`',
  '\\',
  '\n',
  '\r',
  '*/',
  '${',
  '$&',
  '\u2028',
  '\u2029',
  '\0',
  '\ud800',
  '😀',
  'a',
  '1',
);

test('any text reaches the driver as it was, wherever it stands in a test', () =>
  fc.assert(
    fc.asyncProperty(fc.string({ unit: awkward }), async (text) => {
      const steps = [
        { type: 'window', scene: text, how: 'primary' },
        { type: 'fill', target: { id: text }, text },
        { type: 'fill', target: { role: 'textbox', name: text, index: 0 }, text },
        { type: 'keys', keys: [text] },
        { type: 'choose', command: text },
        { type: 'expect', target: { id: text }, query: { text } },
      ].map((step) => ({ ...step, window: 1 }));
      expect(await callsOf(steps)).toEqual([
        ['window', text],
        ['fill', text, text],
        ['find', { role: 'textbox', name: text }],
        ['fill', 'node', text],
        ['keys', text],
        ['choose', text],
        ['waitFor', text, { text }],
      ]);
      expect(testSource(steps, 'headless')).not.toMatch(/[\u2028\u2029\r]|\p{Cs}/u);
    }),
    { seed: 5 },
  ));

test('each window that is used gets a name of its own, and the rest are left out', () => {
  const steps = [
    { window: 1, type: 'window', scene: 'home', how: 'primary' },
    { window: 2, type: 'window', scene: 'side-note', how: 'needs-payload' },
    { window: 3, type: 'window', scene: 'about', how: 'appeared' },
    { window: 4, type: 'window', scene: 'side-note', how: 'appeared' },
    { window: 2, type: 'close' },
    { window: 4, type: 'close' },
  ];
  expect(testSource(steps, 'headless')).toContain(`
  await app.open('home');
  // This window was open before the recording began. Add its payload.
  const sideNoteWindow = await app.open('side-note');
  const sideNoteWindow2 = await app.window('side-note');
  await sideNoteWindow.close();
  await sideNoteWindow2.close();
});`);
});
