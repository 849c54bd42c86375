import { type Child, type MessageOf, semantic, type View, viewOf } from '../../view/view.ts';
import type { Widget } from '../../view/widget.ts';
import type { Placement } from '../behavior/placement.ts';
import { popup } from '../behavior/popup.ts';
import type { ViewProps } from '../box.ts';
import { scroll } from '../scroll.ts';

export interface PopoverProps<Msg> extends ViewProps {
  /** Of the panel. */
  readonly id: string;
  /** The panel's accessible name. */
  readonly label: string;
  readonly isOpen: boolean;
  /** Sent for Escape, and for a press or the focus going elsewhere. The trigger's own message should toggle it. */
  readonly onDismiss: Msg;
  readonly placement?: Placement;
  /** The default is 288. */
  readonly panelWidth?: number;
  /** The content is only text, so the panel itself takes the focus. */
  readonly textOnly?: boolean;
}

interface Props extends Omit<PopoverProps<unknown>, 'id'> {
  readonly panelId: string;
  readonly trigger: View<unknown>;
  readonly children: readonly Child<unknown>[];
}

const widget: Widget<Props> = {
  wraps: true,
  layout: (props) => props,
  behavior: () => ({ transparent: true }),
  children({ panelId, label, isOpen, onDismiss, placement, panelWidth = 288, textOnly, trigger, children }) {
    const triggerId = trigger.given?.id ?? ('id' in trigger ? trigger.id : undefined);
    const controlledBy = triggerId === undefined ? undefined : [triggerId];
    return [
      semantic({ expanded: isOpen, hasPopup: 'dialog' }, trigger),
      isOpen &&
        semantic(
          { id: panelId, role: 'dialog', modeless: true, label, controlledBy, actions: ['dismiss'] },
          popup(
            {
              offset: 6,
              ...placement,
              width: panelWidth,
              padding: 4,
              besideSibling: true,
              takesFocus: true,
              onDismiss: () => onDismiss,
            },
            [scroll({ label, onlyIfOverflowing: !textOnly, content: { padding: 'm', gap: 'm' } }, children)],
          ),
        ),
    ];
  },
  // Shift+Tab leads to the trigger and leaves the panel open.
  event({ isOpen, onDismiss }, event, cx) {
    const dismisses = isOpen && event.type === 'key' && event.key === 'Escape';
    if (dismisses) cx.send(onDismiss);
    return dismisses;
  },
};

/** A trigger, such as a button, with a panel that floats beside it. The panel takes the focus but does not hold it. */
export function popover<const Msg, Trigger, C extends Child<unknown> = never>(
  { id, key = id, ...props }: PopoverProps<Msg>,
  trigger: View<Trigger>,
  children: readonly C[],
): View<NoInfer<Msg | Trigger | MessageOf<C>>> {
  return viewOf(widget, { ...props, key, panelId: id, trigger, children });
}
