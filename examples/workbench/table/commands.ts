import type { ActionCommand } from 'casement';
import { COMMANDS } from '../common.ts';
import { FILTER, type Model, type Msg } from './model.ts';

export const ROW_MENU = ['record', 'copy', 'select-all'];

export function commands({ content, filter, hidesStatusBar }: Model): ActionCommand<Msg>[] {
  const { selected, shown } = content.status === 'ready' ? content : {};
  const count = shown?.count ?? 0;
  const hasSelection = selected !== undefined;
  const filtering = { menu: 'Edit', group: 'filter' };
  return [
    ...COMMANDS,
    { id: 'copy', enabled: hasSelection, message: { type: 'copy' } },
    {
      id: 'select-all',
      enabled: count > 0,
      message: { type: 'select', index: 0, anchor: count > 1 ? count - 1 : undefined },
    },
    {
      ...filtering,
      id: 'filter',
      label: 'Filter',
      shortcut: 'Mod+Shift+F',
      enabled: content.status !== 'failed',
      message: { type: 'focus', id: FILTER },
    },
    {
      ...filtering,
      id: 'clear-filter',
      label: 'Clear Filter',
      enabled: filter !== '',
      message: { type: 'filter', filter: '' },
    },
    {
      menu: 'View',
      id: 'record',
      label: 'Show Record',
      enabled: hasSelection,
      message: { type: 'activate', index: selected ?? 0 },
    },
    {
      menu: 'View',
      group: 'bars',
      id: 'status-bar',
      label: 'Status Bar',
      checked: !hidesStatusBar,
      message: { type: 'toggle-status-bar' },
    },
    {
      menu: 'View',
      group: 'chart',
      id: 'chart',
      label: 'Chart',
      shortcut: 'Mod+Shift+C',
      enabled: content.status === 'ready',
      message: { type: 'chart' },
    },
  ];
}
