import { CircleDot, Copy, Save, Trash2, X } from 'lucide';
import { literal, quoted } from '../../../../shared/automation/inspector/literal.ts';
import type { RecordedStep } from '../../../../shared/automation/inspector/steps.ts';
import { type Flavour, testSource, usedSteps } from '../../../../shared/automation/inspector/test-source.ts';
import { memo, type View } from '../../../view/view.ts';
import { button } from '../../../widgets/button.ts';
import { segmented } from '../../../widgets/controls/segmented.ts';
import type { Span } from '../../../widgets/text/spans.ts';
import { KIND, lineOf, list } from './list.ts';
import { type Model, type Msg, set } from './model.ts';
import { paneHeader, placeholder, source, split } from './parts.ts';

const FLAVOURS = [
  { value: 'headless', label: 'Headless' },
  { value: 'playwright', label: 'Playwright' },
] as const;
const TOOL = { variant: 'ghost', iconOnly: true, width: 28, height: 28 } as const;

export function testPanel({ steps, chosen, flavour }: Model): View<Msg> {
  if (steps.length === 0) {
    const hint = 'Press Record and use the app. To check a node along the way, pick it and add an assertion.';
    return placeholder(CircleDot, 'Nothing recorded', hint);
  }
  const listed = usedSteps(steps);
  const selected = listed[Number(chosen.test)];
  const disabled = !selected || selected.type === 'window';
  return split(
    'test',
    [
      paneHeader('Steps', [
        button({
          ...TOOL,
          id: 'inspector.remove',
          label: 'Remove step',
          icon: X,
          disabled,
          onPress: { type: 'remove-step' },
        }),
        button({
          ...TOOL,
          id: 'inspector.discard',
          label: 'Discard recording',
          icon: Trash2,
          onPress: { type: 'discard' },
        }),
      ]),
      listed.length > 0 &&
        list(
          'inspector.steps',
          'Steps',
          listed.map((step, index) => lineOf(String(index), spansOf(step))),
          chosen.test,
          (key) => set({ chosen: { ...chosen, test: key } }),
        ),
    ],
    [
      paneHeader('Test', [
        segmented({
          id: 'inspector.flavour',
          label: 'Kind of test',
          height: 28,
          options: FLAVOURS,
          value: flavour,
          onChange: (value) => set({ flavour: value }),
        }),
        button({ id: 'inspector.copy', label: 'Copy', icon: Copy, height: 28, onPress: { type: 'copy' } }),
        button({ id: 'inspector.save', label: 'Save…', icon: Save, height: 28, onPress: { type: 'save' } }),
      ]),
      memo(preview, steps, flavour),
    ],
    0.64,
  );
}

function preview(steps: readonly RecordedStep[], flavour: Flavour): View {
  return source('inspector.source', 'Source', testSource(steps, flavour));
}

function spansOf(step: RecordedStep): Span[] {
  const target = 'target' in step ? step.target : undefined;
  const name =
    target && ('id' in target ? target.id : target.name ? `${target.role} ${quoted(target.name)}` : target.role);
  const verb = step.type === 'act' ? step.action.type.replace('activate', 'press') : step.type;
  return [
    { text: verb, ...KIND },
    { text: name ?? detailOf(step) },
    { text: name ? detailOf(step) : '', color: 'muted' },
  ];
}

function detailOf(step: RecordedStep): string {
  switch (step.type) {
    case 'window':
      return step.scene;
    case 'click':
      return step.clicks > 1 ? `× ${step.clicks}` : '';
    case 'fill':
      return step.text === undefined ? 'from the environment' : quoted(step.text.slice(0, 200));
    case 'keys':
      return step.keys.join(', ');
    case 'choose':
      return step.command;
    case 'expect':
      return literal(step.query).slice(0, 200);
    default:
      return '';
  }
}
