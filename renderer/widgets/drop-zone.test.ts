import { expect, test } from 'vitest';
import { colorAt, show } from '../headless.fixture.ts';
import { column, dialog, dropZone, fileImportPanel, text } from '../index.ts';
import { themeOf } from '../theme/theme.ts';

const file = { id: 'g', name: 'a.csv' };
const zone = { id: 'zone', label: 'Drop files', onFileDrop: ([{ name }]) => `zone ${name}`, onBrowse: 'browse' };

const view = ({ disabled, isAsking }) =>
  column({ grow: 1, padding: 20, onFileDrop: () => 'window' }, [
    dropZone({ ...zone, disabled }),
    isAsking && dialog({ title: 'Wait', onDismiss: 'dismiss' }, [text({}, 'Busy')]),
  ]);

test('files go to the innermost view that takes them, and never past a dialog', async () => {
  const { ui, sent, set } = await show({}, view);
  await ui.dropFiles('zone', [file]);
  await ui.dropFiles({ x: 5, y: 5 }, [file]);
  await ui.dropFiles('zone', []);
  await set({ disabled: true });
  await ui.dropFiles('zone', [file]);
  await set({ isAsking: true });
  await ui.dropFiles({ x: 5, y: 5 }, [file]);
  expect(sent.filter((each) => typeof each === 'string')).toEqual(['zone a.csv', 'window', 'window']);
});

test('only the view that would get the files lights up, and only until they go', async () => {
  const { ui } = await show({}, view);
  const { accentSoft, surface, focus, background } = themeOf({ scheme: 'light' }).colors;
  const look = () => [colorAt(ui.pixels(), 30, 40), colorAt(ui.pixels(), 1, 40)];
  await ui.dragFiles('zone');
  expect(look()).toEqual([accentSoft, background]);
  await ui.dragFiles({ x: 5, y: 5 });
  expect(look()[1]).toBe(focus);
  await ui.input({ type: 'file-drag-leave' });
  expect(look()).toEqual([surface, background]);
});

test('an import panel tells how each file is doing, and works from the keyboard', async () => {
  const imports = [
    { file, status: 'importing', progress: 0.5 },
    { file: { id: 'h', name: 'b.csv' }, status: 'failed', message: 'No header.' },
  ];
  const { ui, sent } = await show({}, () => fileImportPanel({ ...zone, imports, onRemove: ({ name }) => name }));
  expect(ui.find({ role: 'status' }).map((node) => node.text)).toEqual(['Importing…', 'No header.']);
  await ui.keys('Tab', 'Enter', 'Tab', 'Tab', 'Enter');
  expect(sent).toEqual(['browse', 'b.csv']);
});
