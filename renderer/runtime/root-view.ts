import { messageOf } from '../../shared/errors.ts';
import { FONTS } from '../text/font.ts';
import type { Strings } from '../theme/strings.ts';
import { type Child, type View, type WidgetView, withTheme } from '../view/view.ts';
import type { Widget } from '../view/widget.ts';
import { row } from '../widgets/box.ts';
import { button } from '../widgets/button.ts';
import { dialog } from '../widgets/overlays/dialog.ts';
import { type Announced, announcement } from './announcement.ts';
import { dragLayer } from '../widgets/drag/drag-layer.ts';
import { text } from '../widgets/text.ts';

/** The message by which the error panel closes. It never reaches the program. */
export const DISMISS_ERROR = Symbol('dismiss error');

/** Something that the program threw. */
export interface Fault {
  readonly error: unknown;
  /** As logged. */
  readonly details: string;
  /** Whether there is a model to go on with. */
  readonly recoverable: boolean;
}

const root: Widget<readonly Child<unknown>[], Announced | undefined> = {
  layout: (_, cx) => ({ place: 'window', backdrop: cx.color('background') }),
  children: (children, cx) => [...children, cx.drag && dragLayer(cx.drag), cx.state && announcement(cx.state)],
};

/** The program's view, with the error panel above it if there is a fault, and the find bar above both. */
export function rootView(
  view: Child<unknown>,
  fault: Fault | undefined,
  findBar?: View<unknown>,
  hostViews: readonly Child<unknown>[] = [],
): WidgetView {
  const panel = fault && withTheme(({ strings }) => errorPanel(fault, strings), 'casement.error');
  return { widget: root, props: [view, panel, findBar, ...hostViews] };
}

function errorPanel({ error, recoverable }: Fault, strings: Strings): View<symbol> {
  const description = recoverable ? strings.errorRecovered : strings.errorAtStart;
  const onDismiss = recoverable ? DISMISS_ERROR : undefined;
  return dialog({ id: 'casement.error', title: strings.errorTitle, description, alert: true, onDismiss }, [
    text({ id: 'casement.error.message', color: 'danger', font: FONTS.label, lines: 8 }, messageOf(error)),
    recoverable &&
      row({ justify: 'end' }, [
        button({
          id: 'casement.error.dismiss',
          label: strings.errorContinue,
          variant: 'primary',
          onPress: DISMISS_ERROR,
        }),
      ]),
  ]);
}
