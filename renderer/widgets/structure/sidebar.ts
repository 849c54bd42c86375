import { FONTS } from '../../text/font.ts';
import { type Child, type ControlledValue, type MessageOf, type View, viewOf } from '../../view/view.ts';
import type { Widget } from '../../view/widget.ts';
import { column, decorate, row, type ViewProps } from '../box.ts';
import type { IconShape } from '../icon.ts';
import { scroll } from '../scroll.ts';
import { text } from '../text.ts';
import { navigationLink } from './navigation-link.ts';

/** One place that a sidebar leads to. */
export interface SidebarLink<Value> {
  readonly value: Value;
  readonly label: string;
  readonly icon?: IconShape;
  /** Shown at the end, and read as the link's description. */
  readonly count?: number | string;
  readonly disabled?: boolean;
}

/** Links that belong together. A group without any is left out. */
export interface SidebarGroup<Value> {
  readonly title?: string;
  readonly links: readonly SidebarLink<Value>[];
}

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

const LINK = { height: 30, paddingX: 's', gap: 's', align: 'center' } as const;

const links: Widget<{ readonly content: View<unknown> }> = {
  layout: () => ({ grow: 1, height: 'auto' }),
  behavior: () => ({ focusGroup: 'vertical' }),
  children: ({ content }) => [content],
};

const widget: Widget<Props> = {
  layout: (props, { hairline }) => ({ width: props.grow ? undefined : 232, ...props, paddingRight: hairline }),
  children(props) {
    const { groups, header, footer } = props;
    const shown = groups.map((each) => each.links.length > 0 && group(each, props));
    const content = scroll(
      { grow: 1, height: 'auto', background: 'surface', content: { padding: 'm', gap: 'm' } },
      shown,
    );
    return [
      header && column({ padding: 'm', paddingBottom: 0 }, [header]),
      viewOf(links, { content }),
      footer && column({ padding: 'm', borderTop: 'border' }, [footer]),
    ];
  },
  paint: (_, cx) => [
    ...decorate({ background: 'surface' }, cx),
    { type: 'rect', ...cx.size, x: cx.size.width - cx.hairline, y: 0, width: cx.hairline, color: cx.color('border') },
  ],
  semantics: ({ label }) => ({ role: 'navigation', label }),
};

function group({ title, links: entries }: SidebarGroup<string>, { id, value, onChange }: Props): View<unknown> {
  const item = (link: SidebarLink<string>): View<unknown> =>
    column({ key: link.value, role: 'listitem' }, [
      navigationLink({
        ...link,
        id: `${id}.${link.value}`,
        current: link.value === value,
        ink: 'text',
        box: LINK,
        onChoose: onChange,
      }),
    ]);
  return column({ key: title }, [
    title !== undefined &&
      row({ height: 26, paddingX: 's', align: 'center' }, [
        text({ font: FONTS.captionStrong, color: 'muted', lines: 1, selectable: false }, title),
      ]),
    column({ role: 'list', label: title, gap: 1 }, entries.map(item)),
  ]);
}

/** A navigation of links in groups. The links are one Tab stop: the arrow keys move, and Enter follows. */
export function sidebar<
  const Value extends string,
  const Msg,
  H extends Child<unknown> = never,
  F extends Child<unknown> = never,
>(props: SidebarProps<Value, Msg, H, F>): View<NoInfer<Msg | MessageOf<H | F>>> {
  return viewOf<Props, undefined, Msg | MessageOf<H | F>>(widget, props);
}
