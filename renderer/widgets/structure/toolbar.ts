import type { ContainerStyle } from '../../layout/layout-style.ts';
import { type Child, type MessageOf, type View, viewOf } from '../../view/view.ts';
import type { Widget } from '../../view/widget.ts';
import { decorate, type Decoration, type ViewProps } from '../box.ts';

export interface ToolbarProps extends ViewProps, ContainerStyle, Decoration {
  /** The accessible name. */
  readonly label: string;
  /** The default is `horizontal`. */
  readonly orientation?: 'horizontal' | 'vertical';
}

const widget: Widget<ToolbarProps & { readonly children: readonly Child<unknown>[] }> = {
  layout: (props) => ({
    gap: 'xs',
    padding: 'xs',
    align: 'center',
    ...props,
    direction: props.orientation === 'vertical' ? 'column' : 'row',
  }),
  behavior: ({ orientation = 'horizontal' }) => ({ focusGroup: orientation }),
  children: ({ children }) => children,
  paint: decorate,
  semantics: ({ label, orientation = 'horizontal' }) => ({ role: 'toolbar', label, orientation }),
};

/** Any controls as one Tab stop. The arrow keys, Home and End move among them. */
export function toolbar<C extends Child<unknown> = never>(
  props: ToolbarProps,
  children: readonly C[],
): View<MessageOf<C>> {
  return viewOf(widget, { ...props, children });
}
