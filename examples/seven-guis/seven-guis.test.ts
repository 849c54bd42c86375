import { launchHeadless } from 'casement/testing';
import { expect, onTestFinished, test } from 'vitest';
import { app } from './app.ts';
import { programs } from './programs.ts';

/** Opens a task from the launcher. */
async function open(scene) {
  const running = launchHeadless(app, programs);
  onTestFinished(() => running.close());
  const launcher = await running.open(app.scenes.launcher);
  await launcher.press(`open.${scene}`);
  return { running, launcher, ui: await running.window(scene) };
}

test('the counter counts, and keeps its one window', async () => {
  const { running, launcher, ui } = await open('counter');
  expect(ui.node('value').text).toBe('0');
  await ui.keys('Enter', 'Space');
  await launcher.press('open.counter');
  expect(running.windows).toHaveLength(2);
  expect(ui.node('value').text).toBe('2');
});

test('each temperature follows the other, unless that is not a number', async () => {
  const { ui } = await open('temperature');
  const both = () => [ui.node('celsius').value, ui.node('fahrenheit').value];
  expect(both()).toEqual(['', '']);
  await ui.type('-40.');
  expect(both()).toEqual(['-40.', '-40']);
  await ui.keys('Tab');
  await ui.fill('fahrenheit', '100');
  expect(both()).toEqual(['37.78', '100']);
  await ui.fill('fahrenheit', 'warm');
  expect(both()).toEqual(['37.78', 'warm']);
  await ui.keys('Shift+Tab');
  await ui.fill('celsius', '100');
  expect(both()).toEqual(['100', '212']);
});

test('a flight can be booked only with dates that are well formed and in order', async () => {
  const { ui } = await open('flights');
  const canBook = () => !ui.node('book').disabled;
  expect(ui.node('back')).toMatchObject({ disabled: true, value: ui.node('start').value });
  expect(canBook()).toBe(true);
  await ui.fill('start', '2/30/2030');
  expect([ui.node('start').invalid, canBook()]).toEqual([true, false]);
  await ui.fill('start', '4/4/2030');
  await ui.press('book');
  expect(ui.node('booked').description).toBe('You have booked a one-way flight on April 4, 2030.');
  await ui.press('booked.ok');

  await expect(ui.fill('kind', 'return')).rejects.toThrow('It takes: ');
  await ui.click('kind');
  await ui.click('kind.return');
  await ui.fill('back', '4/3/2030');
  expect([ui.node('back.error').text, canBook()]).toEqual(['The return is before the departure.', false]);
  await ui.fill('back', '4/4/2030');
  expect(canBook()).toBe(true);
  await ui.fill('back', 'soon');
  expect([ui.node('back').invalid, canBook()]).toEqual([true, false]);
  await ui.click('kind');
  await ui.click('kind.one-way');
  expect([Boolean(ui.node('back').invalid), canBook()]).toEqual([false, true]);
});

test('the timer stops at its duration, goes on when that grows, and resets', async () => {
  const { running, ui } = await open('timer');
  const after = async (milliseconds: number) => {
    await running.advance(milliseconds);
    return ui.node('elapsed').text;
  };
  await ui.fill('duration', '1');
  expect(await after(500)).toBe('0.5 s');
  expect(ui.node('gauge').range).toMatchObject({ now: 50, max: 100 });
  expect(await after(5000)).toBe('1.0 s');
  await ui.fill('duration', '2');
  expect(await after(300)).toBe('1.3 s');
  await ui.fill('duration', '0');
  expect(await after(300)).toBe('1.3 s');
  await ui.press('reset');
  expect(await after(300)).toBe('0.0 s');
});

test('names are created, filtered, updated and deleted', async () => {
  const { ui } = await open('crud');
  const names = () => ui.find({ role: 'option' }).map(({ name }) => name);
  expect([ui.node('update').disabled, ui.node('delete').disabled]).toEqual([true, true]);
  await ui.fill('name', 'Erika');
  await ui.fill('surname', 'Musterfrau');
  await ui.press('create');
  await ui.fill('prefix', 'mu');
  expect(names()).toEqual(['Mustermann, Max', 'Musterfrau, Erika']);
  await ui.press('delete');
  await ui.click('people.2');
  await ui.fill('surname', 'Beispiel');
  await ui.press('update');
  expect([names(), ui.node('delete').disabled]).toEqual([[], true]);
  await ui.fill('prefix', '');
  expect(names()).toEqual(['Emil, Hans', 'Beispiel, Max', 'Tisch, Roman']);
});

test('a click on empty paper draws a circle, and the pointer selects the nearest that is around it', async () => {
  const { ui } = await open('circles');
  const selected = () => ui.find({ role: 'option', selected: true }).map(({ id }) => id);
  for (const x of [100, 130, 105]) await ui.click({ x, y: 200 });
  expect(ui.find({ role: 'option' })).toHaveLength(2);
  await ui.hover({ x: 112, y: 200 });
  expect(selected()).toEqual(['drawing.0']);
  await ui.hover({ x: 118, y: 200 });
  expect(selected()).toEqual(['drawing.1']);
  expect(await ui.contextClick({ x: 300, y: 200 })).toMatchObject([{ id: 'adjust', enabled: false }]);
  expect(selected()).toEqual([]);
});

test('an adjustment shows at once and is undone as one step, and a new circle ends the redoing', async () => {
  const { ui } = await open('circles');
  const circles = () => ui.find({ role: 'option' }).map(({ description }) => description);
  await ui.click({ x: 100, y: 200 });
  await ui.contextClick('drawing.0');
  await ui.choose('adjust');
  await ui.keys('ArrowRight', 'ArrowRight');
  expect(circles()).toEqual(['Diameter 50']);
  await ui.keys('Escape', 'Mod+Z');
  expect(circles()).toEqual(['Diameter 48']);
  await ui.press('undo');
  expect([circles(), ui.node('undo').disabled]).toEqual([[], true]);
  await ui.press('redo');
  await ui.press('add');
  expect([circles(), ui.node('redo').disabled]).toEqual([['Diameter 48', 'Diameter 48'], true]);
});

test('a circle is adjusted from the keyboard, and leaving it as it was is no step', async () => {
  const { ui } = await open('circles');
  await ui.keys('Tab', 'Enter', 'Enter', 'Tab', 'Shift+F10');
  await ui.choose('adjust');
  expect(ui.node('adjust').name).toBe('Adjust diameter of circle at (60, 60)');
  await ui.keys('Escape', 'Mod+Z');
  expect(ui.find({ role: 'option' })).toHaveLength(1);
});

test('a cell shows its value, is edited as its formula, and follows its inputs', async () => {
  const { ui } = await open('cells');
  for (const source of ['0.1', '0.2', '=sum(A0:A1)']) {
    await ui.type(source);
    await ui.keys('Enter');
  }
  expect(ui.node('sheet.2.A').text).toBe('0.3');
  await ui.click('sheet.2.A', { clicks: 2 });
  expect(ui.node('sheet.editor').value).toBe('=sum(A0:A1)');
  await ui.keys('Escape');
  await ui.fill('sheet.0.A', '=A2');
  expect([ui.node('sheet.2.A').text, ui.node('fault').text]).toEqual(['#CYCLE', 'It depends on a circular reference.']);
  await ui.fill('sheet.0.A', '=Z99');
  await ui.keys('Mod+End');
  await ui.type('4');
  await ui.keys('Enter', 'Mod+Home');
  expect(ui.node('sheet.2.A').text).toBe('4.2');
  await ui.keys('Mod+A', 'Delete');
  expect(ui.node('sheet.2.A').text).toBe('');
});
