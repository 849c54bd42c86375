import fc from 'fast-check';
import { expect, test } from 'vitest';
import { open as openProgram, show } from '../../headless.fixture.ts';
import { column, dateField, defineProgram, numberField } from '../../index.ts';
import { play, showControl } from './choices.fixture.ts';
import { formatNumber, parseNumber, stepFrom } from './number-text.ts';

const open = (props) => showControl(numberField, { value: 5, ...props });

test.each([
  ['ArrowUp', {}, '6', 6],
  ['PageDown', {}, '-5', -5],
  ['PageUp', { max: 8 }, '8', 8],
  ['ArrowUp ArrowUp ArrowUp', { value: 0, step: 0.1 }, '0.3', 0.3],
  ['ArrowUp', { value: 4, min: 1, step: 2 }, '5', 5],
  ['ArrowDown', { value: 4, min: 1, step: 2 }, '3', 3],
  ['ArrowUp', { value: undefined }, '1', 1],
  ['ArrowUp', { value: undefined, min: 10 }, '10', 10],
  ['', { value: 0.1 + 0.2 }, '0.3', 0.1 + 0.2],
  ['"41" ArrowUp', {}, '42', 42],
  ['"1234.50"', {}, '1234.50', 1234.5],
  ['"1234.50" Enter', {}, '1,234.5', 1234.5],
  ['End "0"', { value: 1500 }, '1,5000', 15_000],
  ['End "00.5" Tab', { value: 1500 }, '150,000.5', 150_000.5],
  ['End Backspace Backspace Tab', { value: 1500 }, '15', 15],
  ['Home Delete Tab', { value: 1500 }, '500', 500],
  ['End Shift+ArrowLeft "70"', { value: 1500 }, '1,5070', 15_070],
  ['End ",5"', { value: 1500 }, '1,500,5', undefined],
  ['"1,5"', { value: 1500 }, '1,5', undefined],
  ['"1.005" Tab', { decimals: 2 }, '1.01', 1.01],
  ['"-0.001" Tab', { decimals: 2 }, '0.00', 0],
  ['"2"', { min: 10 }, '2', 10],
  ['"25"', { min: 10 }, '25', 25],
  ['"150" Tab', { max: 100 }, '100', 100],
  ['"-"', { onChange: (value) => ({ value: value ?? 0 }) }, '-', 0],
  ['"7" Tab', { onChange: () => 'refused' }, '5', 5],
  ['"77" Escape', {}, '5', 5],
  ['"x" Enter Escape', {}, '5', 5],
  ['Backspace Tab', {}, '', undefined],
  ['ArrowUp "1"', { readOnly: true }, '5', 5],
])('%s with %o shows %j and gives %s', async (steps, props, ...expected) => {
  const { ui, model } = await open(props);
  await play(ui, steps);
  expect([ui.node('c').value, model().value]).toEqual(expected);
});

test('what is not a number stays, with the reason, until the model has another value', async () => {
  const { ui, model, set } = await open();
  await play(ui, '"1,5" Tab');
  expect(model().value).toBeUndefined();
  expect(ui.node('c')).toMatchObject({ value: '1,5', invalid: true, description: 'Enter a number, such as 1,234.5.' });
  await set({ value: 2 });
  expect([ui.node('c').value, ui.node('c').invalid]).toEqual(['2', undefined]);
});

test('it is a spinbutton that takes actions', async () => {
  const { ui, sent } = await open({ min: 0, max: 9 });
  expect(ui.node('c')).toMatchObject({ role: 'spinbutton', range: { min: 0, max: 9, now: 5 } });
  await ui.act('c', { type: 'increment' });
  await ui.press('c.decrease');
  await ui.act('c', { type: 'set-value', value: 50 });
  expect([sent.map(({ value }) => value), ui.node('c.increase').disabled]).toEqual([[6, 5, 9], true]);
});

test('a button steps once for a click, and repeats while it is held', async () => {
  const { ui, model } = await open({ max: 9 });
  await ui.click('c.increase');
  await ui.app.clock.advance(1000);
  expect([model().value, ui.focused().id]).toEqual([6, 'c']);
  const { x, y } = ui.node('c.increase').bounds;
  await ui.input({
    type: 'pointer-down',
    x: x + 9,
    y: y + 9,
    clicks: 1,
    shift: false,
    ctrl: false,
    alt: false,
    meta: false,
  });
  for (let count = 0; count < 10; count++) await ui.app.clock.advance(60).then(() => ui.app.settle());
  expect(model().value).toBe(9);
});

test('a minus sign stays before its digits in a right-to-left layout', async () => {
  const { ui } = await show({}, () => column({ dir: 'rtl' }, [numberField({ id: 'n', label: 'N', value: -5 })]));
  expect(ui.node('n').editing.direction).toBe('ltr');
});

test('fields follow the window’s language as it changes', async () => {
  const ui = await openProgram(
    defineProgram({
      init: () => ['de'],
      update: () => ['en-GB'],
      language: (language) => language,
      view: () =>
        column({}, [
          numberField({ id: 'n', label: 'N', value: 1234.5, onChange: () => 0 }),
          dateField({ id: 'd', label: 'D', value: '2026-03-04', onChange: () => 0 }),
        ]),
    }),
  );
  expect([ui.node('n').value, ui.node('d').value, ui.node('d').placeholder]).toEqual([
    '1.234,5',
    '04.03.2026',
    'dd.mm.yyyy',
  ]);
  await ui.press('n.increase');
  expect([ui.node('n').value, ui.node('d').value]).toEqual(['1,234.5', '04/03/2026']);
});

test.each([
  ['en', '.5', 0.5],
  ['en', ' 5. ', 5],
  ['en', '１２', 12],
  ['de', '1.234,5', 1234.5],
  ['fr', '1 234.5', 1234.5],
  ['de-CH', "1'234.5", 1234.5],
  ['ar-EG', '١٢٫٥', 12.5],
  ...['1,5', '0,123', '1e3', '0x10', '1_000', '1.2.3', '.', '-', '12 kg', '2²', 'Infinity'].map((text) => [
    'en',
    text,
    undefined,
  ]),
  ['de', '1.5', undefined],
])('in %s, %j is %s', (language, text, value) => {
  expect(parseNumber(text, language)).toBe(value);
});

test('a number is read back as it was written, in any language', () => {
  const languages = fc.constantFrom('en', 'en-IN', 'de', 'de-CH', 'fr', 'es', 'sv', 'ar-EG', 'fa', 'he', 'bn', 'ja');
  const numbers = fc.integer().map((thousandths) => thousandths / 1000);
  fc.assert(
    fc.property(
      languages,
      numbers,
      (language, value) => parseNumber(formatNumber(value, language), language) === value,
    ),
    { seed: 1, numRuns: 400 },
  );
});

test('a step lands exactly on the next multiple', () => {
  const steps = fc.constantFrom(-10, -1, 1, 10);
  fc.assert(
    fc.property(fc.integer(), steps, (cents, by) => stepFrom(cents / 100, by, 0.01, 0) === (cents + by) / 100),
    { seed: 1 },
  );
});

test.each([
  [{ min: 2, max: 1 }, 'has no number from its min, 2, to its max, 1'],
  [{ step: 0 }, 'needs a step above 0'],
  [{ step: 0.001, decimals: 2 }, 'cannot step by 0.001 with 2 decimals'],
  [{ value: NaN }, 'has the value NaN'],
])('%o is an error', (props, message) => {
  expect(() => numberField({ label: 'N', value: 1, ...props })).toThrow(message);
});

test.each([
  [numberField, 'junk', 212, '212'],
  [numberField, '50', 212, '212'],
  [dateField, '1/2/2030', '2031-03-04', '03/04/2031'],
])('a text that an action set without the focus gives way to a new value (%#)', async (field, typed, value, shown) => {
  const view = (model) => field({ id: 'f', label: 'F', value: model.value, onChange: (next) => ({ value: next }) });
  const { ui, set } = await show({}, view);
  await ui.fill('f', typed);
  expect(ui.node('f').value).toBe(typed);
  await set({ value });
  expect(ui.node('f').value).toBe(shown);
});
