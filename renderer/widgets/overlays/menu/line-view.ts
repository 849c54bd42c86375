import { Check, ChevronRight } from 'lucide';
import type { Point } from '../../../../shared/geometry.ts';
import type { Platform } from '../../../../shared/input.ts';
import { parseShortcut } from '../../../input/shortcut.ts';
import { FONTS } from '../../../text/font.ts';
import type { Color } from '../../../theme/theme.ts';
import { type Child, type View, viewOf } from '../../../view/view.ts';
import type { Widget } from '../../../view/widget.ts';
import { paintActiveItem } from '../../behavior/active-item.ts';
import { column, row } from '../../box.ts';
import { icon } from '../../icon.ts';
import { isPress } from '../../press.ts';
import { text } from '../../text.ts';
import { shortcutLabel } from '../shortcut-label.ts';
import { INSET, type Line, type Menu, SEPARATOR_HEIGHT, SHORTCUT_GAP, SLOT } from './lines.ts';

/** What has happened to a line. A point is relative to the menu's content. */
export type LineEvent =
  | { readonly type: 'hover'; readonly at: Point }
  | { readonly type: 'leave' | 'focus' | 'click' | 'activate' | 'collapse' };

interface Props {
  readonly id: string;
  readonly menu: Menu;
  readonly line: Line;
  readonly index: number;
  readonly width: number;
  readonly isActive: boolean;
  /** Its submenu, while that is open. */
  readonly popup: Child<unknown>;
  onEvent(this: void, index: number, event: LineEvent): unknown;
}

const widget: Widget<Props> = {
  layout: ({ menu, line, width }) => ({
    place: { x: 0, y: line.top, width, height: menu.lineHeight },
    direction: 'row',
    align: 'center',
    paddingX: INSET,
  }),
  behavior: () => ({ selectable: false }),
  children({ menu, line: { label, enabled, item, submenu }, popup }, cx) {
    const ink: Color = enabled ? 'text' : 'disabled';
    const quiet: Color = enabled ? 'muted' : 'disabled';
    const mark = item?.radio
      ? row({ width: 16, justify: 'center' }, [column({ width: 6, height: 6, radius: 'full', background: ink }, [])])
      : icon({ color: ink }, Check);
    return [
      menu.hasChecks && row({ width: SLOT }, [item?.checked && mark]),
      menu.hasIcons && row({ width: SLOT }, [item?.icon && icon({ color: quiet }, item.icon)]),
      text({ grow: 1, color: ink, lines: 1 }, label),
      item?.shortcut !== undefined &&
        row({ paddingLeft: SHORTCUT_GAP }, [
          text({ font: FONTS.caption, color: quiet, lines: 1 }, shortcutLabel(item.shortcut, cx.platform)),
        ]),
      submenu && icon({ color: quiet }, ChevronRight),
      popup,
    ];
  },
  paint: ({ line, isActive, popup }, cx) =>
    isActive ? paintActiveItem(cx, line.enabled && !popup ? 'accentSoft' : 'hover') : [],
  semantics: ({ menu, line: { label, enabled, item, submenu }, index, isActive, popup }, cx) => ({
    role: item?.checked === undefined ? 'menuitem' : item.radio ? 'menuitemradio' : 'menuitemcheckbox',
    text: label,
    checked: item?.checked,
    disabled: !enabled || undefined,
    shortcut: item?.shortcut && ariaShortcut(item.shortcut, cx.platform),
    position: index + 1,
    setSize: menu.lines.length,
    inner: true,
    active: isActive,
    ...(submenu
      ? { hasPopup: 'menu', expanded: !!popup, actions: ['activate', 'expand', 'collapse'] }
      : { actions: ['activate'] }),
  }),
  event({ line, index, onEvent }, event, cx) {
    const report = (happened: LineEvent): true => {
      cx.send(onEvent(index, happened));
      return true;
    };
    switch (event.type) {
      case 'hover':
        return report({ type: 'hover', at: { x: event.x, y: event.y + line.top } });
      case 'leave':
        return report({ type: 'leave' });
      case 'pointer-down':
        return report({ type: line.submenu ? 'click' : 'focus' });
      case 'pointer-up':
        return !line.submenu && isPress(event, cx) && report({ type: 'click' });
      case 'action': {
        const { type } = event.action;
        if (type === 'focus' || type === 'collapse') return report({ type });
        return (type === 'activate' || type === 'expand') && report({ type: 'activate' });
      }
      default:
        return false;
    }
  },
};

const separator: Widget<{ readonly y: number; readonly width: number }> = {
  layout: ({ y, width }) => ({ place: { x: 0, y, width, height: SEPARATOR_HEIGHT } }),
  paint: ({ width }, cx) => [
    { type: 'rect', x: INSET / 2, y: 4, width: width - INSET, height: cx.hairline, color: cx.color('border') },
  ],
  semantics: () => ({ role: 'separator' }),
};

/** A line of a menu, after its separator if it has one. */
export function lineViews(props: Omit<Props, 'id'>): Child<unknown>[] {
  const { line, width } = props;
  const view: View<unknown> = viewOf(widget, { ...props, id: line.id });
  return [
    line.startsGroup && viewOf(separator, { key: `before ${line.id}`, y: line.top - SEPARATOR_HEIGHT, width }),
    view,
  ];
}

/** A shortcut as `aria-keyshortcuts` spells it. */
function ariaShortcut(shortcut: string, platform: Platform): string {
  const { key, ctrl, alt, shift, meta } = parseShortcut(shortcut, platform);
  const name = key === ' ' ? 'Space' : key === '+' ? 'Plus' : key;
  return [ctrl && 'Control', alt && 'Alt', shift && 'Shift', meta && 'Meta', name].filter(Boolean).join('+');
}
