import { mkdirSync, writeFileSync } from 'node:fs';
import { expect, test } from 'casement/playwright';
import { electronStage } from '../scripts/monkey/electron.ts';
import { FILES } from '../scripts/monkey/inputs.ts';
import { letLoose } from '../scripts/monkey/monkey.ts';
import { shadowDifferences } from '../scripts/monkey/shadow.ts';
import { goTo, pagesOf, sharesOf, visitLength } from '../scripts/monkey/plan.ts';

// `npm run monkey` asks for a longer run.
const { steps: total = 200, seed = 1, only } = JSON.parse(process.env.CASEMENT_MONKEY ?? '{}');

const MIN_VISIT = 20;

for (const [example, steps] of sharesOf(total, only)) {
  test(`${example} comes through ${steps} random steps without a fault`, async ({ launchApp }, info) => {
    test.setTimeout(60_000 + steps * 1000);
    const { app: contract } = await import(`../examples/${example}/app.ts`);
    const launch = async () => {
      const app = await launchApp({ appFolder: `examples/${example}` });
      await app.waitFor(() => app.windows.length > 0);
      await app.settle();
      return electronStage(app, contract, files);
    };
    mkdirSync(info.outputDir, { recursive: true });
    const files = Object.entries(FILES).map(([name, content]) => {
      writeFileSync(info.outputPath(name), content);
      return info.outputPath(name);
    });

    let stage = await launch();
    const pages = pagesOf(stage.app.windows[0], only);
    const length = Math.max(MIN_VISIT, visitLength(steps, pages.length));
    // A run that is too short for every page takes them from all over the list.
    const stride = Math.max(1, Math.floor((pages.length * length) / steps));
    const replay = `npm run monkey -- --only ${only ?? example} --seed ${seed} --electron ${steps}`;
    for (let [index, left] = [0, steps]; left > 0; index++) {
      const page = pages[(index * stride) % pages.length];
      // The last visit may have ended the app, or left a dialog over the links.
      if (stage.app.windows[0]?.find({ modal: true }).length !== 0) {
        await stage.app.close();
        stage = await launch();
      }
      await goTo(stage.app.windows[0], page);
      const visit = { seed: seed + index, steps: Math.min(length, left), replay };
      left -= await test
        .step(page ?? example, () => letLoose(stage, visit))
        .catch(async (error) => {
          // A long run goes on, and reports every fault.
          expect.soft(false, `${page ?? example}: ${error.message}`).toBe(true);
          await stage.app.close();
          stage = await launch();
          return visit.steps;
        });
    }
  });
}

test('a shadow that differs from its tree is noticed', async ({ launchApp }) => {
  test.skip(only !== undefined);
  const ui = await (await launchApp({ appFolder: 'examples/counter' })).window('counter');
  await ui.page.getByTestId('counter.add').evaluate((element) => {
    element.style.top = '0';
    element.role = 'link';
  });
  expect(await shadowDifferences(ui)).toEqual([
    'The button counter.add has the role "button", and "link" in the shadow.',
    expect.stringContaining('has the y'),
  ]);
});
