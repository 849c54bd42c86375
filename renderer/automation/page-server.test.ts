import { setImmediate as delivered } from 'node:timers/promises';
import { expect, test } from 'vitest';
import type { PageMethods } from '../../shared/automation/protocol.ts';
import { splitPort } from '../../shared/automation/split-port.ts';
import { clientOf } from '../../shared/host/automation/serve.ts';
import { Channel } from '../../shared/host/channel.ts';
import { linkedPorts } from '../../shared/protocol.ts';
import { frame, open, show } from '../headless.fixture.ts';
import { button, column, defineProgram, onHostEvent, text, viewOf } from '../index.ts';
import { pageServer } from './page-server.ts';

/** Text that is unreadable until the very end of a transition. */
const late = (milliseconds) => ({
  layout: () => ({}),
  children: (_, cx) => [
    text({ id: 'late', color: cx.transition('in', 1, { from: 0, milliseconds }) < 1 ? '#eeeeee' : '#000000' }, 'Late'),
  ],
});

function automationOf(ui) {
  const [near, far] = linkedPorts();
  pageServer(far, Promise.resolve(ui.driver));
  return clientOf<PageMethods>(new Channel(splitPort(near).automation, {}));
}

/** Asks for an audit as a real app's driver does, and draws frames until the answer comes. */
async function auditWhileMoving(milliseconds, before = 0) {
  const { ui } = await show({}, () => column({}, [viewOf(late(milliseconds), {})]), { transitions: true });
  const call = automationOf(ui);
  const start = ui.app.clock.now();
  await ui.app.clock.advance(before);
  let answer;
  void call('audit', undefined).then((findings) => {
    answer = { rules: findings.map(({ rule }) => rule), after: ui.app.clock.now() - start };
  });
  await delivered();
  for (let frames = 0; frames < 100; frames++) if (!answer) await frame(ui).then(() => delivered());
  return answer;
}

// A frame that is drawn just before the end leaves the least time for the last one.
test.each([150, 160, 160.5, 161])('an audit waits for a transition of %d ms, and no longer', async (milliseconds) => {
  const { rules, after } = await auditWhileMoving(milliseconds);
  expect(rules).toEqual([]);
  expect(after).toBeLessThan(milliseconds + 32);
});

test('an audit does not wait for a transition that has ended', async () => {
  expect(await auditWhileMoving(150, 200)).toEqual({ rules: [], after: 200 });
});

test('an audit gives up on a transition after a second, and reports what shows then', async () => {
  expect(await auditWhileMoving(60_000)).toEqual({ rules: ['low-contrast'], after: expect.closeTo(1000, -1.5) });
});

test('a page that has just started a stream is not settled until the next round', async () => {
  const ui = await open(
    defineProgram({
      init: () => [false],
      update: () => [true],
      view: () => button({ id: 'watch', label: 'Watch', onPress: true }),
      subscriptions: (isWatching) => (isWatching ? [onHostEvent('appearance', () => true)] : []),
    }),
  );
  const call = automationOf(ui);
  await call('settle', 'tasks');
  await ui.press('watch');
  const rounds = [await call('settle', 'tasks'), await call('settle', 'tasks')];
  expect(rounds.map(({ wasIdle }) => wasIdle)).toEqual([false, true]);
});
