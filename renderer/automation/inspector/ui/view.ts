import { AppWindow, ChevronsUpDown, Circle, Square, SquareDashedMousePointer } from 'lucide';
import { usedSteps } from '../../../../shared/automation/inspector/test-source.ts';
import { descendants } from '../../../../shared/automation/snapshot.ts';
import { FONTS } from '../../../text/font.ts';
import type { View } from '../../../view/view.ts';
import { column, row } from '../../../widgets/box.ts';
import { button } from '../../../widgets/button.ts';
import { dialog } from '../../../widgets/overlays/dialog.ts';
import { icon } from '../../../widgets/icon.ts';
import { pressable } from '../../../widgets/pressable.ts';
import { segmented } from '../../../widgets/controls/segmented.ts';
import { text } from '../../../widgets/text.ts';
import { list, ROW_HEIGHT } from './list.ts';
import { messagesPanel } from './messages-panel.ts';
import { type Model, type Msg, set } from './model.ts';
import { auditPanel, treePanel } from './node-panels.ts';
import { testPanel } from './test-panel.ts';

export const TABS = [
  { value: 'tree', label: 'Tree' },
  { value: 'audit', label: 'Audit' },
  { value: 'messages', label: 'Messages' },
  { value: 'test', label: 'Test' },
] as const;

const PANELS = { tree: treePanel, audit: auditPanel, messages: messagesPanel, test: testPanel };

export function view(model: Model): View<Msg> {
  return column({ grow: 1 }, [
    toolbar(model),
    column({ role: 'main', grow: 1 }, [PANELS[model.tab](model)]),
    statusBar(model),
    model.choosing !== undefined && windowChooser(model),
  ]);
}

function toolbar({ windows, window, tab, isPicking, isRecording, inspection }: Model): View<Msg> {
  const title = windows.find(({ id }) => id === window)?.title ?? 'No window';
  const findings = inspection?.findings.length ?? 0;
  return row(
    {
      role: 'banner',
      height: 52,
      paddingX: 10,
      gap: 8,
      align: 'center',
      background: 'surface',
      borderBottom: 'border',
    },
    [
      row({ grow: 1, gap: 8 }, [
        button({
          id: 'inspector.pick',
          label: isPicking ? 'Cancel' : 'Pick',
          icon: SquareDashedMousePointer,
          variant: isPicking ? 'primary' : 'secondary',
          width: 88,
          onPress: set({ isPicking: !isPicking }),
        }),
        pressable(
          {
            id: 'inspector.window',
            label: `Window: ${title}`,
            disabled: windows.length === 0,
            onPress: set({ choosing: String(window) }),
            height: 32,
            shrink: 1,
            paddingX: 10,
            gap: 7,
            radius: 7,
          },
          [
            icon({ color: 'muted' }, AppWindow),
            text({ font: FONTS.label, lines: 1 }, title),
            icon({ color: 'muted', size: 14 }, ChevronsUpDown),
          ],
        ),
      ]),
      segmented({
        id: 'inspector.tab',
        label: 'Panel',
        options: TABS.map((each) =>
          each.value === 'audit' && findings > 0 ? { ...each, label: `Audit (${findings})` } : each,
        ),
        value: tab,
        onChange: (value) => ({ type: 'show', tab: value }),
      }),
      row({ grow: 1, justify: 'end' }, [
        button({
          id: 'inspector.record',
          label: isRecording ? 'Stop' : 'Record',
          icon: isRecording ? Square : Circle,
          variant: isRecording ? 'primary' : 'secondary',
          width: 92,
          onPress: { type: 'record' },
        }),
      ]),
    ],
  );
}

function statusBar({ notice, isPicking, isRecording, steps, inspection }: Model): View {
  const activity = isPicking
    ? 'Click a node in any of the app’s windows. Escape cancels.'
    : isRecording
      ? 'Recording'
      : '';
  const counts = [
    steps.length > 0 && counted(usedSteps(steps).length, 'step'),
    inspection && counted(descendants(inspection.root).length, 'node'),
  ];
  return row(
    {
      role: 'contentinfo',
      height: 28,
      paddingX: 12,
      gap: 7,
      align: 'center',
      background: 'surface',
      borderTop: 'border',
    },
    [
      isRecording && column({ width: 8, height: 8, radius: 4, background: 'danger' }, []),
      text(
        { id: 'inspector.status', role: 'status', font: FONTS.caption, lines: 1, grow: 1, height: 16 },
        notice ?? activity,
      ),
      text({ font: FONTS.caption, color: 'muted' }, counts.filter(Boolean).join(' · ')),
    ],
  );
}

function windowChooser({ windows, choosing }: Model): View<Msg> {
  return dialog({ id: 'inspector.chooser', title: 'Inspect a window', onDismiss: set({ choosing: undefined }) }, [
    column({ padding: 1, border: 'border' }, [
      list<Msg>({
        id: 'inspector.windows',
        label: 'Windows',
        height: Math.min(windows.length, 8) * ROW_HEIGHT,
        items: windows.map(({ id, title, scene }) => ({
          key: String(id),
          spans: [{ text: title }, { text: scene, color: 'muted', font: FONTS.caption }],
        })),
        selected: choosing,
        onSelect: (key) => set({ choosing: key }),
        onActivate: (key) => ({ type: 'follow', window: Number(key) }),
      }),
    ]),
  ]);
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
