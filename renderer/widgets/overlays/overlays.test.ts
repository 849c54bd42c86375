import { describe, expect, test } from 'vitest';
import { frame, open, show } from '../../headless.fixture.ts';
import {
  button,
  column,
  commandMenu,
  defineProgram,
  dialog,
  popover,
  sheet,
  text,
  toasts,
  tooltip,
} from '../../index.ts';
import { LiveRegions } from '../../semantics/live-regions.ts';

const named = (id, onPress = id) => button({ id, label: id, onPress });
const keys = (ui, list) => ui.keys(...list.split(' '));
const size = { width: 600, height: 400 };
async function wait(ui, milliseconds) {
  await ui.app.clock.advance(milliseconds);
  await ui.app.settle();
}

describe.each([
  ['dialog', dialog],
  ['sheet', sheet],
])('a %s', (_, modal) => {
  const view = ({ isOpen, content = [named('first')] }) =>
    column({ align: 'start' }, [
      named('open', { isOpen: true }),
      isOpen &&
        modal(
          { id: 'd', title: 'Title', closeButton: true, actions: [named('ok')], onDismiss: { isOpen: false } },
          content,
        ),
    ]);

  test.each([
    ['Escape', (ui) => ui.keys('Escape')],
    ['its close button', (ui) => ui.click('d.close')],
    ['a click outside', (ui) => ui.click({ x: 4, y: 200 })],
    ['an action', (ui) => ui.act('d', { type: 'dismiss' })],
  ])('holds the focus, closes by %s and gives it back', async (_name, close) => {
    const { ui } = await show({}, view, size);
    await ui.click('open', { clicks: 2 });
    const order = [];
    for (let count = 0; count < 4; count++) {
      order.push(ui.focused().id);
      await ui.keys('Tab');
    }
    await close(ui);
    expect([order, ui.focused().id]).toEqual([['first', 'ok', 'd.close', 'first'], 'open']);
  });

  test('keeps its actions in view, and lets the keyboard scroll a long text', async () => {
    const { ui } = await show({ isOpen: true, content: [text({ id: 'long' }, 'Words. '.repeat(900))] }, view, size);
    await keys(ui, 'Shift+Tab End');
    expect(ui.node('long').bounds.y).toBeLessThan(0);
    expect(ui.node('ok').bounds.y).toBeLessThan(400 - 32);
  });

  test('moves into its place, and then rests', async () => {
    const { ui } = await show({ isOpen: true }, view, { ...size, transitions: true });
    const start = ui.node('d').bounds;
    for (let count = 0; count < 12; count++) await frame(ui);
    await wait(ui, 300);
    const { ui: still } = await show({ isOpen: true }, view, size);
    expect(start).not.toEqual(ui.node('d').bounds);
    expect([ui.node('d').bounds, ui.app.clock.pendingTimers]).toEqual([still.node('d').bounds, 0]);
  });
});

test.each([
  ['start', 'ltr', 200, { x: 8, y: 8, width: 200, height: 384 }],
  ['end', 'ltr', 200, { x: 392, y: 8, width: 200, height: 384 }],
  ['end', 'rtl', 200, { x: 8, y: 8, width: 200, height: 384 }],
  ['end', 'ltr', 900, { x: 40, y: 8, width: 552, height: 384 }],
  ['bottom', 'ltr', 200, { x: 8, y: 192, width: 584, height: 200 }],
])('a sheet at the %s in %s, of size %d, lies along its edge', async (side, dir, length, bounds) => {
  const { ui } = await show({}, () => column({ dir }, [sheet({ id: 's', title: 'S', side, size: length }, [])]), size);
  expect(ui.node('s').bounds).toEqual(bounds);
});

describe('a popover', () => {
  const view = ({ isOpen = false }) =>
    column({ paddingLeft: 50 }, [
      popover(
        {
          id: 'p',
          label: 'More',
          isOpen,
          onDismiss: { isOpen: false },
          placement: { align: 'center' },
          panelWidth: 100,
        },
        button({ id: 'trigger', label: 'More', width: 100, onPress: { isOpen: !isOpen } }),
        [named('inside')],
      ),
      named('after'),
    ]);

  test.each([
    ['Enter', true, 'inside'],
    ['Enter Escape', false, 'trigger'],
    ['Enter Shift+Tab', true, 'trigger'],
    ['Enter Shift+Tab Escape', false, 'trigger'],
    ['Enter Tab', false, 'after'],
  ])('after %s is open: %s, with the focus on %s', async (pressed, isOpen, focused) => {
    const { ui } = await show({}, view);
    await keys(ui, `Tab ${pressed}`);
    expect([ui.node('trigger').expanded, ui.focused().id]).toEqual([isOpen, focused]);
  });

  test.each(['trigger', { x: 400, y: 16 }])('stands by its trigger, and closes for a click on %o', async (target) => {
    const { ui, model } = await show({ isOpen: true }, view);
    expect(ui.node('p')).toMatchObject({ role: 'dialog', name: 'More', bounds: { x: 50, y: 38 } });
    await ui.click(target);
    expect(model().isOpen).toBe(false);
  });
});

describe('a tooltip', () => {
  const hinted = (target = named('target')) =>
    show({}, () =>
      dialog({ id: 'd', title: 'D', onDismiss: 'dismissed' }, [
        named('before'),
        tooltip({ id: 'tip', text: 'Hint' }, target),
        named('after'),
      ]),
    );
  const isShown = (ui) => ui.find({ role: 'tooltip' }).length > 0;

  test('shows after a delay, stays under the pointer, and then goes', async () => {
    const { ui } = await hinted();
    const seen = [];
    for (const [target, milliseconds] of [
      ['target', 400],
      ['after', 400],
      ['target', 400],
      ['target', 100],
      ['before', 50],
      ['tip', 1000],
      ['after', 150],
    ]) {
      await ui.hover(target === 'before' ? { x: 1, y: 1 } : target);
      await wait(ui, milliseconds);
      seen.push(isShown(ui));
    }
    expect(seen).toEqual([false, false, false, true, true, true, false]);
  });

  test('describes its target, shows for the keyboard, adds no Tab stop and takes one Escape', async () => {
    const { ui, sent } = await hinted();
    const seen = [];
    for (const key of ['Tab', 'Tab', 'Shift+Tab', 'Escape', 'Tab', 'Shift+Tab', 'Enter', 'Escape']) {
      await ui.keys(key);
      seen.push(`${ui.focused().id}${isShown(ui) ? '!' : ''}`);
    }
    expect(seen.join(' ')).toBe('target! after target! target after target! target target');
    expect([sent, ui.node('target').description]).toEqual([['target', 'dismissed'], 'Hint']);
  });

  test.each([
    ['Escape with the focus elsewhere', (ui) => ui.keys('Escape'), []],
    ['a click', (ui) => ui.click('target'), ['target']],
  ])('goes for %s, until the pointer comes again', async (_, act, messages) => {
    const { ui, sent } = await hinted();
    const rest = async (target) => {
      await ui.hover(target);
      await wait(ui, 600);
      return isShown(ui);
    };
    await rest('target');
    await act(ui);
    expect([await rest('target'), await rest('after'), await rest('target'), sent]).toEqual([
      false,
      false,
      true,
      messages,
    ]);
  });

  test('stays away while its target’s menu is open', async () => {
    const { ui } = await hinted(commandMenu({ id: 'target', label: 'Menu', commands: [{ id: 'a', message: 'a' }] }));
    await ui.click('target');
    await ui.hover({ x: 1, y: 1 });
    await ui.hover('target');
    await wait(ui, 600);
    expect([isShown(ui), ui.node('target').description]).toEqual([false, 'Hint']);
  });
});

describe('toasts', () => {
  const toast = (key, more = {}) => ({ key, title: key, ...more });
  async function stack(items, isAsking = false) {
    const shown = await show({ items }, (model) =>
      column({ align: 'start' }, [
        named('page'),
        toasts({
          id: 't',
          items: model.items,
          onDismiss: (key, reason) => ({ items: model.items.filter((each) => each.key !== key), reason }),
        }),
        isAsking && dialog({ id: 'd', title: 'D', onDismiss: 'dismissed' }, [named('ok')]),
      ]),
    );
    return { ...shown, left: () => shown.model().items.map(({ key }) => key) };
  }

  test('time out, whatever else changes, and those past the limit wait their turn', async () => {
    const { ui, left, set, model } = await stack([
      toast('a', { timeout: 1000 }),
      toast('b'),
      toast('c', { timeout: Infinity }),
      toast('d'),
    ]);
    expect(ui.find({ role: 'status' })).toHaveLength(3);
    await wait(ui, 1000);
    await set({ other: 1 });
    await wait(ui, 4000);
    expect([left(), model().reason]).toEqual([['c', 'd'], 'timeout']);
    await wait(ui, 2000);
    await wait(ui, 1000);
    expect([left(), ui.app.clock.pendingTimers]).toEqual([['c'], 0]);
  });

  test.each([
    ['the pointer', (ui) => ui.hover('t.a'), (ui) => ui.hover('page')],
    ['the focus', (ui) => ui.keys('F8'), (ui) => ui.keys('F8')],
  ])('pause under %s, and go on with the time that was left', async (_, pause, resume) => {
    const { ui, left } = await stack([toast('a')]);
    await wait(ui, 3000);
    await pause(ui);
    await wait(ui, 60_000);
    await resume(ui);
    await wait(ui, 1999);
    expect(left()).toEqual(['a']);
    await wait(ui, 1);
    expect(left()).toEqual([]);
  });

  test.each([
    ['F8', 't.a.action', ['a', 'b'], []],
    ['Tab', 't.a.action', ['a', 'b'], []],
    ['F8 F8', 'ok', ['a', 'b'], []],
    ['F8 Enter', 'ok', ['b'], ['undo']],
    ['F8 Escape', 't.b.close', ['b'], []],
    ['F8 Escape Enter', 'ok', [], []],
  ])('over a dialog, %s leaves the focus on %s', async (pressed, focused, keysLeft, messages) => {
    const { ui, left, sent } = await stack(
      [toast('a', { action: { label: 'Undo', onPress: 'undo' } }), toast('b')],
      true,
    );
    await keys(ui, pressed);
    expect([ui.focused().id, left(), sent.filter((each) => typeof each === 'string')]).toEqual([
      focused,
      keysLeft,
      messages,
    ]);
  });

  test('are each announced once, and a danger interrupts', async () => {
    const { ui, set } = await stack([]);
    const regions = new LiveRegions((key) => ui.driver.runtime.semantics.get(key)?.committed);
    const said = [];
    ui.driver.observe({ committed: (commit) => said.push(...regions.follow(commit)) });
    const [a, b] = [toast('a', { description: 'More' }), toast('b', { tone: 'danger' })];
    for (const items of [[a], [a, b], [b]]) await set({ items });
    await ui.hover('t.b');
    expect(said).toEqual([
      { text: 'a More', urgency: 'polite' },
      { text: 'b', urgency: 'assertive' },
    ]);
  });

  test('take a click over a later dialog, and leave the focus where it was', async () => {
    const { ui, left } = await stack([toast('a'), toast('b')], true);
    await ui.click('t.a.close');
    expect([left(), ui.focused().id]).toEqual([['b'], 'ok']);
  });
});

test('the find bar and the error panel speak the theme’s language', async () => {
  const ui = await open(
    defineProgram({
      init: () => [0],
      update() {
        throw new Error('Oops');
      },
      view: () => column({}, [named('go'), text({}, 'Hei')]),
      theme: () => ({ strings }),
    }),
  );
  await ui.keys('Mod+F');
  await ui.type('hei');
  await ui.press('go');
  expect(ui.node('casement.error').name).toBe('Noe gikk galt');
  await ui.press('casement.error.dismiss');
  expect(ui.node('casement.find.count').text).toMatch(/ av 1$/);
});

const strings = { errorTitle: 'Noe gikk galt', findCount: (nth, all) => `${nth} av ${all}` };
