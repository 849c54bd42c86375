import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { dateField } from '../../index.ts';
import { play, showControl } from './choices.fixture.ts';
import { formatDate, parseDate } from './date-text.ts';
import { addDays, firstDayIn, localDate } from './plain-date.ts';

const open = (props, options) => showControl(dateField, { value: '2024-01-31', ...props }, options);

test.each([
  ['"3/4/2026"', '3/4/2026', '2026-03-04', undefined],
  ['"3.4.2026" Enter', '03/04/2026', '2026-03-04', undefined],
  ['"3/4"', '3/4', undefined, undefined],
  ['"3/4" Escape', '01/31/2024', '2024-01-31', undefined],
  ['"2/30/2026" Tab Tab', '2/30/2026', undefined, expect.stringMatching(/^Enter a date, such as 12\/31\//)],
  ['"1/1/1999" Enter', '1/1/1999', undefined, 'Enter 01/01/2000 or later.'],
  ['"1/1/2999" Enter', '1/1/2999', undefined, 'Enter 12/31/2030 or earlier.'],
  ['"x" Enter Alt+ArrowDown Escape', 'x', undefined, expect.any(String)],
  ['Backspace Enter', '', undefined, undefined],
])('%s shows %j and gives %s', async (steps, ...expected) => {
  const { ui, model } = await open({ min: '2000-01-01', max: '2030-12-31' });
  await play(ui, steps);
  expect([ui.node('c').value, model().value, ui.node('c').description]).toEqual(expected);
});

test.each([
  ['ArrowRight', {}, '2024-02-01'],
  ['ArrowLeft', {}, '2024-01-30'],
  ['ArrowUp', {}, '2024-01-24'],
  ['ArrowDown', {}, '2024-02-07'],
  ['Home', {}, '2024-01-28'],
  ['End', {}, '2024-02-03'],
  ['Home', { firstDay: 'monday' }, '2024-01-29'],
  ['PageDown', {}, '2024-02-29'],
  ['PageUp', {}, '2023-12-31'],
  ['PageDown Shift+PageDown', {}, '2025-02-28'],
  ['Shift+PageUp', {}, '2023-01-31'],
  ['PageDown PageDown ArrowLeft', { max: '2024-02-10' }, '2024-02-09'],
  ['PageUp', { value: '0001-01-20' }, '0001-01-01'],
  ['Shift+PageDown', { value: '9999-12-20' }, '9999-12-31'],
])('in the calendar, %s with %o goes to %s, and Enter picks it', async (steps, props, date) => {
  const { ui, model } = await open(props);
  await play(ui, `Tab Enter ${steps}`);
  expect([ui.focused().id, await ui.audit()]).toEqual([`c.${date}`, []]);
  await ui.keys('Enter');
  expect([model().value, ui.focused().id, ui.find({ role: 'dialog' })]).toEqual([date, 'c.button', []]);
});

test('Tab goes round the calendar, and Escape gives the focus back', async () => {
  const { ui, sent } = await open();
  await ui.keys('Alt+ArrowDown');
  const stops = [];
  for (const key of ['Tab', 'Shift+Tab', 'Shift+Tab', 'Enter', 'Tab', 'Escape'])
    await ui.keys(key).then(() => stops.push(ui.focused().id));
  expect(stops).toEqual(['c.previous-year', 'c.2024-01-31', 'c.next-year', 'c.next-year', 'c.2025-01-31', 'c']);
  expect(sent).toEqual([]);
});

test('the pointer turns the month, and picks only a day within the limits', async () => {
  const { ui, sent } = await open({ max: '2024-02-10' });
  await ui.click('c.button');
  expect(ui.node('c.2024-01-31')).toMatchObject({ name: 'Wednesday, January 31, 2024', selected: true });
  await ui.click('c.next-month');
  expect([ui.node('c.month').text, ui.node('c.next-month').disabled]).toEqual(['February 2024', true]);
  await ui.click('c.2024-02-11');
  await ui.click('c.2024-02-09');
  expect(sent).toEqual([{ value: '2024-02-09' }]);
});

test.each(['c', 'c.button', 'after'])('a click on %s closes the calendar', async (id) => {
  const { ui } = await open();
  await ui.click('c.button');
  await ui.click(id);
  expect([ui.find({ role: 'dialog' }), ui.focused().id]).toEqual([[], id]);
});

test('in a low window the calendar scrolls with the cursor', async () => {
  const { ui } = await open({}, { height: 180 });
  await ui.keys('Alt+ArrowDown');
  expect([ui.focused().visible, ui.node('c.month').visible]).toEqual([true, false]);
  await ui.keys('ArrowRight');
  expect(ui.focused()).toMatchObject({ id: 'c.2024-02-01', visible: true });
});

test('an empty field opens on today', async () => {
  const { ui } = await open({ value: undefined });
  await ui.keys('Alt+ArrowDown');
  expect(ui.focused()).toMatchObject({ id: `c.${localDate(ui.app.clock.now())}`, current: 'date' });
});

test.each([
  ['Pacific/Kiritimati', '2026-03-09'],
  ['Pacific/Apia', '2026-03-08'],
  ['Pacific/Pago_Pago', '2026-03-07'],
])('in %s dates do not shift, and today is the local one', (zone, today) => {
  vi.stubEnv('TZ', zone);
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(localDate(Date.UTC(2026, 2, 8, 10, 30))).toBe(today);
  // Samoa skipped this day.
  expect(formatDate(addDays('2011-12-29', 1), 'en')).toBe('12/30/2011');
});

test.each([
  ['en-GB', '3/4/2026', '2026-04-03'],
  ['de', '03042026', '2026-04-03'],
  ['de', '2026-03-04', '2026-03-04'],
  ['ja', '２０２６/３/４', '2026-03-04'],
  ['en', '3/4/46', '2046-03-04'],
  ['en', '3/4/47', '1947-03-04'],
  ...['2/29/2023', '13/1/2026', '3/4/202', '1/2/2026/4', '1 May 2 2026', '2026-13-01', '1/1/0000'].map((text) => [
    'en',
    text,
    undefined,
  ]),
])('in %s, %j is %s', (language, text, date) => {
  expect(parseDate(text, language, '2026-06-01')).toBe(date);
});

test('a date is read back as it was written, in any language', () => {
  const languages = fc.constantFrom('en', 'en-CA', 'de', 'bg', 'hu', 'ko', 'th', 'fa', 'ar-EG', 'he', 'ky', 'zh');
  const dates = fc.nat(3_652_058).map((days) => addDays('0001-01-01', days));
  fc.assert(
    fc.property(
      languages,
      dates,
      (language, date) => parseDate(formatDate(date, language), language, '2026-06-01') === date,
    ),
    { seed: 1, numRuns: 400 },
  );
});

test('the week starts as the language has it', () => {
  expect(['en', 'en-GB', 'ar-EG'].map(firstDayIn)).toEqual(['sunday', 'monday', 'saturday']);
});

test.each([
  [{ value: '2026-02-30' }, 'The value of the date field "D" is "2026-02-30"'],
  [{ max: '2026-01-01T00:00' }, 'The max of'],
  [{ min: '2026-01-02', max: '2026-01-01' }, 'has no date from its min'],
])('%o is an error', (props, message) => {
  expect(() => dateField({ label: 'D', ...props })).toThrow(message);
});
