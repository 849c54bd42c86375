import { type ActionCommand, column, commandMenu, contextMenuRegion, menuBar, text, textField } from 'casement';
import { Archive, Link, Pencil, Trash2 } from 'lucide';
import { definePage, type Patch, section, sections } from '../../page.ts';

interface Model {
  readonly chosen: string;
  readonly note: string;
  readonly wraps: boolean;
  readonly sort: string;
}

type Command = ActionCommand<Patch<Model>>;

const command = (id: string, label: string, more: Partial<Command> = {}): Command => ({
  id,
  label,
  message: { chosen: label },
  ...more,
});

const ISSUE: readonly Command[] = [
  command('rename', 'Rename…', { icon: Pencil, shortcut: 'F2' }),
  command('link', 'Copy link', { icon: Link, shortcut: 'Mod+L' }),
  ...['Backlog', 'In progress', 'Done'].map((label, index) => command(`move-${index}`, label, { submenu: 'Move to' })),
  command('archive', 'Archive', { icon: Archive, group: 'end', enabled: false }),
  command('delete', 'Delete', { icon: Trash2, group: 'end', shortcut: 'Delete' }),
];

const YEARS = Array.from({ length: 200 }, (_, index) => command(`${1900 + index}`, `${1900 + index}`));

function barCommands({ wraps, sort }: Model): Command[] {
  return [
    command('new', 'New', { menu: 'File', shortcut: 'Mod+N' }),
    command('open', 'Open…', { menu: 'File', shortcut: 'Mod+O' }),
    ...['orders.csv', 'people.csv'].map((name) => command(name, name, { menu: 'File', submenu: 'Open Recent' })),
    command('save', 'Save As…', { menu: 'File', group: 'save', shortcut: 'Mod+Shift+S' }),
    command('revert', 'Revert', { menu: 'File', group: 'save', enabled: false }),
    command('wrap', 'Wrap Lines', { menu: 'View', checked: wraps, message: { wraps: !wraps } }),
    ...['Name', 'Date'].map((by) =>
      command(`sort-${by}`, `Sort by ${by}`, {
        menu: 'View',
        group: 'sort',
        radio: true,
        checked: sort === by,
        message: { sort: by },
      }),
    ),
    command('about', 'About', { menu: 'Help' }),
  ];
}

export const menuPage = definePage<Model>({
  id: 'menu',
  title: 'Menus',
  summary: 'Drawn menus take the same commands as native ones.',
  initial: { chosen: 'nothing', note: 'The Edit menu works on this text', wraps: true, sort: 'Name' },
  // A menu only shows a shortcut. It is the program's command that answers the keys.
  commands: (model) =>
    [...ISSUE, ...barCommands(model)].flatMap((each) => (each.shortcut ? { ...each, menu: undefined } : [])),
  view: (model) =>
    sections([
      section(
        'Menu bar',
        [
          column({ background: 'surface', border: 'border', radius: 'panel' }, [
            menuBar({ id: 'bar', commands: barCommands(model) }),
          ]),
          textField({ id: 'note', label: 'Note', value: model.note, onChange: (note) => ({ note }) }),
        ],
        { stacked: true },
      ),
      section('Menu button', [
        commandMenu({ id: 'actions', label: 'Actions', commands: ISSUE }),
        commandMenu({ id: 'more', label: 'More', iconOnly: true, variant: 'ghost', commands: ISSUE }),
        commandMenu({ id: 'year', label: 'Year', commands: YEARS }),
        commandMenu({ id: 'locked', label: 'Disabled', disabled: true, commands: ISSUE }),
      ]),
      section(
        'Context menu',
        [
          contextMenuRegion(
            {
              id: 'issue',
              label: 'Issue',
              commands: ISSUE,
              height: 88,
              align: 'center',
              justify: 'center',
              border: 'outline',
              radius: 'panel',
            },
            [text({ color: 'muted' }, 'Right-click here, or press Shift+F10')],
          ),
          text({ id: 'chosen', role: 'status', color: 'muted' }, `Last chosen: ${model.chosen}`),
        ],
        { stacked: true },
      ),
    ]),
});
