import { expect, test } from 'vitest';
import { open } from '../headless.fixture.ts';
import { button, column, defineProgram, dialog } from '../index.ts';

async function zoomable({ commands = [], ...options } = {}) {
  const sent = [];
  const program = defineProgram({
    init: () => [false],
    update: (_, message) => [sent.push(message) && message === 'ask'],
    commands: () => commands,
    view: (isAsking) =>
      column({}, [
        button({ id: 'ask', label: 'Ask', onPress: 'ask' }),
        isAsking && dialog({ id: 'd', title: 'Sure?' }, []),
      ]),
  });
  const ui = await open(program, { width: 600, height: 300, ...options });
  return { ui, sent, percent: () => Math.round((100 * 600) / ui.tree().bounds.width) };
}

test('zooming goes by the browser’s steps, stops at 50% and 300%, and leaves the window its size', async () => {
  const { ui, percent } = await zoomable();
  const walk = async (key, count) => {
    const seen = [];
    while (seen.length < count) seen.push(await ui.keys(key).then(percent));
    return seen;
  };
  expect(await walk('Mod+=', 8)).toEqual([110, 125, 150, 175, 200, 250, 300, 300]);
  expect([ui.pixels().width, ui.app.registry[0].width]).toEqual([600, 600]);
  expect(await walk('Mod+0', 1)).toEqual([100]);
  expect(await walk('Mod+-', 6)).toEqual([90, 80, 75, 67, 50, 50]);
  expect(await walk('Mod+Shift++', 1)).toEqual([67]);
});

test('the View menu zooms behind a dialog too, but gives no window a menu bar by itself', async () => {
  expect(await (await zoomable()).ui.menu()).toEqual([]);
  const { ui, percent } = await zoomable({ platform: 'mac' });
  await ui.click('ask');
  await ui.choose('casement.zoom-in');
  await ui.keys('Meta++');
  expect(percent()).toBe(125);
});

test('a program’s command takes a shortcut from zooming, even while it is disabled', async () => {
  const commands = [
    { id: 'closer', menu: 'View', shortcut: 'Mod+=', message: 'closer' },
    { id: 'further', menu: 'View', shortcut: 'Mod+-', enabled: false, message: 'further' },
  ];
  const { ui, sent, percent } = await zoomable({ commands });
  await ui.keys('Mod+=', 'Mod++', 'Mod+-');
  expect([sent, percent()]).toEqual([['closer'], 100]);
  expect((await ui.menu()).slice(-3).map(({ shortcut }) => shortcut)).toEqual([undefined, undefined, 'Mod+0']);
});

test('the next launch draws its first frame at the same zoom, unless what is stored is not one', async () => {
  const { ui } = await zoomable();
  const { storage } = ui.app;
  await ui.keys('Mod+=', 'Mod+=');
  const again = await zoomable({ storage });
  expect([again.percent(), again.ui.driver.frameCount]).toEqual([125, 1]);
  storage.settings.set('zoom', '{"version":1,"values":{"factor":0}}');
  expect((await zoomable({ storage })).percent()).toBe(100);
});
