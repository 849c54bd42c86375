import { X } from 'lucide';
import { FONTS } from '../../text/font.ts';
import { viewOf } from '../../view/view.ts';
import type { Widget } from '../../view/widget.ts';
import { decorate } from '../box.ts';
import { focusRing } from '../focus-ring.ts';
import { drawIcon, icon, type IconShape } from '../icon.ts';
import { isPress } from '../press.ts';
import { text } from '../text.ts';
import { bringsFocus } from './mounted-items.ts';
import { countLabel } from './navigation-link.ts';

/** One tab of a set. */
export interface Tab<Value> {
  readonly value: Value;
  readonly label: string;
  readonly icon?: IconShape;
  /** Shown after the label, and read as the tab's description. */
  readonly count?: number | string;
  readonly disabled?: boolean;
  /** `false` keeps this tab open in a set that has `onClose`. */
  readonly closable?: boolean;
}

/** What a tab asks of its set. */
export type TabRequest = 'select' | 'close';

export interface TabProps extends Tab<string> {
  readonly id: string;
  readonly selected: boolean;
  readonly isManual: boolean;
  /** Only among many tabs, of which not all are built. */
  readonly among?: {
    readonly left: number;
    readonly position: number;
    readonly setSize: number;
    readonly onFocus: unknown;
  };
}

export const TAB_HEIGHT = 38;
/** Many tabs have one width, so that their places are known without measuring them. */
export const EVEN_WIDTH = 160;
const INSET = 5;

/** A tab can hold no control, so assistive technology closes it through its `dismiss` action instead. */
const closeMark: Widget<object> = {
  layout: () => ({ width: 20, height: 20 }),
  paint: (_, cx) => [
    ...decorate({ background: cx.hovered ? 'pressed' : undefined, radius: 'small' }, cx),
    drawIcon(X, { x: 3, y: 3 }, cx.color(cx.hovered ? 'text' : 'muted'), 14),
  ],
  event(_, event, cx) {
    if (isPress(event, cx)) cx.send('close' satisfies TabRequest);
    return event.type === 'pointer-down';
  },
};

export const tabWidget: Widget<TabProps> = {
  layout: ({ closable, among }) => ({
    left: among?.left,
    width: among && EVEN_WIDTH,
    direction: 'row',
    align: 'center',
    height: TAB_HEIGHT,
    maxWidth: 240,
    gap: 6,
    paddingLeft: 10,
    paddingRight: closable ? 4 : 10,
  }),
  behavior: ({ disabled, selected }) => ({ focusable: !disabled, current: selected }),
  children({ label, icon: shape, count, selected, disabled, closable }, cx) {
    const color = disabled ? 'disabled' : selected || cx.hovered ? 'text' : 'muted';
    return [
      shape && icon({ color }, shape),
      text({ font: FONTS.label, color, lines: 1, grow: 1, width: 'auto' }, label),
      countLabel(count, disabled ? color : 'muted'),
      closable && viewOf(closeMark, {}),
    ];
  },
  paint({ selected, disabled }, cx) {
    const { width, height } = cx.size;
    const face = { x: 0, y: INSET, width, height: height - 2 * INSET };
    const line = Math.round(width * cx.transition('line', selected ? 1 : 0));
    const tint = cx.color(cx.pressed ? 'pressed' : 'hover');
    return [
      ...(cx.hovered && !disabled
        ? [{ type: 'rect', ...face, radius: cx.radius('control'), color: tint } as const]
        : []),
      ...(line > 0
        ? [
            {
              type: 'rect',
              x: (width - line) / 2,
              y: height - 2,
              width: line,
              height: 2,
              radius: 1,
              color: cx.color('accentText'),
            } as const,
          ]
        : []),
      ...(cx.focusVisible ? [focusRing(cx, face, 'control', 0)] : []),
    ];
  },
  semantics: ({ id, label, count, selected, disabled, closable, among }) => ({
    role: 'tab',
    position: among?.position,
    setSize: among?.setSize,
    text: label,
    description: count?.toString(),
    selected,
    disabled,
    labels: selected ? [`${id}.panel`] : undefined,
    shortcut: closable ? 'Delete' : undefined,
    actions: closable ? ['activate', 'select', 'dismiss'] : ['activate', 'select'],
  }),
  event({ selected, disabled, closable, isManual, among }, event, cx) {
    if (disabled) return false;
    if (among && bringsFocus(event)) cx.send(among.onFocus);
    const action = event.type === 'action' ? event.action.type : undefined;
    // The key that a Mac calls Delete is Backspace.
    const keys = cx.platform === 'mac' ? ['Delete', 'Backspace'] : ['Delete'];
    if (closable && (action === 'dismiss' || (event.type === 'key' && isPress(event, cx, keys)))) {
      // The focus goes on to the next tab, which a held key would close too.
      if (event.type !== 'key' || !event.repeat) cx.send('close' satisfies TabRequest);
      return true;
    }
    const selects = isPress(event, cx) || action === 'select' || (event.type === 'tab-in' && !isManual);
    if (selects && !selected) cx.send('select' satisfies TabRequest);
    return selects || event.type === 'pointer-down';
  },
};
