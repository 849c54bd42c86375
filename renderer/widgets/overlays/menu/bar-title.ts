import { type Child, type View, viewOf } from '../../../view/view.ts';
import type { Widget } from '../../../view/widget.ts';
import { decorate } from '../../box.ts';
import { focusRing } from '../../focus-ring.ts';
import { text } from '../../text.ts';
import type { MenuStart } from './menu.ts';

interface Props {
  readonly id: string;
  readonly label: string;
  readonly isActive: boolean;
  readonly hasRing: boolean;
  /** Some menu of the bar is open, so that pointing at a title is enough to open its own. */
  readonly followsPointer: boolean;
  /** Its menu, while that is open. */
  readonly popup: Child<unknown>;
  /** Makes it the active title, with its menu open or closed. */
  onActive(this: void, start: MenuStart | undefined): unknown;
  /** For a press that closes its menu. */
  readonly onLeave: unknown;
}

const widget: Widget<Props> = {
  layout: () => ({ direction: 'row', align: 'center', shrink: 1, minHeight: 26, paddingX: 10 }),
  children: ({ label, popup }) => [text({ lines: 1 }, label), popup],
  paint: ({ popup, hasRing }, cx) => [
    ...decorate({ background: popup ? 'pressed' : cx.hovered ? 'hover' : undefined, radius: 'control' }, cx),
    ...(hasRing ? [focusRing(cx, { ...cx.size, x: 0, y: 0 }, 'control', 0)] : []),
  ],
  semantics: ({ label, isActive, popup }) => ({
    role: 'menuitem',
    text: label,
    hasPopup: 'menu',
    expanded: !!popup,
    inner: true,
    active: isActive,
    actions: ['activate', 'expand', 'collapse'],
  }),
  event({ popup, followsPointer, onActive, onLeave }, event, cx) {
    const asked = event.type === 'action' ? event.action.type : event.type;
    if (asked === 'pointer-down') cx.send(popup ? onLeave : onActive('none'));
    else if (asked === 'hover' && followsPointer && !popup) cx.send(onActive('none'));
    else if (asked === 'expand' || (asked === 'activate' && !popup)) cx.send(onActive('first'));
    else if (asked === 'collapse' || asked === 'activate' || asked === 'focus') cx.send(onActive(undefined));
    else return false;
    return true;
  },
};

/** The title of one menu in a bar. */
export function barTitle(props: Props): View<unknown> {
  return viewOf(widget, props);
}
