import fc from 'fast-check';
import { Search } from 'lucide';
import { expect, test } from 'vitest';
import { openHeadless } from '../testing/index.ts';
import {
  batch,
  button,
  column,
  defineProgram,
  dialog,
  gridLayout,
  icon,
  keyed,
  memo,
  progress,
  row,
  scroll,
  scrollTo,
  stack,
  subscription,
  table,
  text,
} from './index.ts';
import { offsetInWindow } from './layout/scrolling.ts';

const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const rarely = (arbitrary) => fc.oneof({ arbitrary: fc.constant(undefined), weight: 5 }, arbitrary);
const length = fc.oneof(fc.integer({ min: 0, max: 260 }), fc.constantFrom('33%', '50%', '100%'));
const color = fc.constantFrom('accent', 'surface', 'hover', 'danger', '#00aa5580');

const style = fc.record({
  width: rarely(length),
  height: rarely(length),
  maxWidth: rarely(fc.nat(260)),
  grow: rarely(fc.integer({ min: 1, max: 3 })),
  shrink: rarely(fc.constantFrom(0, 1)),
  top: rarely(fc.integer({ min: -10, max: 40 })),
  padding: maybe(fc.integer({ min: 0, max: 13 })),
  gap: maybe(fc.integer({ min: 0, max: 9 })),
  align: maybe(fc.constantFrom('start', 'center', 'end')),
  justify: maybe(fc.constantFrom('center', 'end', 'between')),
  wrap: rarely(fc.boolean()),
  background: maybe(color),
  border: rarely(color),
  radius: maybe(fc.integer({ min: 0, max: 12 })),
  clip: rarely(fc.boolean()),
  dir: rarely(fc.constantFrom('ltr', 'rtl')),
  role: rarely(fc.constantFrom('group', 'list')),
});

const kind = fc.constantFrom(
  ...'row row row column column column stack stack grid grid scroll scroll text text text button icon progress table dialog gap'.split(
    ' ',
  ),
);
const words = fc.constantFrom(
  '',
  'Ok',
  'Wave AVATAR',
  'The quick brown fox jumps over the lazy dog',
  'two\nlines',
  'Ünïcödé Привет',
);
const leaf = fc.record({
  kind,
  style,
  words,
  count: fc.nat(60),
  isKeyed: fc.constantFrom(true, true, true, false),
  isMemo: fc.boolean(),
});
const subtree = (depth) =>
  fc
    .tuple(leaf, depth === 0 ? fc.constant([]) : fc.array(subtree(depth - 1), { maxLength: 4 }))
    .map(([own, children]) => ({ ...own, children }));

const at = fc.nat();
const step = fc.oneof(
  fc.record({ type: fc.constant('insert'), at, index: at, node: subtree(1) }),
  fc.record({ type: fc.constant('remove'), at, index: at }),
  fc.record({ type: fc.constant('move'), at, index: at }),
  fc.record({ type: fc.constant('change'), at, change: style.map((next) => ({ style: next })) }),
  fc.record({ type: fc.constant('change'), at, change: fc.record({ words, count: fc.nat(60) }) }),
  fc.record({ type: fc.constant('change'), at, change: fc.record({ kind }) }),
  fc.record({ type: fc.constant('scroll'), at, x: fc.nat(300), y: fc.nat(1500) }),
  fc.record({ type: fc.constant('turn') }),
  fc.oneof(
    fc.record({
      type: fc.constant('resize'),
      width: fc.integer({ min: 100, max: 420 }),
      height: fc.integer({ min: 100, max: 420 }),
    }),
    fc.record({ type: fc.constant('resize'), scale: fc.constantFrom(1, 1.25, 1.5, 2) }),
    fc.record({ type: fc.constant('scheme'), scheme: fc.constantFrom('light', 'dark') }),
  ),
);

const columns = ['a', 'b', 'c'].map((id) => ({ id, title: id, width: 90, cell: (n) => `${id}${n}` }));

function draw(node) {
  const { width, height, maxWidth, grow, shrink, top, dir, ...inner } = node.style;
  const outer = { width, height, maxWidth, grow, shrink, top, dir };
  const children = node.children.map(render);
  const id = `n${node.id}`;
  switch (node.kind) {
    case 'row':
      return row(node.style, children);
    case 'column':
      return column(node.style, children);
    case 'stack':
      return stack(node.style, children);
    case 'grid': {
      const tracks = [['auto', '1fr'], ['1fr', '2fr', 40], ['auto'], ['auto', 'auto']][node.count % 4];
      const { align, justify, wrap: _, ...box } = node.style;
      const rows = node.count % 5 === 0 ? ['1fr', 30] : [];
      return gridLayout({ ...box, columns: tracks, rows, alignX: align, alignY: justify && 'center' }, children);
    }
    case 'scroll': {
      const axis = ['vertical', 'horizontal', 'both'][node.count % 3];
      const background = inner.background && 'surface';
      return scroll({ ...outer, id, height: height ?? 90, axis, background, content: { gap: inner.gap } }, children);
    }
    case 'text':
      return text({ ...outer, lines: node.count % 3 || undefined }, node.words);
    case 'button':
      return button({ ...outer, label: node.words, disabled: true, onPress: 0 });
    case 'icon':
      return icon({ label: node.words }, Search);
    case 'progress':
      return progress({ ...outer, label: node.words, value: node.count / 60 });
    case 'table': {
      const rows = Array.from({ length: node.count }, (_, index) => index);
      const selection = { value: node.count % 7, onChange: () => 0 };
      return table({ ...outer, id, label: id, height: height ?? 120, columns, rows, rowKey: String, selection });
    }
    case 'dialog':
      return node.count % 3 === 0 ? dialog({ id, title: node.words, width: 200 }, children) : text({}, node.words);
    default:
      return text({}, '');
  }
}

function render(node) {
  if (node.kind === 'gap') return false;
  const view = node.isMemo ? memo(draw, node) : draw(node);
  return node.isKeyed ? keyed(node.id, view) : view;
}

const all = (node) => [node, ...node.children.flatMap(all)];

const holdsChildren = (node) => node.id === 0 || ['row', 'column', 'stack', 'grid', 'scroll'].includes(node.kind);
const rendered = (node) => (holdsChildren(node) ? [node, ...node.children.flatMap(rendered)] : []);

/** Rebuilds only the path to the target, so that memos elsewhere hold. */
function replace(node, target, change) {
  if (node === target) return { ...node, ...change };
  return all(node).includes(target)
    ? { ...node, children: node.children.map((child) => replace(child, target, change)) }
    : node;
}

async function openWith(root, options) {
  let emit;
  const start = (listener) => {
    emit = listener;
    return () => {};
  };
  const program = defineProgram({
    init: () => [root],
    update: (model, { tree = model, effects = [] }) => [tree, batch(effects)],
    view: (tree) => column({ grow: 1 }, tree.children.map(render)),
    direction: (tree) => tree.direction,
    subscriptions: () => [subscription('test', start, (message) => message)],
  });
  const ui = await openHeadless(program, options);
  const send = (message) => {
    emit(message);
    return ui.app.settle();
  };
  return { ui, send };
}

/** Node keys are serial numbers, and the focus depends on what came before. */
const comparable = ({ key: _key, parent: _parent, focused: _focused, children, ...node }) => ({
  ...node,
  children: children.map(comparable),
});

function firstDifference(a, b) {
  if (Buffer.compare(new Uint8Array(a.data), new Uint8Array(b.data)) === 0) return undefined;
  const index = a.data.findIndex((value, i) => value !== b.data[i]);
  return index < 0
    ? undefined
    : { x: (index >> 2) % a.width, y: Math.floor(index / 4 / a.width), values: [a.data[index], b.data[index]] };
}

function numbering() {
  let ids = 0;
  const number = (node) => ({ ...node, id: ids++, children: node.children.map(number) });
  return number;
}

const opposite = (direction) => (direction === 'rtl' ? 'ltr' : 'rtl');

async function check(initial, scale, direction, steps) {
  const number = numbering();
  let root = number({ children: initial, direction });
  let options = { width: 320, height: 300, scale, scheme: 'light' };
  const edited = await openWith(root, options);
  const edit = (target, change) => edited.send({ tree: (root = replace(root, target, change)) });
  const scrollers = () => edited.ui.find({}).filter((node) => node.scroll && node.id && node.role !== 'dialog');

  for (const { type, ...op } of steps) {
    // Most edits go to containers that are on screen, where they can go wrong.
    const nodes =
      op.at % 4 === 0 && root.children.length > 0
        ? all(root).slice(1)
        : rendered(root).filter((node) => node.children.length > 0 || node === root);
    const target = nodes[(op.at >> 2) % nodes.length];
    const index = op.index % Math.max(1, target?.children.length);
    if (type === 'insert') await edit(target, { children: target.children.toSpliced(index, 0, number(op.node)) });
    if (type === 'remove') await edit(target, { children: target.children.toSpliced(index, 1) });
    if (type === 'move')
      await edit(target, {
        children: [...target.children.slice(index), ...target.children.slice(0, index).toReversed()],
      });
    if (type === 'change') await edit(target, op.change);
    if (type === 'turn') await edit(root, { direction: opposite(root.direction) });
    if (type === 'resize') await edited.ui.resize(op);
    if (type === 'scheme') await edited.ui.app.setScheme(op.scheme);
    if (type === 'resize' || type === 'scheme') options = { ...options, ...op };
    const scroller = type === 'scroll' && scrollers()[op.at % scrollers().length];
    if (scroller) await edited.send({ effects: [scrollTo(scroller.id, op)] });
  }

  const fresh = await openWith(root, options);
  await fresh.send({ effects: scrollers().map(({ id }) => scrollTo(id, edited.ui.driver.runtime.scrollOffset(id))) });
  try {
    expect(edited.ui.app.log).toEqual([]);
    expect(comparable(edited.ui.tree())).toEqual(comparable(fresh.ui.tree()));
    expect(edited.ui.app.semantics.tree(edited.ui.id).size).toBe(fresh.ui.app.semantics.tree(fresh.ui.id).size);
    expect(firstDifference(edited.ui.pixels(), fresh.ui.pixels())).toBeUndefined();
  } finally {
    await Promise.all([edited.ui.app.close(), fresh.ui.app.close()]);
  }
}

const initial = fc.array(subtree(2), { minLength: 1, maxLength: 4, size: 'max' });
const scales = fc.constantFrom(1, 1.25, 1.5, 2);
const { CASEMENT_SEED = 20_270_101, CASEMENT_RUNS = 100 } = process.env;
const runs = (share = 1) => ({
  plugins: [fc.unbiased()],
  seed: Number(CASEMENT_SEED),
  numRuns: Number(CASEMENT_RUNS) * share,
});

test(
  'after any sequence of changes, layout, pixels and semantics equal those of a fresh build',
  { timeout: 600_000 },
  async () => {
    const steps = fc.array(step, { minLength: 1, maxLength: 12, size: 'max' });
    await fc.assert(fc.asyncProperty(initial, scales, fc.constantFrom('ltr', 'rtl'), steps, check), runs());
  },
);

const WIDTH = 320;

/** With every direction that a tree states turned round. */
const turned = (node) => ({
  ...node,
  style: { ...node.style, dir: node.style.dir && opposite(node.style.dir) },
  children: node.children.map(turned),
});

/** The bounds in the window of every retained node and every semantic one, in device pixels from one side. */
async function boundsFrom(side, root, scale, offset) {
  const { ui, send } = await openWith(root, { width: WIDTH, height: 300, scale });
  await send({
    effects: ui.find({}).flatMap(({ id, scroll: scrolls }) => (id && scrolls ? scrollTo(id, offset) : [])),
  });
  const retained = [...ui.driver.runtime.tree.root.walk()].map((node) => ({ ...node.bounds, ...offsetInWindow(node) }));
  const rects = [...retained, ...ui.find({}).map(({ bounds }) => bounds)];
  expect(ui.app.log).toEqual([]);
  await ui.app.close();
  return rects.map(({ x, y, width, height }) =>
    [side === 'left' ? x : WIDTH - x - width, y, width, height].map(
      (value) => Math.round(value * scale * 100) / 100 || 0,
    ),
  );
}

test('a mirrored tree’s bounds are the mirror image of the plain one’s', { timeout: 600_000 }, async () => {
  const offsets = fc.record({ x: fc.nat(120), y: fc.nat(300) });
  const property = fc.asyncProperty(initial, scales, offsets, async (children, scale, offset) => {
    const plain = numbering()({ children });
    const mirrored = { ...plain, direction: 'rtl', children: plain.children.map(turned) };
    expect(await boundsFrom('right', mirrored, scale, offset)).toEqual(await boundsFrom('left', plain, scale, offset));
  });
  await fc.assert(property, runs(0.5));
});
