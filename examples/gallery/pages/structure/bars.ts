import {
  button,
  column,
  divider,
  type IconShape,
  row,
  segmented,
  statusBar,
  statusItem,
  text,
  textField,
  toolbar,
} from 'casement';
import {
  Bell,
  CircleCheck,
  Copy,
  GitBranch,
  Hand,
  MousePointer2,
  Pencil,
  Redo2,
  RefreshCw,
  Scissors,
  TriangleAlert,
  Undo2,
} from 'lucide';
import { definePage, frame, section, sections } from '../../page.ts';

const tool = (label: string, shape: IconShape, disabled = false) =>
  button({
    id: `tool.${label.toLowerCase()}`,
    label,
    icon: shape,
    iconOnly: true,
    variant: 'ghost',
    disabled,
    onPress: { last: label },
  });

const RAISED = { background: 'surface', border: 'border', radius: 'panel', padding: 6 } as const;

export const toolbarPage = definePage<{ last: string; mode: 'edit' | 'preview'; query: string }>({
  id: 'toolbar',
  title: 'Toolbar',
  summary: 'Any controls as one Tab stop, with the arrow keys between them.',
  initial: { last: 'nothing yet', mode: 'edit', query: '' },
  view: ({ last, mode, query }) =>
    sections([
      section(
        'Horizontal',
        [
          toolbar({ id: 'editing', label: 'Editing', ...RAISED }, [
            tool('Undo', Undo2),
            tool('Redo', Redo2, true),
            divider({ orientation: 'vertical', height: 20 }),
            tool('Cut', Scissors),
            tool('Copy', Copy),
            divider({ orientation: 'vertical', height: 20 }),
            row({ paddingX: 'xs', grow: 1, width: 'auto' }, [
              segmented({
                id: 'mode',
                label: 'Mode',
                options: [
                  { value: 'edit', label: 'Edit' },
                  { value: 'preview', label: 'Preview' },
                ],
                value: mode,
                onChange: (next) => ({ mode: next }),
              }),
            ]),
            textField({
              id: 'filter',
              label: 'Filter',
              placeholder: 'Filter',
              search: true,
              width: 180,
              value: query,
              onChange: (next) => ({ query: next }),
            }),
          ]),
        ],
        { stacked: true },
      ),
      section('Vertical', [
        toolbar({ label: 'Drawing', orientation: 'vertical', ...RAISED }, [
          tool('Select', MousePointer2),
          tool('Pan', Hand),
          divider(),
          tool('Draw', Pencil),
        ]),
        text({ color: 'muted' }, `Last pressed: ${last}`),
      ]),
    ]),
});

export const statusBarPage = definePage({
  id: 'status-bar',
  title: 'Status bar',
  summary: 'Short facts and small buttons along the bottom of a window.',
  initial: { syncs: 0 },
  view: ({ syncs }) =>
    sections([
      section(
        'Texts, buttons and an announced item',
        [
          frame(
            { height: 140 },
            column({ grow: 1 }, [
              column({ grow: 1, align: 'center', justify: 'center' }, [
                text({ color: 'muted' }, 'The window’s content'),
              ]),
              statusBar(
                {},
                [
                  statusItem({ label: 'main', icon: GitBranch }),
                  statusItem({ id: 'sync', label: 'Sync', icon: RefreshCw, onPress: { syncs: syncs + 1 } }),
                  statusItem({
                    id: 'synced',
                    label: syncs === 0 ? 'Up to date' : `Synced ${syncs}×`,
                    icon: CircleCheck,
                    color: 'success',
                    live: true,
                  }),
                  statusItem({ label: '2 warnings', icon: TriangleAlert, color: 'warning' }),
                ],
                [
                  statusItem({ label: 'Ln 128, Col 14' }),
                  statusItem({ label: 'UTF-8' }),
                  statusItem({ label: 'Alerts', icon: Bell, onPress: {} }),
                ],
              ),
            ]),
          ),
        ],
        { stacked: true },
      ),
    ]),
});
