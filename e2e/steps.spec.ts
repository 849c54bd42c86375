import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../scripts/root.ts';
import { DEVELOPMENT_BUILD } from '../shared/automation/protocol.ts';
import { connectToApp } from '../testing/remote/connect.ts';
import { expectScreenshot } from '../testing/screenshots.ts';
import { expect, test as base } from './fixtures.ts';

const test = base.extend({
  async counter({ folder, launch }, use) {
    const pointer = join(folder, 'channel');
    await launch(join(ROOT, 'examples/counter', DEVELOPMENT_BUILD), [], { CASEMENT_CHANNEL: pointer });
    let app;
    await expect.poll(async () => !!(app = await connectToApp(pointer))).toBe(true);
    await use(await app.window('counter'));
    await app.close();
  },
});

test('a real window can be audited and compared with a baseline, and each of 1,000 steps has its result at once', async ({
  counter,
  folder,
}) => {
  // An update of the repository's baselines must not turn the mismatch below into a rewrite.
  delete process.env.CASEMENT_UPDATE_SCREENSHOTS;
  expect(await counter.audit()).toEqual([]);
  const baseline = join(folder, 'counter.png');
  writeFileSync(baseline, await counter.screenshot());
  await expectScreenshot(counter, baseline);
  await counter.press('counter.add');
  await expect(expectScreenshot(counter, baseline)).rejects.toThrow(/\d+ pixels differ/);

  const ways = [() => counter.press('counter.add'), () => counter.click('counter.add'), () => counter.keys('Enter')];
  const seen = [];
  for (let step = 0; step < 1000; step++) {
    await ways[step % ways.length]();
    seen.push(counter.node('counter.value').text);
  }
  expect(seen).toEqual(Array.from({ length: 1000 }, (_, step) => `Count: ${step + 2}`));
});
