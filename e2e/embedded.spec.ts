import { expect, test as base } from './fixtures.ts';
import { inShadow } from './hosts/adapter.ts';
import { conformance } from './hosts/conformance.ts';
import { ParentPage } from './hosts/parent-page.ts';
import { serveSites } from './hosts/site.ts';

const test = base.extend({
  async tab({ web }, use) {
    const context = await web.browser.newContext({ viewport: { width: 640, height: 640 }, hasTouch: true });
    const errors = [];
    context.on('weberror', (error) => errors.push(error.error().stack));
    await use(await context.newPage());
    await context.close();
    expect(errors).toEqual([]);
  },
  /** Opens a page at an origin of its own. The app names that origin, unless `named` gives others. */
  async embed({ web, tab }, use) {
    const { origin, close } = await serveSites();
    await use(async (name, named = [origin]) => {
      await tab.goto(origin);
      const query = new URLSearchParams(named.map((each) => ['parent', each]));
      const parent = new ParentPage(tab, `${web.origin}/e2e-web/${name}/embedded/?${query}`);
      await parent.load();
      return parent;
    });
    close();
  },
  async host({ embed, tab }, use) {
    const parent = await embed('conformance');
    await use({
      ...inShadow(() => parent.app),
      systems: ['embedded'],
      opensWindows: false,
      setScheme: (colorScheme) => tab.emulateMedia({ colorScheme }),
      async restart() {
        await parent.send({ type: 'dispose' });
        await parent.latest('disposed');
        await parent.load();
      },
    });
  },
});

const act = (id, node, action = { type: 'activate' }) => ({
  type: 'action',
  id,
  node: { id: node },
  generation: 'latest',
  action,
});
const answer = (id, value) => ({ type: 'response', id, result: { status: 'success', value } });
const lifecycle = (event) => ({ type: 'lifecycle', event });

test.describe('the embedded host', () => conformance(test));

test('a parent that the app does not name hears nothing, and cannot start it', async ({ embed, web, tab }) => {
  const parent = await embed('handheld', [web.origin]);
  const [, frame] = tab.frames();
  await frame.evaluate(() => {
    // This listener comes after the app's, and its message after any of the app's.
    addEventListener('message', ({ source }) => source.postMessage('{"type":"disposed"}', '*'));
  });
  await parent.send({ type: 'start', version: 1 });
  await parent.latest('disposed');
  expect(await parent.heard()).toEqual([{ type: 'disposed' }]);
  await expect(parent.app.locator('#casement')).toHaveCount(0);
});

test('a wildcard in place of an origin stops the app, and says why', async ({ embed, tab }) => {
  await tab.addInitScript(() => (globalThis.reportError = () => {}));
  const parent = await embed('handheld', ['*']);
  await expect(parent.app.getByText('`parentOrigins` lists "*"')).toBeVisible();
  expect(await parent.heard()).toEqual([]);
});

test('a frame beside the app is not heard, even at the parent’s origin', async ({ embed, tab }) => {
  const parent = await embed('handheld');
  await tab.evaluate(async () => {
    const { contentWindow } = document.body.appendChild(document.createElement('iframe'));
    contentWindow.eval(`parent[0].postMessage('{"type":"dispose"}', '*')`);
  });
  await parent.send(act(1, 'tap'));
  expect(await parent.latest('receipt', { id: 1 })).not.toHaveProperty('refused');
});

test('a channel is answered once, and disposal cancels what is pending', async ({ embed }) => {
  const parent = await embed('handheld');
  await parent.app.getByTestId('name').fill('Ada');
  await parent.app.getByTestId('lookup').tap();
  const { id } = await parent.latest('request', { method: 'channel:lookup', input: 'Ada' });
  await parent.send(answer(id, 'Lovelace'), answer(id, 'Byron'));
  await parent.latest('refused', { id, code: 'not-found' });
  await expect(parent.app.getByTestId('found')).toHaveText('Lovelace');

  await parent.send(act(1, 'lookup'));
  await parent.latest('request', { id: id + 1 });
  await parent.send({ type: 'dispose' }, answer(id + 1, 'late'));
  await parent.latest('refused', { id: id + 1, code: 'no-window' });
  await parent.latest('disposed');
  expect(await parent.heard('cancel')).toEqual([{ type: 'cancel', id: id + 1 }]);
  await expect(parent.app.locator('#casement')).toHaveCount(0);
});

test('the parent follows typing and composing, but never gets a password', async ({ embed, tab }) => {
  const parent = await embed('handheld');
  const cdp = await tab.context().newCDPSession(tab);
  const compose = (text) =>
    cdp.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
  const name = parent.app.getByTestId('name');
  await name.tap();
  const empty = await parent.latest('ime', { state: { text: '' } });
  await tab.keyboard.type('ab');
  await compose('ni');
  const { state } = await parent.latest('ime', { state: { text: 'abni', composition: { from: 2, to: 4 } } });
  const box = await name.boundingBox();
  expect(state.caret.x).toBeGreaterThan(empty.state.caret.x + 15);
  expect(state.caret.y + state.caret.height / 2).toBeCloseTo(box.y + box.height / 2, 0);
  await cdp.send('Input.insertText', { text: '你' });
  await parent.send({ type: 'edit', id: 1, node: state.node, edit: { type: 'insert-text', text: '好' } });
  await expect(name).toHaveValue('ab你好');

  await parent.app.getByTestId('secret').tap();
  await tab.keyboard.type('hunter2');
  await compose('marlin');
  await parent.latest('ime', { state: { isPassword: true, length: 13 } });
  await parent.send({ type: 'resync' });
  await parent.latest('semantics', { kind: 'full' });
  expect(JSON.stringify(await parent.heard())).not.toMatch(/hunt|marl/);

  // The browser keeps its own clipboard from this frame, and the parent's is not asked in its place.
  await cdp.send('Input.insertText', { text: '' });
  await parent.app.getByTestId('secret').press('ContextMenu');
  await parent.app.getByRole('menuitem', { name: 'Paste' }).tap();
  await expect(parent.app.getByRole('alertdialog')).toBeVisible();
  expect(await parent.heard('request')).toEqual([]);
});

test('a context menu cuts to the parent’s clipboard, and pastes from it', async ({ embed }) => {
  const parent = await embed('handheld');
  const name = parent.app.getByTestId('name');
  const choose = async (item) => {
    await name.press('ContextMenu');
    await parent.app.getByRole('menuitem', { name: item }).tap();
  };
  await name.fill('moved');
  await name.press('ControlOrMeta+A');
  await choose('Cut');
  await parent.latest('request', { method: 'clipboard.write', input: { text: 'moved' } });
  await expect(name).toHaveValue('');
  await choose('Paste');
  await expect(name).toHaveValue('moved');
});

test('placements follow a scroll, and the app comes back from suspension and a lost surface', async ({ embed }) => {
  const parent = await embed('handheld');
  const { views } = await parent.latest('platform-views', { views: [{ id: 'map', kind: 'map', props: { zoom: 0 } }] });
  await parent.app.getByTestId('page').evaluate((element) => element.scrollTo(0, 30));
  await parent.latest('platform-views', { views: [{ key: views[0].key, bounds: { y: views[0].bounds.y - 30 } }] });

  const state = parent.app.getByTestId('state');
  await parent.app.getByTestId('name').tap();
  await expect(state).toHaveText('foreground');
  await parent.send(lifecycle('suspend'));
  await expect(state).toHaveText('background');
  expect((await parent.nodes()).state.text).not.toBe('background');
  await parent.send(lifecycle('surface-lost'), lifecycle('resume'));
  await expect(state).toHaveText('foreground');

  const canvases = parent.app.locator('canvas');
  const pictures = () => canvases.evaluateAll((all) => all.map((canvas) => canvas.toDataURL()).join());
  await canvases.evaluateAll((all) => all.forEach((canvas) => canvas.getContext('2d').reset()));
  const blank = await pictures();
  await parent.send(act(1, 'tap'));
  await parent.latest('receipt', { id: 1 });
  expect((await parent.nodes()).tap).toMatchObject({ text: 'Tapped 1' });
  expect(await pictures()).toBe(blank);
  await parent.send(lifecycle('surface-restored'));
  await parent.latest('platform-views', { views: [{ props: { zoom: 1 } }] });
  expect(await pictures()).not.toBe(blank);
});

test('over a shell’s own transport, the checkpoint outlasts the web view', async ({ web, tab }) => {
  const context = tab.context();
  await context.addInitScript(() => {
    globalThis.shell = {
      send: (text) => text.includes('"ready"') && globalThis.receive('{"type":"start","version":1}'),
      listen: (receive) => (globalThis.receive = receive),
    };
  });
  const address = `${web.origin}/e2e-web/handheld/embedded/`;
  await tab.goto(address);
  await tab.getByTestId('name').fill('kept');
  await tab.evaluate(() => globalThis.receive('{"type":"lifecycle","event":"suspend"}'));
  const next = await context.newPage();
  await next.goto(address);
  await expect(next.getByTestId('name')).toHaveValue('kept');
});

test('two frames of one app keep a checkpoint each', async ({ embed, tab }) => {
  const first = await embed('handheld');
  const second = new ParentPage(tab, `${first.src}&document=2`);
  const name = first.app.getByTestId('name');
  await name.fill('first');
  await first.send({ type: 'dispose' });
  await first.latest('disposed');
  await second.load();
  await expect(name).toHaveValue('');
  await first.load();
  await expect(name).toHaveValue('first');
});
