import { type ActionCommand, button, commandPalette, text } from 'casement';
import { definePage, type Patch, section, sections } from '../../page.ts';

interface Model {
  readonly isOpen: boolean;
  readonly hasGrid: boolean;
  readonly last: string;
}

function commandsOf({ hasGrid }: Model): ActionCommand<Patch<Model>>[] {
  const command = (menu: string, id: string, label: string, shortcut?: string): ActionCommand<Patch<Model>> => ({
    id,
    label,
    menu,
    shortcut,
    message: { last: label },
  });
  return [
    command('File', 'new', 'New Document', 'Mod+N'),
    command('File', 'open', 'Open Recent…', 'Mod+Shift+O'),
    command('File', 'export', 'Export as PDF'),
    command('File', 'duplicate', 'Duplicate Document', 'Mod+D'),
    { ...command('View', 'grid', 'Show Grid', 'Mod+Alt+G'), checked: hasGrid, message: { hasGrid: !hasGrid } },
    command('View', 'sidebar', 'Toggle Sidebar', 'Mod+B'),
    command('Help', 'manual', 'Open Documentation', 'F1'),
  ];
}

export const commandPalettePage = definePage<Model>({
  id: 'command-palette',
  title: 'Command palette',
  summary: 'A program’s commands, found by a few of their letters.',
  initial: { isOpen: false, hasGrid: true, last: 'nothing' },
  states: { open: { isOpen: true } },
  commands: (model) => [
    ...commandsOf(model).map((command) => ({ ...command, menu: undefined })),
    { id: 'palette', shortcut: 'Mod+K', message: { isOpen: true } },
  ],
  view: (model) =>
    sections([
      section('Also with Ctrl+K or Cmd+K', [
        button({ id: 'palette.open', label: 'Show commands', onPress: { isOpen: true } }),
        text({ id: 'palette.last', role: 'status', color: 'muted' }, `Last run: ${model.last}`),
      ]),
      model.isOpen && commandPalette({ id: 'palette', commands: commandsOf(model), onDismiss: { isOpen: false } }),
    ]),
});
