import { describe, expect, test } from 'vitest';
import { open, show } from '../../headless.fixture.ts';
import {
  column,
  combobox,
  dateField,
  defineProgram,
  dialog,
  focus,
  numberField,
  select,
  semantic,
  text,
} from '../../index.ts';
import { FRUITS, play } from './choices.fixture.ts';

describe.each([
  ['select', select, 'combobox', 'lime', '"lim"'],
  ['combobox', combobox, 'combobox', 'lime', '"lim"'],
  ['numberField', numberField, 'spinbutton', 12, '"12"'],
  ['dateField', dateField, 'textbox', expect.stringMatching(/^\d{4}-/), 'Alt+ArrowDown'],
])('%s', (_, control, role, result, begin) => {
  const view = ({ value }) =>
    control({ id: 'c', label: 'Own', options: FRUITS, value, onChange: (next) => ({ value: next }) });

  test('works in a dialog, which only a second Escape closes', async () => {
    const { ui, model } = await show({}, (now) =>
      dialog({ id: 'd', title: 'Dialog', onDismiss: { isClosed: true } }, [view(now)]),
    );
    await play(ui, `${begin} Enter`);
    expect(model()).toEqual({ value: result });
    await play(ui, control === numberField ? '"3" Escape' : 'Alt+ArrowDown Escape');
    expect(model()).toEqual({ value: result });
    await ui.keys('Escape');
    expect(model().isClosed).toBe(true);
  });

  test('takes the semantics and the relations that are given to it', async () => {
    const { ui } = await show({}, () =>
      column({}, [
        semantic({ labels: ['c'] }, text({}, 'Given')),
        semantic({ invalid: true, description: 'Why' }, view({})),
      ]),
    );
    expect(ui.node('c')).toMatchObject({ role, name: 'Given', invalid: true, description: 'Why' });
    expect(await ui.audit()).toEqual([]);
  });

  test('is focused by its id', async () => {
    const ui = await open(defineProgram({ init: () => [{}, focus('c')], update: () => [{}], view }));
    expect(ui.focused().id).toBe('c');
  });
});
