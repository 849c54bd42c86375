import { expect, test } from 'vitest';
import { quitUnasked } from '../../shared/host/held-close.ts';
import { setUp } from './host.fixture.ts';

test.each([
  ['a window that was minimized comes back so', ['visible', 'minimized'], ['home'], true],
  ['one that was shown again does not', ['minimized', 'visible'], ['home'], false],
  ['nor does one with a child', ['minimized'], ['tool'], false],
  ['nor the only window, or the launch would show nothing', ['minimized'], [], false],
])('%s', async (_, states, others, isMinimized) => {
  const { host, storage, connect } = setUp();
  const native = await connect('home');
  for (const scene of others) await connect(scene);
  for (const visibility of states) native.report({ type: 'changed', facts: { visibility } });
  quitUnasked(host);
  // The second of these launches follows one that ended before its window appeared.
  for (const next of [setUp({ storage }), setUp({ storage })])
    expect(next.natives[0].calls.includes('minimize')).toBe(isMinimized);
});
