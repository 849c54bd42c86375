import { expect, test } from 'vitest';
import { open, show } from '../headless.fixture.ts';
import {
  button,
  column,
  defineProgram,
  dialog,
  focus,
  row,
  scroll,
  stack,
  text,
  textField,
  toolbar,
  viewOf,
} from '../index.ts';

const press = (id, props?) => button({ id, label: id, onPress: id, ...props });

async function tabThrough(ui, keys) {
  const visited = [];
  for (const key of keys) {
    await ui.keys(key);
    visited.push(ui.focused()?.id);
  }
  return visited;
}

test('Tab follows the tree, skips what is disabled, and wraps both ways', async () => {
  const { ui } = await show({}, () =>
    column({}, [press('a'), row({}, [press('b', { disabled: true }), press('c')]), press('d')]),
  );
  expect(await tabThrough(ui, ['Tab', 'Tab', 'Tab', 'Tab', 'Shift+Tab'])).toEqual(['a', 'c', 'd', 'a', 'd']);
});

test.each([
  ['removed', { ids: ['a', 'b', '', 'd'] }, 'd', 'b'],
  ['removed with its neighbour', { ids: ['a', '', '', 'd'] }, 'd', 'a'],
  ['replaced', { ids: ['a', 'b', 'e', 'd'] }, 'e', 'b'],
  ['disabled', { disabled: 'c' }, 'd', 'b'],
])('Tab goes on from where a control was %s', async (_, change, after, before) => {
  for (const label of [undefined, 'A list that takes the focus']) {
    for (const [key, expected] of Object.entries({ Tab: after, 'Shift+Tab': before })) {
      const { ui, set } = await show({ ids: ['a', 'b', 'c', 'd'] }, ({ ids, disabled }) =>
        scroll(
          { label },
          ids.map((id) => id && row({}, [press(id, { disabled: id === disabled })])),
        ),
      );
      await ui.click('c');
      await set(change);
      // With nothing around it to inherit the focus, that is on the next control already.
      const hasMoved = label === undefined && !change.disabled && key === 'Tab';
      expect(hasMoved ? [ui.focused().id] : await tabThrough(ui, [key])).toEqual([expected]);
    }
  }
});

test('when the last control goes, the focus waits on the one before for a view that asks for it', async () => {
  const { ui, set } = await show({}, ({ isGone, isLoaded }) =>
    column({}, [press('a'), press('b'), !isGone && row({}, [press('c')]), isLoaded && press('d', { autofocus: true })]),
  );
  await ui.click('c');
  await set({ isGone: true });
  expect(ui.focused().id).toBe('b');
  await set({ isLoaded: true });
  expect(ui.focused().id).toBe('d');
});

test('a button that is disabled keeps the focus, takes no key, and works again once it is enabled', async () => {
  const { ui, set, sent } = await show({}, ({ disabled }) =>
    column({}, [press('save', { disabled }), press('delete')]),
  );
  await ui.keys('Tab');
  await set({ disabled: true });
  await ui.keys('Enter', 'Space');
  expect(ui.focused()).toMatchObject({ id: 'save', disabled: true, focusable: 'inner' });
  await set({ disabled: false });
  await ui.keys('Enter');
  expect(sent).toEqual([{ disabled: true }, { disabled: false }, 'save']);
  await set({ disabled: true });
  await ui.keys('Tab');
  expect([ui.focused().id, ui.node('save').focusable]).toEqual(['delete', undefined]);
});

test('a field that is disabled passes the focus on', async () => {
  const { ui, set } = await show({}, ({ disabled }) =>
    column({}, [textField({ label: 'Name', value: '', onChange: () => 1, disabled }), press('next')]),
  );
  await ui.keys('Tab');
  await set({ disabled: true });
  expect(ui.focused().id).toBe('next');
});

const items = ({ ids }) =>
  column({}, [
    press('before'),
    scroll(
      { label: 'Items' },
      ids.map((id) => row({ key: id }, [press(`${id}.open`), press(`${id}.remove`)])),
    ),
  ]);

test.each([
  ['the next item', ['a', 'c', 'd'], 'c.remove'],
  ['the next that is left', ['a', 'd'], 'd.remove'],
  ['the one before, at the end', ['a'], 'a.remove'],
  ['the list, once it is empty', [], undefined],
])('deleting the focused item moves the focus to %s', async (_, ids, expected) => {
  const { ui, set } = await show({ ids: ['a', 'b', 'c', 'd'] }, items);
  await ui.click('b.remove');
  await set({ ids });
  expect(ui.focused()).toMatchObject(expected ? { id: expected } : { label: 'Items' });
});

test('a view that asks for the focus comes before a deleted item’s neighbour', async () => {
  const { ui, set } = await show({}, ({ isDone }) =>
    column({}, [isDone && press('undo', { autofocus: true }), !isDone && press('a'), press('b')]),
  );
  await ui.click('a');
  await set({ isDone: true });
  expect(ui.focused().id).toBe('undo');
});

test('a reorder or a change of theme during typing loses no key', async () => {
  const { ui, set, model } = await show({ ids: ['a', 'b'], a: '', b: '' }, (values) =>
    column(
      {},
      values.ids.map((id) => textField({ id, label: id, value: values[id], onChange: (next) => ({ [id]: next }) })),
    ),
  );
  await ui.click('a');
  await ui.type('one ');
  await set({ ids: ['b', 'a'] });
  await ui.type('two ');
  await ui.app.setScheme('dark');
  await ui.type('three');
  expect(model()).toMatchObject({ a: 'one two three', b: '' });
});

test('a dialog gives the focus to the neighbour of an item that was deleted behind it', async () => {
  const { ui, set } = await show({ hasB: true }, ({ hasB, isOpen }) =>
    column({}, [
      press('a'),
      hasB && press('b'),
      press('c'),
      isOpen && dialog({ id: 'd', title: 'Sure?' }, [press('yes')]),
    ]),
  );
  await ui.click('b');
  await set({ isOpen: true });
  await set({ isOpen: false, hasB: false });
  expect(ui.focused().id).toBe('c');
});

test('Tab scrolls its target into view', async () => {
  const { ui } = await show({}, () => scroll({ height: 100 }, [press('a'), column({ height: 900 }, []), press('b')]));
  await ui.keys('Tab', 'Tab');
  expect(ui.node('b').bounds).toMatchObject({ y: 68, height: 32 });
});

test('a keyed node keeps its identity and the focus through a reorder and a change of theme', async () => {
  const { ui, set } = await show({ ids: ['a', 'b', 'c'] }, ({ ids }) =>
    column(
      {},
      ids.map((id) => press(id)),
    ),
  );
  await ui.click('a');
  const { key } = ui.node('a');
  await set({ ids: ['c', 'b', 'a'] });
  await ui.app.setScheme('dark');
  expect(ui.focused()).toMatchObject({ key, bounds: { y: 64 } });
});

test('a press counts only if it ends on the button', async () => {
  const { ui, sent } = await show({}, () => column({}, [press('a'), press('b')]));
  await ui.drag('a', 'b');
  await ui.click('b');
  await ui.keys('Enter', 'Space');
  expect(sent).toEqual(['b', 'b', 'b']);
});

test('the pointer goes through the empty parts of a stack, and stops at what is drawn', async () => {
  const cover = column({ width: 40, height: 20, background: 'accent' }, []);
  const { ui, sent } = await show({}, () => stack({ width: 200, align: 'start' }, [press('a'), cover]));
  await ui.click({ x: 10, y: 10 });
  expect(sent).toEqual([]);
  await ui.click({ x: 100, y: 10 });
  expect(sent).toEqual(['a']);
});

const withDialog = ({ isOpen }) =>
  column({}, [
    press('open', { onPress: { isOpen: true } }),
    // Deep in a small box, to show that a dialog still covers the window.
    column({ width: 10, height: 10, clip: true }, [
      isOpen &&
        dialog({ id: 'dialog', title: 'Sure?', onDismiss: { isOpen: false } }, [
          text({}, 'Text'),
          press('no'),
          press('yes'),
        ]),
    ]),
  ]);

test('a dialog takes the focus, holds it, closes on Escape and gives it back', async () => {
  const { ui } = await show({ isOpen: false }, withDialog);
  expect(await tabThrough(ui, ['Tab', 'Enter', 'Tab', 'Tab', 'Escape'])).toEqual(['open', 'no', 'yes', 'no', 'open']);
  expect(ui.find({ role: 'dialog' })).toEqual([]);
});

test('a dialog is centred, blocks what is behind it, and closes on a click outside', async () => {
  const { ui, sent } = await show({ isOpen: true }, withDialog);
  expect(ui.node('dialog').bounds).toMatchObject({ x: 190, width: 420 });
  await expect(ui.press('open')).rejects.toThrow('behind-modal');
  await ui.click('dialog');
  await ui.click('open');
  expect(sent.filter((message) => message !== 'no')).toEqual([{ isOpen: false }]);
});

test('an action on a stale generation, a missing node or a disabled one is refused', async () => {
  const { ui, sent } = await show({}, () =>
    column({}, [press('a'), press('b', { disabled: true }), text({ id: 't' }, 'Text')]),
  );
  const act = (node, generation = 'latest') =>
    ui.driver.performSemanticsAction({ node, generation, action: { type: 'activate' } }).refused;
  const keyOf = (id) => ui.node(id).key;
  expect([act(keyOf('a'), 0), act('none'), act(keyOf('b')), act(keyOf('t'))]).toEqual([
    'stale',
    'not-found',
    'disabled',
    'unsupported',
  ]);
  expect(sent).toEqual([]);
});

test.each([
  ['within it', 'new', []],
  ['outside it', 'other', ['blur']],
  ['that does not exist', 'missing', ['blur']],
])('when the focused child goes, a parent hears of no stop on the way to a view %s', async (_, target, expected) => {
  const heard = [];
  const parent = {
    layout: () => ({}),
    children: ({ child }) => [child],
    event: (_props, { type }) => type === 'blur' && heard.push(type) > 0,
  };
  const ui = await open(
    defineProgram({
      init: () => ['old'],
      update: () => ['new', focus(target)],
      view: (id) =>
        column({}, [
          viewOf(parent, { child: id === 'old' ? press(id) : row({}, [press(id)]) }),
          press('offer', { key: id, autofocus: id === 'new' }),
          press('other'),
        ]),
    }),
  );
  await ui.keys('Tab', 'Enter');
  expect(heard).toEqual(expected);
});

test('the focus of a control that goes moves into a toolbar whose Tab stop is disabled at the same time', async () => {
  const { ui, set } = await show({ isUndone: false }, ({ isUndone }) =>
    column({}, [
      toolbar({ id: 'tools', label: 'Tools' }, [
        press('undo', { disabled: isUndone }),
        press('redo', { disabled: !isUndone }),
      ]),
      !isUndone && row({}, [press('shape')]),
    ]),
  );
  await ui.click('shape');
  await set({ isUndone: true });
  expect(ui.focused()?.id).toBe('redo');
});

test('in a dialog too, a button that is disabled keeps the focus', async () => {
  const { ui, set, sent } = await show({}, ({ disabled }) =>
    dialog({ id: 'd', title: 'D', actions: [press('cancel'), press('next', { disabled, autofocus: true })] }, []),
  );
  await set({ disabled: true });
  await ui.keys('Enter');
  expect([ui.focused().id, sent]).toEqual(['next', [{ disabled: true }]]);
});

test.each([
  ['ArrowRight', 'c'],
  ['ArrowLeft', 'a'],
])('%s leads on from a button of a toolbar that was disabled with the focus', async (key, next) => {
  const { ui, set } = await show({}, ({ disabled }) =>
    toolbar({ label: 'Tools' }, [press('a'), press('b', { disabled }), press('c'), press('d')]),
  );
  await ui.click('b');
  await set({ disabled: true });
  await ui.keys(key);
  expect(ui.focused().id).toBe(next);
});
