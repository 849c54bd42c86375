import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { colorAt, open as openProgram, show } from '../../headless.fixture.ts';
import { canvas, column, defineProgram } from '../../index.ts';
import * as drawCommands from '../../paint/draw-command.ts';
import { ShapePainter } from '../../paint/shape-painter.ts';

const dot = (key, x, y, more?) => ({ type: 'circle', key, label: key, x, y, radius: 10, fill: 'accent', ...more });
const tag = (name) => (value) => JSON.stringify([name, value]);

async function open(scene, props = {}, size = { width: 300, height: 300 }) {
  const view = (model) =>
    column({ grow: 1, dir: model.dir }, [canvas({ id: 'c', label: 'Scene', grow: 1, scene: model.scene, ...props })]);
  const shown = await show({ scene }, view, size);
  const heard = (name) =>
    shown.sent
      .filter((each) => typeof each === 'string')
      .map((each) => JSON.parse(each))
      .filter(([n]) => n === name)
      .map(([, value]) => value);
  return { ...shown, heard };
}

describe('the pointer', () => {
  const scene = [
    dot('back', 30, 30, { radius: 20 }),
    dot('front', 50, 30),
    dot('ring', 120, 30, { radius: 20, fill: undefined, stroke: 'text' }),
    { type: 'line', key: 'edge', points: [160, 10, 200, 50], stroke: 'text' },
    { type: 'path', key: 'frame', x: 220, d: 'M0 0h60v60H0zM20 20h20v20H20z', fillRule: 'evenodd', fill: 'text' },
    {
      type: 'group',
      key: 'turned',
      x: 60,
      y: 100,
      rotation: 90,
      scale: 2,
      children: [{ type: 'rect', x: 0, y: 0, width: 40, height: 5, fill: 'text' }],
    },
    {
      type: 'group',
      clip: { type: 'circle', x: 150, y: 150, radius: 20 },
      children: [{ type: 'rect', key: 'clipped', x: 100, y: 100, width: 100, height: 100 }],
    },
    dot(undefined, 30, 30),
  ];

  test.each([
    [30, 30, 'back'],
    [45, 30, 'front'],
    [12, 12, undefined],
    [120, 30, undefined],
    [138, 30, 'ring'],
    [182, 30, 'edge'],
    [195, 15, undefined],
    [230, 30, 'frame'],
    [250, 30, undefined],
    [55, 170, 'turned'],
    [90, 103, undefined],
    [150, 150, 'clipped'],
    [167, 167, undefined],
  ])('at %d, %d presses %s', async (x, y, key) => {
    const { ui, heard } = await open(scene, { onPress: tag('press') });
    await ui.click({ x, y });
    expect(heard('press').map((press) => press.key)).toEqual(key ? [key] : []);
  });

  test('hovers parts, takes their cursors, and moves the overlay', async () => {
    const overlay = ({ hovered }) => [hovered && { type: 'rect', ...hovered.bounds, fill: '#ff0000' }];
    const { ui, heard, set } = await open([dot('a', 30, 30, { cursor: 'move' })], { onHover: tag('hover'), overlay });
    await ui.hover({ x: 30, y: 30 });
    await ui.hover({ x: 31, y: 30 });
    expect([ui.surface.cursor, colorAt(ui.pixels(), 21, 21)]).toEqual(['move', '#ff0000']);
    await ui.input({ type: 'pointer-leave' });
    expect([heard('hover'), colorAt(ui.pixels(), 21, 21)]).toEqual([['a', null], '#ffffff']);
    await ui.hover({ x: 30, y: 30 });
    await set({ scene: [dot('a', 90, 30, { cursor: 'move' })] });
    expect(ui.surface.cursor).toBe('default');
  });

  const zoomed = [{ type: 'group', scale: 2, children: [dot('a', 20, 20, { draggable: true })] }];
  const steps = (heard) => heard('drag').map(({ phase, dx, dy }) => [phase, dx, dy]);
  const at = (type, x, y) => ({ type: `pointer-${type}`, x, y, clicks: 1 });

  test('drags in the part’s own coordinates, also beyond the canvas, and does not press', async () => {
    const { ui, heard } = await open(zoomed, { onDrag: tag('drag'), onPress: tag('press'), width: 100 });
    await ui.input(at('down', 40, 40), at('move', 41, 40), at('move', 60, 40), at('move', 260, 60));
    expect(ui.surface.cursor).toBe('grabbing');
    await ui.input(at('up', 260, 60));
    expect([steps(heard), heard('press')]).toEqual([
      [
        ['start', 10, 0],
        ['move', 100, 10],
        ['end', 0, 0],
      ],
      [],
    ]);
  });

  test.each([
    ['Escape', (ui) => ui.keys('Escape')],
    ['the system', (ui) => ui.input({ type: 'pointer-cancel' })],
  ])('a drag that %s ends is undone', async (_, end) => {
    const { ui, heard } = await open(zoomed, { onDrag: tag('drag') });
    await ui.input(at('down', 40, 40), at('move', 60, 50));
    await end(ui);
    await ui.input(at('move', 90, 90), at('up', 90, 90));
    expect(steps(heard)).toEqual([
      ['start', 10, 5],
      ['cancel', -10, -5],
    ]);
  });

  test('Escape ends the drag of a part that has no label, and so gives the canvas no focus', async () => {
    const { ui, heard } = await open([dot('a', 40, 40, { label: undefined, draggable: true })], {
      onDrag: tag('drag'),
    });
    await ui.input(at('down', 40, 40), at('move', 60, 50));
    await ui.keys('Escape');
    await ui.input(at('up', 60, 50));
    expect(heard('drag').map(({ phase }) => phase)).toEqual(['start', 'cancel']);
  });

  test('has a stand-in for dragging in Shift and an arrow', async () => {
    const { ui, heard } = await open(zoomed, { onDrag: tag('drag') });
    await ui.keys('Tab', 'Shift+ArrowDown');
    expect(steps(heard)).toEqual([
      ['start', 0, 0],
      ['end', 0, 5],
    ]);
  });

  test('finds parts where they were put in a right-to-left layout', async () => {
    const { ui, set, heard } = await open([dot('a', 30, 30)], { onPress: tag('press') });
    await set({ dir: 'rtl' });
    await ui.click({ x: 30, y: 30 });
    expect([heard('press').length, ui.node('c.a').bounds.x]).toEqual([1, 20]);
  });
});

describe('the keyboard', () => {
  const dots = Array.from({ length: 500 }, (_, n) => dot(`p${n}`, (n % 25) * 12, Math.floor(n / 25) * 12));
  const nested = [...dots.slice(0, 5), { type: 'group', children: dots.slice(5, 400) }, ...dots.slice(400)];

  test.each([
    [[], 0],
    [['ArrowRight', 'ArrowDown'], 2],
    [['ArrowLeft'], 0],
    [['PageDown'], 10],
    [['End', 'ArrowUp'], 498],
    [['End', 'Home'], 0],
  ])('%j reaches part %d, which says where it is', async (keys, index) => {
    const { ui } = await open(nested);
    await ui.keys('Tab', ...keys);
    expect(ui.focused()).toMatchObject({ id: `c.p${index}`, role: 'option', position: index + 1, setSize: 500 });
    expect(ui.find({ role: 'option' })).toHaveLength(60);
  });

  test('Enter, Space and an assistive action press, unless the part is disabled', async () => {
    const { ui, heard } = await open([dot('a', 30, 30), dot('b', 60, 30), dot('c', 90, 30, { disabled: true })], {
      onPress: tag('press'),
    });
    await ui.keys('Tab', 'Enter', 'Space', 'End', 'Enter');
    await ui.press('c.b');
    expect(heard('press').map(({ key, x }) => [key, x])).toEqual([
      ['a', 30],
      ['a', 30],
      ['b', 60],
    ]);
  });

  test('the focus follows its part, and passes to the next when that goes', async () => {
    const { ui, set } = await open(() => dots.slice(0, 3), { autofocus: true });
    await ui.act('c.p1', { type: 'focus' });
    await set({ scene: [dots[1], dots[0], dots[2]] });
    expect(ui.focused().id).toBe('c.p1');
    await set({ scene: [dots[0], dots[2]] });
    expect(ui.focused().id).toBe('c.p2');
  });

  test('a canvas with no labelled part is an image, and no Tab stop', async () => {
    const { ui } = await open([dot('a', 30, 30, { label: undefined })]);
    await ui.keys('Tab');
    expect([ui.node('c').role, ui.focused()]).toEqual(['img', undefined]);
  });
});

test.each([
  [[dot('a', NaN, 0)], 'The circle "a" in a canvas has a position or a size that is not a finite number.'],
  [[{ type: 'path', d: 'M0 0L' }], 'Path data needs a number'],
  [[dot('a', 0, 0), dot('a', 9, 9)], 'Two parts of a canvas have the key "a".'],
])('a bad scene is reported', async (scene, message) => {
  const outcome = await open(scene).then(
    ({ ui }) => JSON.stringify([ui.app.log, ui.tree()]),
    (error) => JSON.stringify(error.message),
  );
  expect(outcome).toContain(JSON.stringify(message).slice(1, -1));
});

describe('among 10,000 shapes', () => {
  const many = Array.from({ length: 10_000 }, (_, n) =>
    dot(`p${n}`, (n * 7919) % 1000, (n * 613) % 601, { radius: 4 }),
  );
  const size = { width: 1000, height: 600 };

  async function shapesDrawnFor(before, after) {
    const { ui, set } = await open(before, { radius: 'panel', background: 'surface' }, size);
    ui.pixels();
    const draw = vi.spyOn(ShapePainter.prototype, 'draw');
    onTestFinished(() => draw.mockRestore());
    await set({ scene: after });
    ui.pixels();
    return draw.mock.calls.length;
  }

  test.each([
    ['changing', many.with(5001, { ...many[5001], fill: 'danger' })],
    ['removing', many.toSpliced(5001, 1)],
    ['adding', [dot('new', 500, 300), ...many]],
    ['raising', [...many.toSpliced(5001, 1), many[5001]]],
  ])('%s one redraws only its neighbours', async (_, after) => {
    expect(await shapesDrawnFor(many, after)).toSatisfy((count) => count > 0 && count < 60);
  });

  test('changing, painting and hitting one look at no shape that is far from it', async () => {
    let reads = 0;
    const watched = many.map((item) => Object.defineProperty({ ...item }, 'type', { get: () => (reads++, 'circle') }));
    const { ui, set } = await open(watched, {}, size);
    ui.pixels();
    const looks = vi.spyOn(drawCommands, 'extentOf');
    onTestFinished(() => looks.mockRestore());
    reads = 0;
    await set({ scene: watched.with(5001, { ...many[5001], fill: 'danger' }) });
    ui.driver.input({ type: 'pointer-move', x: many[5001].x, y: many[5001].y, clicks: 0 });
    ui.pixels();
    expect([reads, looks.mock.calls.length]).toSatisfy((counts) => counts.every((n) => n > 0 && n < 1000));
  });

  test('the pointer finds the parts where a run of edits has left them', async () => {
    const { ui, set, heard } = await open(many, { onPress: tag('press') }, size);
    let scene = many;
    for (const [index, removed, key] of [
      [9000, 0, 'added'],
      [40, 3, 'fewer'],
      [5000, 1, 'same'],
    ]) {
      ui.pixels();
      const cover = { type: 'rect', key, x: index / 10, y: 620, width: 4, height: 4, fill: 'text' };
      await set({ scene: (scene = scene.toSpliced(index, removed, cover)) });
    }
    await ui.resize({ height: 700 });
    for (const { x, y } of [{ x: 902, y: 622 }, { x: 6, y: 622 }, { x: 502, y: 622 }, many.at(-1)]) {
      for (const type of ['pointer-down', 'pointer-up']) ui.driver.input({ type, x, y, clicks: 1 });
    }
    expect(heard('press').map(({ key }) => key)).toEqual(['added', 'fewer', 'same', 'p9999']);
    expect(ui.node('c.p9999').setSize).toBe(9996);
  });

  test('moving a layer redraws none', async () => {
    const layer = { type: 'group', layer: true, children: many };
    expect(await shapesDrawnFor([layer], [{ ...layer, x: 17.3 }])).toBe(0);
  });

  test('those out of view are not drawn', async () => {
    expect(await shapesDrawnFor([], [{ type: 'group', scale: 10, children: many }])).toSatisfy(
      (count) => count > 50 && count < 500,
    );
  });
});

test('an edited scene looks as a fresh one does, to the pixel', { timeout: 30_000 }, async () => {
  const at = fc.integer({ min: 0, max: 2800 }).map((n) => n / 10);
  const maybe = (...values) => fc.constantFrom(undefined, ...values);
  const style = {
    x: at,
    y: at,
    fill: maybe('accent', ['danger', 0.5]),
    stroke: maybe('text'),
    strokeWidth: maybe(0.3, 6),
    opacity: maybe(0.5),
  };
  const outline = fc.constantFrom(
    { type: 'circle', radius: 17 },
    { type: 'rect', width: 40, height: -21, radius: 5, crisp: true },
    { type: 'path', d: 'M0 0Q40-30 30 20T0 40Z' },
    { type: 'text', text: 'Wavy' },
  );
  const shape = fc.tuple(outline, fc.record(style)).map(([a, b]) => ({ ...a, ...b }));
  const frames = fc.record({
    rotation: maybe(20),
    scale: maybe(0.5, 1.5),
    opacity: maybe(0.6),
    layer: maybe(true),
    clip: maybe({ type: 'circle', x: 150, y: 150, radius: 120 }),
  });
  const edits = fc.array(fc.tuple(fc.nat(7), fc.nat(1), fc.array(shape, { maxLength: 2 })), {
    minLength: 1,
    maxLength: 3,
  });
  await fc.assert(
    fc.asyncProperty(fc.array(shape, { minLength: 8, maxLength: 8 }), frames, edits, async (first, frame, changes) => {
      const sceneOf = (children) => [first[0], { type: 'group', ...frame, children }];
      const { ui, set } = await open(sceneOf(first));
      let children = first;
      for (const [index, removed, added] of changes) {
        ui.pixels();
        await set({ scene: sceneOf((children = children.toSpliced(index, removed, ...added))) });
      }
      const fresh = await open(sceneOf(children));
      expect(Buffer.compare(Buffer.from(ui.pixels().data), Buffer.from(fresh.ui.pixels().data))).toBe(0);
    }),
    { seed: 7, numRuns: 40 },
  );
});

test('the pointer is followed between parts too, until it leaves or the keyboard takes over', async () => {
  const { ui, heard } = await open([dot('a', 30, 30), dot('b', 90, 30)], { onPointerMove: tag('at'), autofocus: true });
  await ui.hover({ x: 200, y: 100 });
  await ui.keys('ArrowRight', 'ArrowLeft');
  await ui.hover({ x: 31, y: 32 });
  await ui.input({ type: 'pointer-leave' });
  expect(heard('at')).toEqual([{ x: 200, y: 100 }, null, { x: 31, y: 32 }, null]);
});

test('a context menu shows the commands of the model that has heard what it is for', async () => {
  const ui = await openProgram(
    defineProgram({
      init: () => [{}],
      update: (_, target) => [target],
      commands: ({ key, point }) => [{ id: 'edit', label: `${key} ${point?.x}`, message: {} }],
      view: () =>
        canvas({
          id: 'c',
          label: 'Scene',
          grow: 1,
          autofocus: true,
          scene: [dot('a', 30, 30), dot('b', 90, 30)],
          contextMenu: ['edit'],
          onContextMenu: (target) => target,
        }),
    }),
  );
  await ui.keys('Shift+F10');
  expect(await ui.contextMenu()).toMatchObject([{ label: 'a undefined' }]);
  expect(await ui.contextClick('c.b')).toMatchObject([{ label: 'b 90' }]);
  expect(await ui.contextClick({ x: 200, y: 100 })).toMatchObject([{ label: 'undefined 200' }]);
  await ui.act('c.a', { type: 'show-menu' });
  expect(await ui.contextMenu()).toMatchObject([{ label: 'a undefined' }]);
});
