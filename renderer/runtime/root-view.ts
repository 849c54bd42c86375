import { messageOf } from '../../shared/errors.ts';
import { FONTS } from '../text/font.ts';
import { type Child, keyed, type View, type WidgetView } from '../view/view.ts';
import type { Widget } from '../view/widget.ts';
import { row } from '../widgets/box.ts';
import { button } from '../widgets/button.ts';
import { dialog } from '../widgets/dialog.ts';
import { type Announced, announcement } from '../widgets/drag/announcement.ts';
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
export function rootView(view: Child<unknown>, fault: Fault | undefined, findBar?: View<unknown>): WidgetView {
  return { widget: root, props: [view && keyed('program', view), fault && errorPanel(fault), findBar] };
}

function errorPanel({ error, recoverable }: Fault): View<symbol> {
  const description = recoverable
    ? 'The window is as it was before the error, and the details are in the log.'
    : 'This window could not start. The details are in the log.';
  const onDismiss = recoverable ? DISMISS_ERROR : undefined;
  return dialog({ id: 'casement.error', title: 'Something went wrong', description, alert: true, onDismiss }, [
    text({ id: 'casement.error.message', color: 'danger', font: FONTS.label, lines: 8 }, messageOf(error)),
    recoverable &&
      row({ justify: 'end' }, [
        button({ id: 'casement.error.dismiss', label: 'Continue', variant: 'primary', onPress: DISMISS_ERROR }),
      ]),
  ]);
}
