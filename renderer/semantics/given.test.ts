import { expect, test } from 'vitest';
import { show } from '../headless.fixture.ts';
import { button, column, dialog, memo, row, semantic, text, textField, viewOf } from '../index.ts';

const painted = {
  layout: () => ({ width: 40, height: 40 }),
  behavior: ({ focusable }) => ({ focusable }),
  paint: () => [{ type: 'rect', x: 0, y: 0, width: 40, height: 40, color: '#ff0000' }],
};
const square = () => viewOf(painted, {});
const field = (id) => textField({ id, key: id, label: 'Own name', value: '', onChange: () => 'typed' });
const nodeCount = (ui) => [...ui.driver.runtime.tree.root.walk()].length;

test('a painted view takes semantics without gaining a node, and they change without a frame', async () => {
  const plain = await show({}, () => column({}, [square()]));
  const { ui, set } = await show({ label: 'Red' }, ({ label }) =>
    column({}, [semantic({ id: 'swatch', role: 'img', label }, memo(square))]),
  );
  expect(ui.node('swatch')).toMatchObject({ role: 'img', name: 'Red', bounds: { width: 40, height: 40 } });
  expect(nodeCount(ui)).toBe(nodeCount(plain.ui));
  expect((await ui.screenshot()).equals(await plain.ui.screenshot())).toBe(true);

  const { frameCount, generation } = ui;
  await set({ label: 'Crimson' });
  expect([ui.node('swatch').name, ui.generation, ui.frameCount]).toEqual(['Crimson', generation + 1, frameCount]);
});

test('semantics given to a composite reach the control inside it', async () => {
  const { ui, set } = await show({ invalid: false }, ({ invalid }) =>
    semantic({ required: true, invalid }, field('f')),
  );
  await set({ invalid: true });
  expect(ui.find({ required: true })).toMatchObject([{ id: 'f', role: 'textbox', invalid: true }]);
});

test('a caller’s focus handle wins over the view’s own', async () => {
  const { ui } = await show({}, () =>
    semantic(
      { id: 'dial', role: 'slider', label: 'Dial', focusHandle: 'knob' },
      row({}, [button({ label: 'First', onPress: 1 }), viewOf(painted, { id: 'knob', focusable: true })]),
    ),
  );
  await ui.act('dial', { type: 'focus' });
  expect([ui.focused().id, ui.driver.runtime.tree.focus.node.id]).toEqual(['dial', 'knob']);
});

test('a relation holds while both ids are unique, also across an overlay', async () => {
  const view = ({ twin, open }) =>
    column({}, [
      semantic({ labels: ['email'] }, text({ id: 'caption' }, 'Email')),
      twin && text({ key: 'twin', id: twin }, 'Twin'),
      field('email'),
      open && dialog({ id: 'd', title: 'Help' }, [semantic({ describes: ['email'] }, text({ id: 'help' }, 'At work'))]),
    ]);
  const { ui, set } = await show({}, view);
  const email = () => ui.find({ role: 'textbox' })[0];
  expect(email()).toMatchObject({ name: 'Email', labelledBy: [ui.node('caption').key] });
  for (const twin of ['caption', 'email']) {
    await set({ twin });
    expect([email().name, email().labelledBy]).toEqual(['Own name', undefined]);
    await set({ twin: undefined });
    expect(email().name).toBe('Email');
  }
  await set({ open: true });
  expect(email().describedBy).toEqual([ui.node('help').key]);
  await set({ open: false });
  expect(email().describedBy).toBeUndefined();
});

test('a password is in no node, draw command or menu', async () => {
  const { ui, model } = await show({ value: '' }, ({ value }) =>
    textField({
      id: 'p',
      label: 'Password',
      password: true,
      autofocus: true,
      value,
      onChange: (next) => ({ value: next }),
    }),
  );
  await ui.type('hunter2');
  await ui.keys('Mod+A');
  expect([model().value, ui.node('p').value]).toEqual(['hunter2', '•••••••']);
  expect(JSON.stringify([ui.tree(), ui.surface.session.frame])).not.toContain('hunter');
  expect((await ui.contextClick('p')).filter(({ enabled }) => enabled).map(({ id }) => id)).toEqual(
    expect.not.arrayContaining(['cut', 'copy']),
  );
});
