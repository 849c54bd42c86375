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
  await run(steps, driver);
  return calls;
}

function run(steps, app) {
  const lines = testSource(steps, 'playwright').split('\n').slice(3, -2);
  // oxlint-disable-next-line typescript/no-implied-eval -- the source is what is being tested
  return new Function('app', `return (async () => {\n${lines.join('\n').replaceAll(/\[0\]!(?=, ')/g, '[0]')}\n})()`)(
    app,
  );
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
  const sideNoteWindow2 = await app.waitFor(() => app.windows.find((each) => each.scene === 'side-note' && each.id > sideNoteWindow.id));
  await sideNoteWindow.close();
  await sideNoteWindow2.close();
});`);
});

test.each([[[2, 3, 4]], [[2]], [[3]], [[4, 1]]])('of windows that open together, %j are told apart', async (used) => {
  const closed = [];
  const windows = [1, 2, 3, 4].map((id) => ({ id, scene: 'note', close: () => closed.push(id) }));
  const steps = [
    ...windows.map(({ id, scene }) => ({ window: id, type: 'window', scene, how: id === 1 ? 'primary' : 'appeared' })),
    ...used.map((window) => ({ window, type: 'close' })),
  ];
  await run(steps, { windows, window: () => windows.at(-1), waitFor: (check) => check() });
  expect(closed).toEqual(used);
});

test('no two secrets share a variable', () => {
  const named = (name) => ({ role: 'textbox', name, index: 0 });
  const targets = [
    { id: 'login.password' },
    { id: 'login.password' },
    { id: 'login.password.2' },
    named('Пароль'),
    named('密码'),
  ];
  const steps = targets.map((target) => ({ window: 1, type: 'fill', target }));
  expect(testSource(steps, 'headless').match(/CASEMENT_\w+/g)).toEqual([
    'CASEMENT_LOGIN_PASSWORD',
    'CASEMENT_LOGIN_PASSWORD_2',
    'CASEMENT_LOGIN_PASSWORD_2_2',
    'CASEMENT_SECRET',
    'CASEMENT_SECRET_2',
  ]);
});
