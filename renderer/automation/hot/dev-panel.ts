import type { BuildProblem } from '../../../shared/automation/dev-protocol.ts';
import { messageOf } from '../../../shared/errors.ts';
import type { Fault } from '../../runtime/root-view.ts';
import { FONTS } from '../../text/font.ts';
import { type View, viewOf } from '../../view/view.ts';
import type { BuildContext, Widget } from '../../view/widget.ts';
import { column } from '../../widgets/box.ts';
import { button } from '../../widgets/button.ts';
import { dialog } from '../../widgets/overlays/dialog.ts';
import { text } from '../../widgets/text.ts';

interface DevPanelProps {
  readonly problems: readonly BuildProblem[];
  readonly fault: Fault | undefined;
  /** The model was made by code that has since been edited. */
  readonly isModelKept: boolean;
  dismiss(this: void): void;
  restart(this: void): void;
}

const CODE = { ...FONTS.caption, token: undefined, lineHeight: 18, mono: true };
const WIDTH = 600;

const panel: Widget<DevPanelProps> = {
  layout: () => ({ place: { x: 0, y: 0, width: 0, height: 0 } }),
  children: (props, cx) => [
    props.problems.length > 0 ? problemsDialog(props, cx) : props.fault && faultDialog(props.fault, props, cx),
  ],
};

/** What stands in for the error panel under `casement dev`: why the build failed, or else what the program threw. */
export function devPanel(props: DevPanelProps): View {
  return viewOf(panel, { ...props, key: 'casement.dev' });
}

function problemsDialog({ problems, dismiss }: DevPanelProps, cx: BuildContext<undefined>): View<unknown> {
  const id = 'casement.build';
  const headlines = problems.map(({ place, message }) => (place ? `${place}: ${message}` : message));
  const title = problems.length > 1 ? `The build has ${problems.length} errors` : 'The build has an error';
  const view = dialog(
    { id, title, alert: true, width: WIDTH, closeButton: true, onDismiss: cx.local(dismiss) },
    problems.map(({ place, message, source }, index) =>
      column({ id: `${id}.${index}`, role: 'group', gap: 4 }, [
        place !== undefined && text({ font: FONTS.label }, place),
        text({ color: 'danger', lines: 12 }, message),
        source !== undefined &&
          column({ background: 'hover', radius: 'control', paddingX: 8, paddingY: 6 }, [
            text({ font: CODE, lines: 3 }, source),
          ]),
      ]),
    ),
  );
  // A screen reader says a dialog's description as it opens.
  return { ...view, given: { description: headlines.join('\n') } };
}

function faultDialog(
  { error, recoverable }: Fault,
  { isModelKept, dismiss, restart }: DevPanelProps,
  cx: BuildContext<undefined>,
): View<unknown> {
  const id = 'casement.error';
  const { strings } = cx.theme;
  const onDismiss = recoverable ? cx.local(dismiss) : undefined;
  const description = isModelKept
    ? 'The model is from before your edit, and may not suit the new code. Edit again, or restart the window.'
    : 'Edit the code, or restart the window.';
  const actions = [
    button({ id: `${id}.restart`, label: 'Restart window', onPress: cx.local(restart) }),
    recoverable &&
      button({
        id: `${id}.dismiss`,
        label: strings.errorContinue,
        variant: 'primary',
        autofocus: true,
        onPress: onDismiss,
      }),
  ];
  return dialog({ id, title: strings.errorTitle, description, alert: true, onDismiss, actions }, [
    text({ id: `${id}.message`, color: 'danger', font: FONTS.label, lines: 8 }, messageOf(error)),
  ]);
}
