import { type Child, type ControlledValue, type MessageOf, type View, viewOf } from '../../view/view.ts';
import type { Widget } from '../../view/widget.ts';
import { column, decorate, type ViewProps } from '../box.ts';
import { type SidebarGroup, sidebarLinks } from './sidebar-links.ts';

export interface SidebarProps<Value, Msg, Header = never, Footer = never>
  extends ViewProps, Pick<ControlledValue<Value, Msg>, 'onChange'> {
  /** Each link gets the id `<id>.<value>`. */
  readonly id: string;
  /** The accessible name of the navigation. */
  readonly label: string;
  readonly groups: readonly SidebarGroup<Value>[];
  /** The current link, if there is one. */
  readonly value: NoInfer<Value> | undefined;
  /** Above the links, and below them. Neither scrolls. */
  readonly header?: Header;
  readonly footer?: Footer;
}

type Props = SidebarProps<string, unknown, Child<unknown>, Child<unknown>>;

const widget: Widget<Props> = {
  layout: (props, { hairline }) => ({ width: props.grow ? undefined : 232, ...props, paddingRight: hairline }),
  children(props) {
    const { id, groups, value, onChange, header, footer } = props;
    return [
      header && column({ padding: 'm', borderBottom: 'border' }, [header]),
      viewOf(sidebarLinks, { prefix: id, groups, value, onChange }),
      footer && column({ padding: 'm', borderTop: 'border' }, [footer]),
    ];
  },
  paint: (_, cx) => [
    ...decorate({ background: 'surface' }, cx),
    { type: 'rect', ...cx.size, x: cx.size.width - cx.hairline, y: 0, width: cx.hairline, color: cx.color('border') },
  ],
  semantics: ({ label }) => ({ role: 'navigation', label }),
};

/** A navigation of links in groups. The links are one Tab stop: the arrow keys move, and Enter follows. */
export function sidebar<
  const Value extends string,
  const Msg,
  H extends Child<unknown> = never,
  F extends Child<unknown> = never,
>(props: SidebarProps<Value, Msg, H, F>): View<NoInfer<Msg | MessageOf<H | F>>> {
  return viewOf<Props, undefined, Msg | MessageOf<H | F>>(widget, props);
}
