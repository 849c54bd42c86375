import { type View, viewOf } from '../../view/view.ts';
import type { Widget } from '../../view/widget.ts';
import type { ViewProps } from '../box.ts';

const widget: Widget<ViewProps & { readonly child: View<unknown> }> = {
  wraps: true,
  layout: (props) => ({ ...props, direction: 'row', align: 'center' }),
  children: ({ child }) => [child],
};

/** Takes a view's place in its parent, so that neither a row nor a column stretches the view. The id stays the view's. */
export function hug<Msg>({ id, key = id, ...style }: ViewProps, child: View<Msg>): View<Msg> {
  return viewOf(widget, { ...style, key, child });
}
