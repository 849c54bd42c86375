import { expect, test } from 'vitest';
import { show } from '../../headless.fixture.ts';
import { column, moveNodes, tree } from '../../index.ts';

const node = (key, children) => ({ key, label: key, children });
const NODES = [
  node('docs', [node('guide'), node('api', [node('index')])]),
  node('src', [node('app'), node('main')]),
  node('remote', 'unloaded'),
  node('readme'),
];
const view = ({ nodes = NODES, open, value }) =>
  column({ grow: 1 }, [
    tree({
      id: 'tree',
      label: 'Files',
      grow: 1,
      nodes,
      expanded: { value: open, onChange: (keys) => ({ open: keys }) },
      selection: { multiple: value instanceof Set, value, onChange: (next) => ({ value: next }) },
      onLoad: (loading) => ({ loading }),
      onMove: (move) => ({ nodes: moveNodes(nodes, move) }),
    }),
  ]);
const openTree = (model, options) =>
  show({ open: new Set(['docs']), ...model }, view, { width: 300, height: 300, ...options });
const outline = (nodes = NODES) =>
  nodes.map(({ key, children }) => (Array.isArray(children) ? `${key}(${outline(children)})` : key)).join(' ');
const UNMOVED = outline();

test.each([
  ['docs', 'ArrowDown', 'guide', 'docs'],
  ['docs', 'ArrowRight', 'guide', 'docs'],
  ['docs', 'ArrowLeft', 'docs', ''],
  ['docs', 'ArrowLeft ArrowLeft ArrowDown', 'src', ''],
  ['guide', 'ArrowRight', 'guide', 'docs'],
  ['guide', 'ArrowLeft', 'docs', 'docs'],
  ['api', 'ArrowRight', 'api', 'docs api'],
  ['api', 'ArrowRight ArrowRight', 'index', 'docs api'],
  ['api', 'Enter', 'api', 'docs api'],
  ['api', 'End', 'readme', 'docs'],
  ['api', 'Home', 'docs', 'docs'],
  ['docs', 'r e a', 'readme', 'docs'],
  ['docs', '*', 'docs', 'docs src remote'],
  ['guide', '*', 'guide', 'docs api'],
])('from %s, %s goes to %s with "%s" open', async (value, keys, focused, open) => {
  const { ui, model } = await openTree({ value });
  await ui.keys('Tab', ...keys.split(' '));
  expect([ui.focused().id, model().value, [...model().open].join(' ')]).toEqual([`tree.${focused}`, focused, open]);
});

test('each node says its level, its place among its siblings and whether it is open', async () => {
  const { ui } = await openTree({});
  expect(ui.node('tree.api')).toMatchObject({ role: 'treeitem', level: 2, position: 2, setSize: 2, expanded: false });
  expect(ui.node('tree.docs')).toMatchObject({ name: 'docs', level: 1, setSize: 4, expanded: true });
  expect(ui.node('tree.guide').expanded).toBeUndefined();
  expect(await ui.audit()).toEqual([]);
});

test('the chevron, a double click and the actions open and close, and only a click on the row selects', async () => {
  const { ui, model } = await openTree({});
  await ui.click({ x: 18, y: 18 });
  expect([model().open.size, model().value]).toEqual([0, undefined]);
  await ui.click('tree.src', { clicks: 2 });
  expect([[...model().open], model().value]).toEqual([['src'], 'src']);
  await ui.act('tree.docs', { type: 'expand' });
  await ui.act('tree.src', { type: 'collapse' });
  expect([...model().open]).toEqual(['docs']);
});

test('opening an unloaded branch asks for its children, and is busy until they come', async () => {
  const { ui, model, set } = await openTree({ value: 'remote' });
  await ui.keys('Tab', 'ArrowRight', 'ArrowRight');
  expect([model().loading, ui.focused()]).toMatchObject(['remote', { id: 'tree.remote', busy: true }]);
  await set({ nodes: NODES.with(2, node('remote', [node('server')])) });
  expect(ui.focused().busy).toBeFalsy();
  await ui.keys('ArrowRight');
  expect(ui.focused().id).toBe('tree.server');
});

test('when the model closes a branch around the focus, the focus goes to that branch', async () => {
  const { ui, set } = await openTree({ value: 'index', open: new Set(['docs', 'api']) });
  await ui.keys('Tab');
  await set({ open: new Set() });
  expect(ui.focused().id).toBe('tree.docs');
});

test('in 100,000 open nodes, keys and scrolling read only the nodes in view', async () => {
  let reads = 0;
  const leaf = (key) => ({
    label: key,
    get key() {
      reads++;
      return key;
    },
  });
  const nodes = Array.from({ length: 100 }, (_, a) =>
    node(
      `${a}`,
      Array.from({ length: 999 }, (__, b) => leaf(`${a}-${b}`)),
    ),
  );
  const { ui } = await openTree({ nodes, open: new Set(nodes.map(({ key }) => key)) });
  reads = 0;
  await ui.keys('Tab', 'End', 'ArrowUp', 'PageUp');
  await ui.wheel('tree', { y: -2000 });
  expect(ui.focused().id).toBe('tree.99-987');
  expect(reads).toBeLessThan(4000);
  expect(ui.find({ role: 'treeitem' }).length).toBeLessThan(50);
});

test.each([
  [['guide'], 'Alt+ArrowDown', 'docs(api(index) guide) src(app main) remote readme'],
  [['guide'], 'Alt+ArrowLeft', 'docs(api(index)) guide src(app main) remote readme'],
  [['src'], 'Alt+ArrowRight', 'docs(guide api(index) src(app main)) remote readme'],
  [['remote'], 'Alt+ArrowRight', 'docs(guide api(index)) src(app main remote) readme'],
  [['guide', 'docs'], 'Alt+ArrowDown', 'src(app main) docs(guide api(index)) remote readme'],
  [['readme'], 'Alt+ArrowRight', UNMOVED],
  [['guide'], 'Alt+ArrowUp', UNMOVED],
])('%j with %s gives %s, and keeps the focus', async (keys, shortcut, expected) => {
  const { ui, model } = await openTree({ value: new Set(keys) });
  await ui.keys('Tab', shortcut);
  expect([outline(model().nodes), ui.focused().id]).toEqual([expected, `tree.${keys[0]}`]);
});

test.each([
  ['readme', 'src', 0.5, 'docs(guide api(index)) src(app main readme) remote'],
  ['readme', 'src', 0.1, 'docs(guide api(index)) readme src(app main) remote'],
  ['readme', 'docs', 0.9, 'docs(readme guide api(index)) src(app main) remote'],
  ['guide', 'readme', 3, 'docs(api(index)) src(app main) remote readme guide'],
  ['docs', 'api', 0.5, UNMOVED],
  ['docs', 'guide', 0.1, UNMOVED],
])('dragging %s to %s at %d of its height gives %s', async (from, to, share, expected) => {
  const { ui, model } = await openTree({});
  const { y, height } = ui.node(`tree.${to}`).bounds;
  await ui.drag(`tree.${from}`, { x: 150, y: y + share * height });
  expect(outline(model().nodes)).toBe(expected);
});

test.each(['api', 'docs', 'remote', 'readme', 'missing'])('moveNodes loses nothing in a move into %s', (parent) => {
  expect(moveNodes(NODES, { keys: ['docs'], parent, before: undefined })).toBe(NODES);
});

test('a tree that holds itself is an error, not a hang', async () => {
  const loop = node('loop', []);
  loop.children.push(loop);
  const { ui } = await openTree({ nodes: [loop], open: new Set(['loop']) });
  expect(ui.node('casement.error.message').text).toContain('"loop"');
});
