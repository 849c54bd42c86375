import { Circle, Square, SquareDashedMousePointer } from 'lucide';
import { usedSteps } from '../../../../shared/automation/inspector/test-source.ts';
import { descendants } from '../../../../shared/automation/snapshot.ts';
import { FONTS } from '../../../text/font.ts';
import type { View } from '../../../view/view.ts';
import { column, row } from '../../../widgets/box.ts';
import { button } from '../../../widgets/button.ts';
import { select } from '../../../widgets/choices/select.ts';
import { segmented } from '../../../widgets/controls/segmented.ts';
import { text } from '../../../widgets/text.ts';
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
  ]);
}

function toolbar({ windows, window, tab, isPicking, isRecording, inspection }: Model): View<Msg> {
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
        select({
          id: 'inspector.window',
          label: 'Inspecting',
          placeholder: 'No window',
          disabled: windows.length === 0,
          width: 200,
          minWidth: 96,
          shrink: 1,
          options: windows.map(({ id, title, scene }) => ({
            value: String(id),
            label: `Window: ${title}`,
            detail: scene,
          })),
          value: String(window),
          onChange: (value) => ({ type: 'follow', window: Number(value) }),
        }),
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

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
