import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import * as z from 'zod';
import { type Benchmark, type Electron, inTurn, type Options } from '../harness/benchmark.ts';
import { measureCpu } from '../harness/cpu.ts';
import { SCREENSHOTS } from '../harness/folders.ts';
import { mouse, pressOn, rest, shown } from '../harness/input-to-frame.ts';
import { withApp } from '../harness/launch.ts';
import { type Page, poll } from '../harness/page.ts';
import { median, spread } from '../harness/statistics.ts';
import { textTable } from '../harness/text-table.ts';
import { wheel } from '../harness/wheel.ts';
import { press } from '../typing/typist.ts';
import { buildWorkloads, sceneArgs } from '../workloads/contenders.ts';
import { WINDOW } from '../workloads/setup.ts';

const SCENES = ['form-500', 'form-5000'] as const;
const TYPED = 'abcdefghij';
const SCROLL_FRAMES = 30;
const RESIZES = 10;

/** Milliseconds of CPU, by what was done. */
type Sample = Map<string, number>;

/** What a large form that is not virtual costs to show, to use, to resize and to give another theme. */
export const form: Benchmark = { name: 'form', contenders: SCENES, run };

async function run(electron: Electron, { rounds, only, accessibility: modes }: Options): Promise<void> {
  await Promise.all([buildWorkloads(), mkdir(SCREENSHOTS, { recursive: true })]);
  const accessibility = modes.includes('off') ? 'off' : 'on';
  const results = SCENES.filter((name) => only?.includes(name) ?? true).map((name) => ({
    name,
    samples: new Array<Sample>(),
  }));
  for (let round = 0; round < rounds; round++) {
    console.error(`Round ${round + 1} of ${rounds}…`);
    for (const { name, samples } of inTurn(results, round))
      samples.push(await withApp(electron, { name, args: sceneArgs(name), accessibility }, (page) => use(page, name)));
  }
  const line = (step: string): string[] => {
    const values = results.map(({ samples }) => samples.map((sample) => sample.get(step) ?? NaN));
    const [small, large] = values.map(median);
    const ratio = small && large ? `${(large / small).toFixed(1)}×` : '-';
    return [step, ...values.map((each) => `${median(each).toFixed(1)} (${spread(each, 1)})`), ratio];
  };
  const steps = [...(results[0]?.samples[0]?.keys() ?? [])];
  console.log(`form: ms of CPU over all processes, median of ${rounds}, accessibility ${accessibility}`);
  console.log(textTable([['', ...results.map(({ name }) => name), 'growth'], ...steps.map(line)]));
}

async function use(page: Page, name: string): Promise<Sample> {
  const sample: Sample = new Map();
  const time = async (
    step: string,
    count: number,
    work: (index: number) => Promise<unknown>,
    parts = 1,
  ): Promise<void> => {
    const { total } = await measureCpu(page.devTools, async () => {
      for (let index = 0; index < count; index++) await work(index).then(() => rest(page));
    });
    sample.set(step, total / count / parts);
  };
  const until = (id: string, condition: string): Promise<unknown> => {
    const test = `((it) => ${condition})(document.querySelector('[data-testid="${id}"]'))`;
    return poll(`${id} to have ${condition}`, async () => (await page.evaluate(test, z.boolean())) || undefined);
  };

  await shown(page, '[data-testid=show]');
  await time('show', 1, await pressOn(page, 'show'));
  await time('hover on or off a field', 6, (index) => mouse(page, 'Moved', { x: index % 2 ? 400 : 1230, y: 160 }));
  await time('check a box', 5, async () => (await pressOn(page, 'done.2'))());
  await until('done.2', "it.ariaChecked === 'true'");
  await pressOn(page, 'name.3').then((release) => release());
  await time('type a key', TYPED.length, (index) => press(page, TYPED.charAt(index), 0));
  await until('name.3', `it.value.includes('${TYPED}')`);
  await time('Tab', 6, () => page.send('Input.dispatchKeyEvent', { type: 'keyDown', key: 'Tab', code: 'Tab' }));
  await until('name.5', 'it === document.activeElement');
  await time('scroll a frame', 1, () => wheel(page, { x: 50, y: 400 }, 60, SCROLL_FRAMES), SCROLL_FRAMES);
  await until('form', 'it.scrollTop > 1000');
  await time(
    'resize a step',
    1,
    async () => {
      for (let step = 1; step <= RESIZES; step++) {
        const width = WINDOW.width - 20 * step;
        await page.send('Emulation.setDeviceMetricsOverride', {
          ...WINDOW,
          width,
          deviceScaleFactor: 1,
          mobile: false,
        });
        await page.evaluate('new Promise(requestAnimationFrame)', z.number());
      }
      await until('form', `it.offsetWidth === ${WINDOW.width - 20 * RESIZES}`);
      await until('name.99', `it.offsetWidth === document.querySelector('[data-testid="name.50"]').offsetWidth`);
    },
    RESIZES,
  );
  const release = await pressOn(page, 'theme');
  await time('change the theme', 1, async () => {
    await release();
    await until('form', "matchMedia('(prefers-color-scheme: dark)').matches");
    await rest(page, 100);
  });
  const screenshot = await page.screenshot();
  await writeFile(join(SCREENSHOTS, `${name}.png`), screenshot);
  const { data, width } = PNG.sync.read(screenshot);
  if ((data[(400 * width + 4) * 4] ?? 255) > 64) throw new Error('The form is not dark.');
  await time('hide', 1, await pressOn(page, 'show'));
  await until('form', 'it === null');
  return sample;
}
