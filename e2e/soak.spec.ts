import { setTimeout as delay } from 'node:timers/promises';
import { expect, people, test, windowTitled } from './fixtures.ts';
import { resourcesOf } from './resources.ts';
import { native, waitForSpare } from './windows.ts';

/** Without it there are three rounds, which is enough to see a count grow but not memory. */
const MINUTES = Number(process.env.CASEMENT_MINUTES ?? 0);
const ROUND_MS = MINUTES > 0 ? 15_000 : 0;

/** How much more of each thing the last third of the rounds may hold than the middle third. The first fills the caches. */
const SLACK = { 'main pages': 0, 'main processes': 0, 'main watchers': 0, 'main listeners': 0 };
/** For every process. A page has a listener for each of its tiles, whose number varies. */
const LONG_SLACK = { listeners: 4, handles: 4, nodes: 20, 'heap MiB': 1, 'private MiB': 16 };

test.use({ spare: true });

test('windows that open and close, scrolling, typing and images leave nothing behind', async ({ launch, file }) => {
  test.skip(process.platform !== 'linux', 'Handles and memory are read from /proc.');
  test.setTimeout((MINUTES * 1.5 + 2) * 60_000);
  const app = await launch('soak');
  const open = async (name, content) => {
    await app.evaluate((_, path) => globalThis.openFile(path), file(name, content));
    return windowTitled(app, name);
  };
  const album = await windowTitled(app, 'Album');
  const table = await open('table.csv', people(50_000));
  const note = await open('note.txt', 'A line of a note.\n'.repeat(500));
  const scroll = async (page, distance) => {
    await page.mouse.move(200, 300);
    for (let step = 0; step < 4; step++) await page.mouse.wheel(0, distance);
  };

  // Casement keeps 500 steps of undo and the browser 1,000, and until then each holds a little more.
  if (MINUTES > 0) await note.keyboard.type('x\n'.repeat(1000));
  const rounds = [];
  for (const end = Date.now() + MINUTES * 60_000; rounds.length < 3 || Date.now() < end;) {
    const pause = delay(ROUND_MS);
    await scroll(table, 700);
    await scroll(album, 1000);
    await note.keyboard.type(`Round ${rounds.length}\n`);
    await windowTitled(app, '• note.txt');
    await note.keyboard.press('Control+S');
    await windowTitled(app, 'note.txt');

    const name = `visitor-${rounds.length}.${rounds.length % 2 ? 'csv' : 'txt'}`;
    const visitor = await open(name, people(50));
    await expect(visitor.getByRole(name.endsWith('csv') ? 'grid' : 'textbox')).toBeVisible();
    await Promise.all([visitor.waitForEvent('close'), native(app, name, (window) => window.close())]);

    await Promise.all([pause, waitForSpare(app)]);
    rounds.push(await resourcesOf(app, { table, note, album }));
  }

  // The least of each third, because what is in flight at one moment is no leak.
  const third = Math.floor(rounds.length / 3);
  const least = (some, name) => Math.min(...some.map((round) => round[name]));
  const report = Object.keys(rounds[0]).map((name) => ({
    name,
    first: rounds[0][name],
    middle: least(rounds.slice(-2 * third, -third), name),
    last: least(rounds.slice(-third), name),
  }));
  if (MINUTES > 0) console.table(report);
  const slackOf = (name) => SLACK[name] ?? (MINUTES > 0 ? LONG_SLACK[name.replace(/^\w+ /, '')] : Infinity);
  expect(report.filter(({ name, middle, last }) => last - middle > slackOf(name))).toEqual([]);
});
