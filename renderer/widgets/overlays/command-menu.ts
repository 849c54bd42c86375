import { ChevronDown, Ellipsis } from 'lucide';
import { semantic, type View, viewOf } from '../../view/view.ts';
import type { Widget } from '../../view/widget.ts';
import type { Placement } from '../behavior/placement.ts';
import type { ViewProps } from '../box.ts';
import { button, type ButtonProps } from '../button.ts';
import { type MenuCommand, menuOfCommands, runListed } from './menu/lines.ts';
import { menuPopup, type MenuStart } from './menu/menu.ts';

export interface CommandMenuProps<Msg>
  extends ViewProps, Pick<ButtonProps<never>, 'label' | 'variant' | 'icon' | 'iconOnly' | 'disabled'> {
  /** Of the button. The menu is `<id>.menu`, and each item `<id>.<command>`. */
  readonly id: string;
  /** Without any, the button is disabled. */
  readonly commands: readonly MenuCommand<Msg>[];
  readonly placement?: Placement;
}

type Props = { readonly own: CommandMenuProps<unknown> };

const isDisabled = ({ own }: Props): boolean => own.disabled === true || own.commands.length === 0;

const widget: Widget<Props, MenuStart | 'closed'> = {
  wraps: true,
  state: (props, previous) => (previous && !isDisabled(props) ? previous.state : 'closed'),
  layout: ({ own }) => own,
  behavior: () => ({ transparent: true, borrowsFocus: true }),
  children(props, cx) {
    const { id, label, variant, icon, iconOnly, width, height, commands, placement } = props.own;
    const start = cx.state;
    const isOpen = start !== 'closed';
    const close = cx.local((own) => own.setState('closed'));
    const onPress = isOpen ? close : cx.local((own) => own.setState(own.showsFocus ? 'first' : 'none'));
    const onChoose = (command: string): unknown =>
      cx.local((own) => {
        own.setState('closed');
        runListed(commands, command, own);
      });
    const size: ViewProps = {
      ...(width !== undefined && { width: '100%' }),
      ...(height !== undefined && { height: '100%' }),
    };
    return [
      semantic(
        { hasPopup: 'menu', expanded: isOpen, actions: ['expand', 'collapse'] },
        button({
          ...size,
          id,
          label,
          variant,
          icon: icon ?? (iconOnly ? Ellipsis : undefined),
          iconOnly,
          trailingIcon: ChevronDown,
          disabled: isDisabled(props),
          onPress,
        }),
      ),
      isOpen &&
        menuPopup(
          {
            menu: menuOfCommands(id, label, commands, cx),
            start,
            onChoose,
            onDismiss: () => close,
            onLeave: () => close,
          },
          { ...placement, besideSibling: true },
        ),
    ];
  },
  event(_, event, cx) {
    const asked = event.type === 'key' ? event.key : event.type === 'action' ? event.action.type : undefined;
    if (asked === 'ArrowDown' || asked === 'expand') cx.setState('first');
    else if (asked === 'ArrowUp') cx.setState('last');
    else if (asked === 'collapse' || (asked === 'Escape' && cx.state !== 'closed')) cx.setState('closed');
    else return false;
    return true;
  },
};

/** A button that opens a menu of commands. */
export function commandMenu<const Msg = never>(props: CommandMenuProps<Msg>): View<NoInfer<Msg>> {
  return viewOf(widget, { key: props.key ?? props.id, own: props });
}
