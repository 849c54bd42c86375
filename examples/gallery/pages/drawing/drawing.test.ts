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
