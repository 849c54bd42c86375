import { expect, onTestFinished, test } from 'vitest';
import { open } from '../headless.fixture.ts';
import { defineProgram, viewOf } from '../index.ts';
import { pageExtensions } from './extension.ts';

test('what init asks of the host is sent before the first frame is drawn', async () => {
  const order = [];
  pageExtensions.push((port) => ({
    listen: (receive) => port.listen(receive),
    close: () => port.close(),
    post(batch) {
      if (batch.some(({ method }) => method === 'windows.request')) order.push('sent');
      port.post(batch);
    },
  }));
  onTestFinished(() => void pageExtensions.pop());
  const widget = { layout: () => ({ grow: 1 }), paint: () => (order.push('drawn'), []) };
  await open(
    defineProgram({
      init: (_, env) => [0, env.windows.focus(env.window)],
      update: (model) => [model],
      view: () => viewOf(widget, {}),
    }),
  );
  expect(order.slice(0, 2)).toEqual(['sent', 'drawn']);
});
