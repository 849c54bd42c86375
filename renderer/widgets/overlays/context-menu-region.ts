import type { Point } from '../../../shared/geometry.ts';
import type { ContainerStyle } from '../../layout/layout-style.ts';
import { type Child, type MessageOf, type View, viewOf } from '../../view/view.ts';
import type { Widget } from '../../view/widget.ts';
import { decorate, type Decoration, type ViewProps } from '../box.ts';
import { focusRing } from '../focus-ring.ts';
import { idOf, type MenuCommand, menuOfCommands, runListed } from './menu/lines.ts';
import { menuPopup, type MenuStart } from './menu/menu.ts';

export interface ContextMenuRegionProps<Msg> extends ViewProps, ContainerStyle, Decoration {
  /** Of the region. The menu is `<id>.menu`, and each item `<id>.<command>`. */
  readonly id: string;
  /** Without any, the region has no menu, and the next one around it opens. */
  readonly commands: readonly MenuCommand<Msg>[];
  /** Names the region and puts it in the Tab order. Give one if nothing inside takes the focus. */
  readonly label?: string;
  /** Has no menu. */
  readonly disabled?: boolean;
}

type Props = ContextMenuRegionProps<unknown> & { readonly children: readonly Child<unknown>[] };

interface State {
  readonly open?: { readonly at: Point; readonly start: MenuStart };
  /** A menu that opens again before the last has gone is still a new one. */
  readonly count: number;
}

const hasMenu = ({ commands, disabled }: Props): boolean => !disabled && commands.length > 0;

const widget: Widget<Props, State> = {
  state: (props, previous) => (previous && hasMenu(props) ? previous.state : { count: 0 }),
  layout: (props) => props,
  behavior: (props) => ({
    focusable: props.label !== undefined,
    contextMenu: hasMenu(props) ? props.commands.map(idOf) : undefined,
  }),
  children({ id, label, commands, children }, cx) {
    const { open, count } = cx.state;
    if (!open) return children;
    const close = cx.local((own) => own.setState({ count }));
    const onChoose = (command: string): unknown =>
      cx.local((own) => {
        own.setState({ count });
        runListed(commands, command, own);
      });
    const onLeave = (): unknown =>
      cx.local((own) => {
        own.returnFocus();
        own.setState({ count });
      });
    const menu = menuOfCommands(id, label ?? cx.theme.strings.contextMenu, commands, cx);
    return [
      ...children,
      menuPopup(
        { menu, start: open.start, onChoose, onDismiss: () => close, onLeave },
        { key: `${menu.id} ${count}`, at: { ...open.at, width: 0, height: 0 }, side: 'end', offset: 2 },
      ),
    ];
  },
  paint: (props, cx) => [
    ...decorate(props, cx),
    ...(cx.focusVisible ? [focusRing(cx, { ...cx.size, x: 0, y: 0 }, props.radius ?? 0, 0)] : []),
  ],
  semantics: ({ label }) => ({ role: label === undefined ? 'generic' : 'group', label }),
  event(_, event, cx) {
    if (event.type !== 'context-menu') return false;
    const start = event.byKeyboard ? 'first' : 'none';
    cx.setState({ open: { at: { x: event.x, y: event.y }, start }, count: cx.state.count + 1 });
    return true;
  },
};

/** A column whose context menu is drawn. A menu further in, drawn or native, comes before it. */
export function contextMenuRegion<const Msg = never, C extends Child<unknown> = never>(
  props: ContextMenuRegionProps<Msg>,
  children: readonly C[],
): View<NoInfer<Msg | MessageOf<C>>> {
  return viewOf(widget, { ...props, children });
}
