import { expect, test } from 'vitest';
import { show } from '../../headless.fixture.ts';
import {
  button,
  column,
  dialog,
  divider,
  numberField,
  popup,
  row,
  segmented,
  select,
  slider,
  textField,
  toolbar,
} from '../../index.ts';
import { focusAfter, tabStops } from './structure.fixture.ts';

const tool = (id, props) => button({ id, label: id, onPress: id, ...props });
const around = (bar) => column({}, [tool('before'), bar, tool('after')]);
const plain = ({ orientation, dir, off = 'b', gone }) =>
  around(
    toolbar({ id: 'bar', label: 'Tools', orientation, dir }, [
      ...['a', 'b', 'c'].filter((id) => id !== gone).map((id) => tool(id, { disabled: id === off })),
      divider({ orientation: 'vertical' }),
      row({}, [tool('d')]),
    ]),
  );

test.each([
  [{}, 'ArrowRight ArrowRight ArrowRight ArrowLeft Home End ArrowDown', 'c d a d a d d'],
  [{ orientation: 'vertical' }, 'ArrowDown ArrowRight ArrowUp ArrowUp', 'c c a d'],
  [{ dir: 'rtl' }, 'ArrowLeft ArrowLeft ArrowRight Home End', 'c d c a d'],
  [{}, 'ArrowRight Tab Shift+Tab Shift+Tab Tab', 'c after c before c'],
])('in a toolbar with %o, %s lead to %s', async (model, keys, expected) => {
  const { ui } = await show(model, plain);
  await ui.keys('Tab', 'Tab');
  expect((await focusAfter(ui, ...keys.split(' '))).join(' ')).toBe(expected);
});

test('only the control that last had the focus is a Tab stop, and another takes over when it cannot', async () => {
  const { ui, set } = await show({}, plain);
  expect([ui.node('bar').role, tabStops(ui), ui.node('c').focusable]).toEqual([
    'toolbar',
    ['before', 'a', 'after'],
    'inner',
  ]);
  await ui.click('c');
  await ui.click('after');
  expect(tabStops(ui)).toEqual(['before', 'c', 'after']);
  await set({ off: 'c' });
  expect(tabStops(ui)).toEqual(['before', 'a', 'after']);
  await set({ gone: 'a' });
  expect([tabStops(ui), await ui.audit()]).toEqual([['before', 'b', 'after'], []]);
});

const options = ['x', 'y'].map((value) => ({ value, label: value }));
const own = { id: 'own', label: 'Own', width: 120, onChange: (value) => ({ value }) };

test.each([
  [segmented, 'x', 'horizontal', 'ArrowRight ArrowDown ArrowRight', 'own.x own.y z', 'y'],
  [slider, 5, 'horizontal', 'ArrowRight Home ArrowRight Tab Tab', 'own own own z after', 1],
  [slider, 5, 'vertical', 'ArrowDown ArrowDown Shift+Tab Shift+Tab', 'own own a before', 4],
  [textField, 'q', 'horizontal', 'ArrowRight End ArrowRight Home ArrowLeft Tab', 'own own own own own z', 'q'],
  [textField, 'q', 'vertical', 'ArrowDown ArrowDown ArrowUp Tab', 'own z own after', 'q'],
  [numberField, 5, 'vertical', 'ArrowDown ArrowUp Tab', 'own own z', 6],
  [select, 'x', 'horizontal', 'ArrowRight End Enter ArrowRight', 'own own own z', 'y'],
  [select, 'x', 'vertical', 'ArrowDown ArrowDown ArrowDown Tab', 'own own own z', 'y'],
])(
  'a %o of %o in a %s toolbar keeps its own keys, and is no trap',
  async (control, start, orientation, keys, path, end) => {
    const { ui, model } = await show({ value: start }, ({ value }) =>
      around(toolbar({ label: 'Tools', orientation }, [tool('a'), control({ ...own, options, value }), tool('z')])),
    );
    await ui.keys('Tab', 'Tab');
    expect([(await focusAfter(ui, ...keys.split(' '))).join(' '), model().value]).toEqual([path, end]);
  },
);

test.each([
  ['popup', (children) => popup({ takesFocus: true }, children)],
  ['dialog', (children) => dialog({ id: 'dialog', title: 'More' }, children)],
])('the controls of a %s that opens from a toolbar are not the toolbar’s', async (_, overlay) => {
  const { ui, set } = await show({}, ({ isOpen }) =>
    toolbar({ label: 'Tools' }, [
      tool('a'),
      tool('b', { onPress: { isOpen: true } }),
      isOpen && overlay([tool('x'), tool('y')]),
    ]),
  );
  expect(await focusAfter(ui, 'Tab', 'End', 'Enter', 'ArrowRight', 'Tab')).toEqual(['a', 'b', 'x', 'x', 'y']);
  await set({ isOpen: false });
  expect([ui.focused().id, tabStops(ui)]).toEqual(['b', ['b']]);
});
