import { launchHeadless } from 'casement/testing';
import { expect, onTestFinished, test } from 'vitest';
import { app } from './app.ts';
import { programs } from './programs.ts';

/** Runs the app in this process, with no display. */
async function openBoth() {
  const running = launchHeadless(app, programs);
  onTestFinished(() => running.close());
  const checklist = await running.open(app.scenes.checklist);
  await checklist.press('show-summary');
  return { checklist, summary: await running.window('summary') };
}

test('the summary follows the checklist', async () => {
  const { checklist, summary } = await openBoth();
  await checklist.press('step.edit');
  expect(summary.node('count').text).toBe('1 of 4 done');
  expect(summary.node('next').text).toBe('Next: Open a second window');

  await checklist.press('step.edit');
  expect(summary.node('count').text).toBe('0 of 4 done');
});

test('both windows pass the accessibility audit', async () => {
  const { checklist, summary } = await openBoth();
  expect([...(await checklist.audit()), ...(await summary.audit())]).toEqual([]);
});
