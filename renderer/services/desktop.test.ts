import { expect, test } from 'vitest';
import { open } from '../headless.fixture.ts';
import { defineProgram, onNotificationClick, onTrayEvent, text } from '../index.ts';

test('listening for notifications and the tray is no error on a host that has neither', async () => {
  const ui = await open(
    defineProgram({
      init: () => [0],
      update: (model) => [model],
      view: () => text({}, 'Ready'),
      subscriptions: () => [onNotificationClick(() => 1), onTrayEvent(() => 1)],
    }),
  );
  expect([ui.find({ id: 'casement.error' }), ui.app.log]).toEqual([[], []]);
});
