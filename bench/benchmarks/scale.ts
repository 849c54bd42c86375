import { canvas, defineProgram, listBox, textArea, type TextChange, TextDocument } from '../../renderer/index.ts';
import { defineApp } from '../../shared/index.ts';
import { type HeadlessWindow, launchHeadless, openHeadless } from '../../testing/index.ts';
import type { HeadlessBenchmark, Options } from '../harness/benchmark.ts';
import { cpuTime } from '../harness/cpu-time.ts';
import { median, spread } from '../harness/statistics.ts';
import { textTable } from '../harness/text-table.ts';
import { prose } from '../typing/content.ts';
import { itemsOf } from '../widgets/cases.ts';
import { formProgram } from '../workloads/form.ts';
import { WINDOW } from '../workloads/setup.ts';
import { dotsOf, RADIUS } from '../workloads/shapes-content.ts';

/** A window that has so much of something, and a step that changes a little of what is in view. */
interface Case {
  readonly size: number;
  open(this: void, size: number): Promise<HeadlessWindow>;
  step(this: void, ui: HeadlessWindow): Promise<unknown>;
}

const STEPS = 101;
const FILLING = { id: 'it', label: 'It', grow: 1, autofocus: true };

const editor = (length: number) =>
  defineProgram({
    init: () => [TextDocument.from(prose(length, {}))],
    update: (document, change: TextChange) => [document.apply(change)],
    view: (value) => textArea({ ...FILLING, value, onChange: (change) => change }),
  });

const CASES: Readonly<Record<string, Case>> = {
  rows: {
    size: 100_000,
    open(size) {
      const list = { ...FILLING, items: itemsOf(size) };
      const program = defineProgram({
        init: () => ['item0'],
        update: (_, value: string) => [value],
        view: (value) =>
          listBox({
            ...list,
            itemKey: (item) => item.value,
            itemText: (item) => item.label,
            selection: { value, onChange: String },
          }),
      });
      return openHeadless(program, WINDOW);
    },
    step: (ui) => ui.keys('ArrowDown'),
  },
  nodes: {
    size: 500,
    async open(size) {
      const ui = await openHeadless(formProgram(size), WINDOW);
      await ui.press('show');
      await ui.act('done.2', { type: 'focus' });
      return ui;
    },
    step: (ui) => ui.keys('Space'),
  },
  shapes: {
    size: 1000,
    open(size) {
      const circles = dotsOf(size).map(({ x, y, fill }, index) => {
        const label = index === 0 ? 'First' : undefined;
        return { type: 'circle', key: String(index), label, x, y, fill, radius: RADIUS, draggable: true } as const;
      });
      const program = defineProgram({
        init: () => [circles],
        update: (scene, dx: number) => [scene[0] ? scene.with(0, { ...scene[0], x: scene[0].x + dx / 2 }) : scene],
        view: (scene) => canvas({ ...FILLING, scene, onDrag: ({ dx }) => dx / 10 }),
      });
      return openHeadless(program, WINDOW);
    },
    step: (ui) => ui.keys('Shift+ArrowRight'),
  },
  characters: { size: 200_000, open: (size) => openHeadless(editor(size), WINDOW), step: (ui) => ui.type('a') },
  windows: {
    size: 1,
    async open(size) {
      const app = defineApp({ scenes: { note: { title: 'Note', width: 640, height: 400 } }, primary: 'note' });
      const running = launchHeadless(app, { note: () => editor(5000) });
      for (let count = 1; count < size; count++) await running.open(app.scenes.note);
      return running.open(app.scenes.note);
    },
    step: (ui) => ui.type('a'),
  },
};

/** What a small change costs when there is ten times as much around it, without Electron. */
export const scale: HeadlessBenchmark = { name: 'scale', contenders: Object.keys(CASES), runHeadless };

async function runHeadless({ rounds, only }: Options): Promise<void> {
  const lines: string[][] = [];
  for (const [name, each] of Object.entries(CASES).filter(([one]) => only?.includes(one) ?? true)) {
    const sides = [];
    for (const size of [each.size, each.size * 10])
      sides.push({ ui: await each.open(size), costs: new Array<number>() });
    // The first round only warms up.
    for (let round = 0; round <= rounds; round++) for (const { ui, costs } of sides) costs.push(await costOf(each, ui));
    for (const { ui } of sides) await ui.app.close();
    const [small = [], large = []] = sides.map(({ costs }) => costs.slice(1));
    const cells = [small, large].map((costs) => `${median(costs).toFixed(2)} (${spread(costs)})`);
    lines.push([
      `${each.size.toLocaleString('en')} ${name}`,
      ...cells,
      `${(median(large) / median(small)).toFixed(1)}×`,
    ]);
  }
  console.log(`scale: ms of CPU time a step, median of ${rounds}, headless in Node ${process.versions.node}`);
  console.log(textTable([['', 'that many', 'ten times as many', 'growth'], ...lines]));
}

async function costOf({ step }: Case, ui: HeadlessWindow): Promise<number> {
  const { frameCount } = ui.driver;
  const total = await cpuTime(async () => {
    for (let count = 0; count < STEPS; count++) await step(ui);
  });
  if (ui.driver.frameCount - frameCount < STEPS) throw new Error('Some steps drew nothing.');
  return total / STEPS;
}
