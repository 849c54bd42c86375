import { expect, test } from 'vitest';
import { openPage } from '../../gallery.fixture.ts';
import { customWidgetPage } from './custom-widget.ts';
import { diagramPage } from './diagram.ts';

test('the rating takes keys, clicks and assistive actions', async () => {
  const { ui, model } = await openPage(customWidgetPage);
  await ui.act('rating.stars', { type: 'focus' });
  await ui.keys('End', 'ArrowLeft');
  expect(model().stars).toBe(4);
  await ui.click('rating.stars');
  await ui.act('rating.stars', { type: 'decrement' });
  expect(ui.node('rating.stars').value).toBe('2 of 5 stars');
});

test('a step of the diagram follows a drag', async () => {
  const { ui } = await openPage(diagramPage);
  const { x, y } = ui.node('diagram.canvas.orders').bounds;
  await ui.drag({ x: x + 20, y: y + 20 }, { x: x + 50, y: y + 60 });
  const { bounds, selected } = ui.node('diagram.canvas.orders');
  expect([bounds.x - x, bounds.y - y, selected]).toEqual([29.5, 39.5, true]);
});

test('the rating leaves alone a shortcut, and a value that is blank', async () => {
  const { ui, model } = await openPage(customWidgetPage, { stars: 3 });
  await ui.act('rating.stars', { type: 'focus' });
  await ui.keys('Alt+ArrowLeft', 'Ctrl+Home');
  await expect(ui.act('rating.stars', { type: 'set-value', value: '' })).rejects.toThrow('unsupported');
  expect(model().stars).toBe(3);
});

test('a step that is dragged past the edge stops there, and Escape takes it back', async () => {
  const { ui } = await openPage(diagramPage);
  const left = () => ui.node('diagram.canvas.join').bounds.x;
  const { x, y } = ui.node('diagram.canvas.join').bounds;
  await ui.input({ type: 'pointer-down', x: x + 100, y: y + 20, clicks: 1 });
  await ui.input({ type: 'pointer-move', x: 0, y: y + 20, clicks: 1 });
  expect(left()).toBe(ui.node('diagram.canvas').bounds.x);
  await ui.keys('Escape');
  expect(left()).toBe(x);
});
