import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from './fixtures.ts';

const KILLS = Number(process.env.CASEMENT_RUNS ?? 2);
const seed = Number(process.env.CASEMENT_SEED ?? 1);

/** Long enough for its checkpoint to have a journal, and for a kill to land within a save. */
const ORIGINAL = 'A line of a note, with a café in it.\n'.repeat(30_000);

const lives = fc.record({
  /** After how many keys a save comes, if any does. */
  saveEvery: fc.constantFrom(1, 3, 10, Infinity),
  /** The kill comes this long after the first key. */
  milliseconds: fc.integer({ min: 0, max: 2500 }),
});

/** What has been typed before the original text. The rest must be whole. */
function typedIn(path) {
  const text = readFileSync(path, 'utf8');
  expect(text.endsWith(ORIGINAL), 'the file is whole').toBe(true);
  return text.slice(0, -ORIGINAL.length);
}

/** Opens the note, and saves whatever draft has come back. */
async function reopen(launch, path) {
  const app = await launch('workbench', [path]);
  const page = await app.firstWindow();
  await expect(page.getByRole('textbox', { name: 'Note' })).toBeFocused({ timeout: 60_000 });
  await page.keyboard.press('ControlOrMeta+Home');
  await page.keyboard.type('|');
  const markedAt = Date.now();
  await expect(page).toHaveTitle('• note.txt');
  await page.keyboard.press('ControlOrMeta+S');
  // A kill between a save and the next checkpoint leaves a draft that does not know of that save.
  const overwrite = page.getByTestId('notes.conflict.overwrite');
  const state = async () => ((await overwrite.isVisible()) ? 'conflict' : page.title());
  await expect.poll(state, { timeout: 60_000 }).not.toBe('• note.txt');
  if (await overwrite.isVisible()) await overwrite.click();
  await expect(page).toHaveTitle('note.txt', { timeout: 60_000 });
  await page.keyboard.press('ControlOrMeta+Home');
  return { app, page, markedAt };
}

/** Types until the kill, and gives the age at that moment of the mark, and then of each key that the page took. */
async function typeUntilKilled({ app, page, markedAt }, { saveEvery, milliseconds }) {
  const pid = await app.evaluate(() => process.pid);
  const exited = once(app.process(), 'exit');
  const typedAt = [];
  let killedAt;
  const killing = delay(milliseconds).then(() => {
    process.kill(pid, 'SIGKILL');
    killedAt = Date.now();
  });
  const typing = async () => {
    for (;;) {
      await page.keyboard.type(String(typedAt.length % 10), { delay: 30 });
      if (typedAt.push(Date.now()) % saveEvery === 0) await page.keyboard.press('ControlOrMeta+S');
    }
  };
  await Promise.all([killing, exited, typing().catch((error) => expect(killedAt, String(error)).toBeDefined())]);
  return [markedAt, ...typedAt].map((at) => killedAt - at);
}

test('kill -9 at any moment of typing and saving leaves whole files, and all but the last second', async ({
  launch,
  file,
  folder,
}) => {
  test.setTimeout(KILLS * 60_000);
  mkdirSync(join(folder, 'notes'));
  const path = file('notes/note.txt', ORIGINAL);
  const stray = () =>
    readdirSync(folder, { recursive: true }).filter((name) => /\.part$|\.json\.(tmp|corrupt|unused)-/.test(name));
  const [losses, cutShort] = [[], []];
  let running = await reopen(launch, path);
  for (const life of fc.sample(fc.noBias(lives), { seed, numRuns: KILLS })) {
    const before = typedIn(path);
    const ages = await typeUntilKilled(running, life);
    const keysIn = (text) => {
      const count = text.length - before.length;
      // A kill just after the launch can bring back the draft from before the mark.
      expect(text).toBe(count < 0 ? before.slice(1) : '0123456789'.repeat(100).slice(0, count) + before);
      return count + 1;
    };
    expect(keysIn(typedIn(path)), 'what was saved stays').toBeGreaterThan(0);
    cutShort.push(...stray());

    running = await reopen(launch, path);
    losses.push({ ...life, lost: Math.max(0, ages[keysIn(typedIn(path).slice(1))] ?? 0) });
    await expect.poll(stray).toEqual([]);
  }
  const worst = Math.max(...losses.map(({ lost }) => lost));
  console.log(`${KILLS} kills cut ${cutShort.length} writes short. The oldest key lost was ${worst} ms old.`);
  expect(losses.filter(({ lost }) => lost > 1000)).toEqual([]);
});
