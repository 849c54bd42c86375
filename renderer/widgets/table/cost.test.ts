import { createCanvas } from '@napi-rs/canvas';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { frame } from '../../headless.fixture.ts';
import { columnsOf, openTable } from './table.fixture.ts';

/** 22 rows of 12 cells are in view. Each cell's text holds the model's version. */
async function openGrid() {
  const columns = columnsOf('abcdefghijkl').map((column) => ({
    ...column,
    cell: (row) => `${row.key} ${row.version}`,
  }));
  const propsOf = ({ version }) => ({
    columns,
    rowKey: ({ key }) => key,
    rows: {
      count: 100_000,
      revision: version,
      read: (start, end) => Array.from({ length: end - start }, (_, offset) => ({ key: start + offset, version })),
      follow: (index) => index,
    },
  });
  const { ui } = await openTable({ version: 0 }, propsOf, { width: 1280, height: 712 });
  const { driver, surface } = ui;
  const [key] = driver.runtime.semantics.withId('t');
  let [y, version] = [0, 0];
  const scrollBy = (distance) => driver.scrolled(key, { x: 0, y: (y += distance) });
  const change = () => driver.runtime.send({ version: ++version });
  scrollBy(10_000);
  await ui.app.clock.advance(500);
  await ui.app.settle();
  await ui.app.clock.advance(500);
  surface.session.composite();

  const canvas = Object.getPrototypeOf(createCanvas(1, 1).getContext('2d'));
  const fillText = vi.spyOn(canvas, 'fillText');
  onTestFinished(() => fillText.mockRestore());
  /** Runs frames that are `gap` milliseconds apart, and counts what they cost. */
  async function run(frames, step, gap = 16) {
    const { generation } = surface.lastCommit;
    fillText.mockClear();
    for (let count = 0; count < frames; count++) {
      step();
      await frame(ui);
      await ui.app.clock.advance(gap - 16);
      surface.session.composite();
    }
    return { texts: fillText.mock.calls.length / frames, commits: surface.lastCommit.generation - generation };
  }
  /** The versions in the pictures of the rows, whether they are in view or not. */
  function versionsDrawn() {
    const { pictures } = surface.session.frame.root.children.find(({ kind }) => kind === 'scroll');
    const texts = pictures.flatMap(({ commands }) => commands).filter(({ type }) => type === 'text');
    return [...new Set(texts.map(({ text }) => Number(text.split(' ')[1])))].sort((a, b) => a - b);
  }
  return { ui, scrollBy, change, run, versionsDrawn };
}

describe('scrolling', () => {
  test('draws each cell that comes near about once, and publishes nothing', async () => {
    const { scrollBy, run } = await openGrid();
    const { texts, commits } = await run(16, () => scrollBy(64));
    expect(texts).toBeGreaterThanOrEqual(2 * 12);
    expect(texts).toBeLessThanOrEqual(2 * 12 * 1.125);
    expect(commits).toBe(0);
  });

  test('publishes nothing between slow frames, and the rows once it rests', async () => {
    const { ui, scrollBy, run } = await openGrid();
    await run(4, () => scrollBy(672), 80);
    expect((await run(6, () => scrollBy(672), 80)).commits).toBe(0);
    await ui.app.clock.advance(200);
    expect(ui.surface.lastCommit.changed.map(({ id }) => id)).toContain('t.530');
  });

  test('far takes the rows left behind out of the page once, but not the focused one', async () => {
    const { ui, scrollBy, run } = await openGrid();
    const idsOf = (keys) => keys.map((key) => ui.driver.runtime.semantics.get(key).node.id);
    const withdrawn = [];
    ui.surface.withdraw = (keys) => withdrawn.push(idsOf(keys));
    await run(10, () => scrollBy(672));
    expect(withdrawn).toHaveLength(1);
    expect(withdrawn[0]).toContain('t.320');
    expect(withdrawn[0].filter((id) => id === 't.0' || id === 't.header')).toEqual([]);
  });
});

describe('cells that change on every frame', () => {
  test('are drawn only in view, and the others once the changes end', async () => {
    const { ui, change, run, versionsDrawn } = await openGrid();
    await run(4, change);
    const { texts } = await run(6, change);
    expect(texts).toBeGreaterThanOrEqual(21 * 12);
    expect(texts).toBeLessThanOrEqual(27 * 12);
    expect(versionsDrawn()).toEqual([4, 10]);
    await ui.app.clock.advance(200);
    await frame(ui);
    expect(versionsDrawn()).toEqual([10]);
    await ui.app.clock.advance(200);
    expect([ui.surface.nextFrame, ui.app.clock.pendingTimers]).toEqual([undefined, 0]);
  });

  test('are published within 200 ms in view and within a second out of view, and all at rest', async () => {
    const { ui, change, run } = await openGrid();
    const published = (row) => {
      const { semantics } = ui.driver.runtime;
      return Number(semantics.get(semantics.withId(`t.${row}.a`)[0]).committed.text.split(' ')[1]);
    };
    const seen = { inView: new Set(), outOfView: new Set() };
    for (let version = 1; version <= 100; version++) {
      change();
      await frame(ui);
      expect((version - published(320)) * 16).toBeLessThanOrEqual(200);
      expect((version - published(308)) * 16).toBeLessThanOrEqual(1000);
      if (version < 4) continue;
      seen.inView.add(published(320));
      seen.outOfView.add(published(308));
    }
    expect(seen.outOfView.size).toBeLessThan(seen.inView.size / 3);
    await run(1, change, 100);
    expect([published(320), published(308)]).toEqual([101, 101]);
  });

  test('are all drawn when a scroll begins', async () => {
    const { scrollBy, change, run, versionsDrawn } = await openGrid();
    await run(8, change);
    await run(1, () => scrollBy(10));
    expect(versionsDrawn()).toEqual([8]);
  });

  test('are not published on every frame when frames are slow', async () => {
    const { change, run } = await openGrid();
    await run(4, change, 60);
    expect((await run(9, change, 60)).commits).toBeLessThanOrEqual(3);
  });
});
