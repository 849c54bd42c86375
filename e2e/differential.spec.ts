import fc from 'fast-check';
import { knownDifference } from './editing/differences.ts';
import { scripts } from './editing/scripts.ts';
import { twinsOf, written } from './editing/twins.ts';
import { expect, test, windowTitled } from './fixtures.ts';

const { CASEMENT_SEED = 20_270_101, CASEMENT_RUNS = 8 } = process.env;

test.skip(process.platform !== 'linux', 'Its keys, and the differences that it allows, are those of Linux.');

for (const [id, name] of [
  ['line', 'a field behaves as <input dir=auto>'],
  ['area', 'a text area behaves as <textarea dir=auto>'],
]) {
  test(`under random keys and clicks, ${name}`, async ({ reopen, runsOn }) => {
    const numRuns = Number(CASEMENT_RUNS);
    test.setTimeout(120_000 + numRuns * 1000);
    const twins = await twinsOf(await windowTitled(await reopen('text'), 'Text'), id);
    const excused = [];
    let compared = 0;

    const agrees = async (script) => {
      const { steps } = script;
      const { native, ours } = await twins.play(script);
      expect([native.length, ours.length]).toEqual([steps.length + 1, steps.length + 1]);
      const at = native.findIndex((state, index) => written(state) !== written(ours[index]));
      compared += at < 0 ? steps.length : at;
      if (at < 0) return;
      // After a deliberate difference the two have parted, so the script ends there.
      const outcome = { step: steps[at - 1], earlier: steps.slice(0, at - 1), before: native[at - 1] };
      const difference = knownDifference({ ...outcome, native: native[at], ours: ours[at] });
      if (difference) excused.push(difference);
      else expect(written(ours[at]), `After step ${at}`).toBe(written(native[at]));
    };
    await fc.assert(fc.asyncProperty(scripts({ isArea: id === 'area', width: twins.width }), agrees), {
      // Each host takes other scripts.
      seed: Number(CASEMENT_SEED) + Number(runsOn === 'web'),
      numRuns,
      // Shrinking replays each candidate.
      plugins: [fc.interruptAfterTimeLimit(90_000 + numRuns * 1000, { failOnInterrupt: true })],
    });

    // A fault that looks like a deliberate difference would make that one common.
    const rounded = excused.filter((difference) => difference.includes('round'));
    expect(rounded.length).toBeLessThanOrEqual(1 + numRuns / 30);
    expect(excused.length, excused.join('\n')).toBeLessThanOrEqual(2 + numRuns / 3);
    test.info().annotations.push({ type: 'steps', description: `${compared} agreed, ${excused.length} excused` });
  });
}
