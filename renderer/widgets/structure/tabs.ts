import { ChevronLeft, ChevronRight } from 'lucide';
import { EMPTY_RECT } from '../../../shared/geometry.ts';
import type { ContainerStyle } from '../../layout/layout-style.ts';
import type { Color } from '../../theme/theme.ts';
import { type Child, type ControlledValue, mapView, type MessageOf, type View, viewOf } from '../../view/view.ts';
import type { Widget } from '../../view/widget.ts';
import { overpaint } from '../behavior/overpaint.ts';
import { column, decorate, row, type ViewProps } from '../box.ts';
import { focusRing } from '../focus-ring.ts';
import { drawIcon } from '../icon.ts';
import { MANY, mountedItems } from './mounted-items.ts';
import { EVEN_WIDTH, type Tab, TAB_HEIGHT, type TabProps, type TabRequest, tabWidget } from './tab.ts';

export interface TabsProps<Value, Msg, CloseMsg = never>
  extends ViewProps, Pick<ControlledValue<Value, Msg>, 'onChange'> {
  /** Each tab gets the id `<id>.<value>`, and the panel `<id>.<value>.panel`. */
  readonly id: string;
  /** The accessible name of the list of tabs. */
  readonly label: string;
  readonly tabs: readonly Tab<Value>[];
  /** The selected tab. Without one there is no panel. */
  readonly value: NoInfer<Value> | undefined;
  /** With `manual` the arrow keys only move the focus, for panels that are slow to show. The default is `automatic`. */
  readonly activation?: 'automatic' | 'manual';
  /** The colour behind the tabs, where it is not `background`. */
  readonly background?: Color;
  /** How the panel's children are arranged. The default is a padded column. */
  readonly content?: ContainerStyle;
  /** Makes the tabs closable. */
  onClose?(this: void, value: Value): CloseMsg;
}

type Props = TabsProps<string, unknown, unknown>;

type StripProps = Omit<Props, 'id'> & { readonly prefix: string };

const PAGER_WIDTH = 28;

/** Lies over an end of the strip that has more tabs beyond it. Like a scrollbar, it is only for the pointer. */
const pager: Widget<{ readonly step: -1 | 1; readonly background: Color }> = {
  layout({ step }, { viewport: { x, width, extent }, hairline }) {
    const hasMore = step < 0 ? x >= 1 : extent.width - width - x >= 1;
    const place = { x: step < 0 ? 0 : width - PAGER_WIDTH, y: 0, width: PAGER_WIDTH, height: TAB_HEIGHT - hairline };
    return { pin: 'fixed', place: hasMore ? place : EMPTY_RECT };
  },
  paint({ step, background }, cx) {
    if (cx.size.width === 0) return [];
    const face = { x: 2, y: 7, width: 24, height: 24, radius: cx.radius('control') };
    return [
      ...decorate({ background }, cx),
      ...(cx.hovered ? [{ type: 'rect', ...face, color: cx.color('hover') } as const] : []),
      drawIcon(step < 0 ? ChevronLeft : ChevronRight, { x: 6, y: 11 }, cx.color(cx.hovered ? 'text' : 'muted')),
    ];
  },
  event({ step }, event, cx) {
    const { x, width } = cx.viewport;
    if (event.type === 'pointer-down') cx.scrollTo({ x: x + step * Math.max(PAGER_WIDTH, width - 3 * PAGER_WIDTH) });
    return event.type === 'pointer-down';
  },
};

/** The state is the tab that last had the focus. */
const strip: Widget<StripProps, string | undefined> = {
  layout: () => ({ direction: 'row', height: TAB_HEIGHT, scrollAxis: 'horizontal', scrollPadding: PAGER_WIDTH + 4 }),
  behavior: () => ({ focusGroup: 'horizontal' }),
  children({ prefix, tabs: all, value, activation, background = 'background', onChange, onClose }, cx) {
    const count = all.length;
    const isMany = count > MANY;
    const width = cx.snap(EVEN_WIDTH);
    const item = (tab: Tab<string>, index: number): View<unknown> => {
      const onFocus = cx.local((own) => own.setState(tab.value));
      const view = viewOf<TabProps, undefined, TabRequest>(tabWidget, {
        ...tab,
        id: `${prefix}.${tab.value}`,
        selected: tab.value === value,
        closable: onClose !== undefined && tab.closable !== false && !tab.disabled,
        isManual: activation === 'manual',
        among: isMany ? { left: index * width, position: index + 1, setSize: count, onFocus } : undefined,
      });
      // The handlers stay out of a tab's props, so that a new closure does not rebuild it.
      return mapView(view, (request) => (request === 'close' ? onClose?.(tab.value) : onChange(tab.value)));
    };
    const indexOf = (wanted: string | undefined): number => all.findIndex((tab) => tab.value === wanted);
    const items = {
      count,
      current: indexOf(value),
      focused: indexOf(cx.state),
      isEnabled: (index: number) => !all[index]?.disabled,
    };
    const cover = isMany ? cx.cover : EMPTY_RECT;
    const mounted = mountedItems(items, cover.x / width, (cover.x + cover.width) / width);
    return [
      row(
        { gap: 'xs', width: isMany ? count * width : undefined },
        mounted.map((index) => all[index] && item(all[index], index)),
      ),
      viewOf(pager, { step: -1, background }),
      viewOf(pager, { step: 1, background }),
    ];
  },
  paint: ({ background }, cx) => decorate({ background, borderBottom: 'border' }, cx),
  semantics: ({ label }) => ({ role: 'tablist', label }),
};

/** Above the content, which would hide a ring that the panel painted itself. */
const ring = overpaint((_, cx) => [focusRing(cx, { ...cx.size, x: 0, y: 0 }, 'small', 0)]);

const panel: Widget<Pick<Props, 'content'> & { readonly tabId: string; readonly children: readonly Child<unknown>[] }> =
  {
    layout: ({ content = { paddingX: 10, paddingY: 'm', gap: 'm' } }) => ({ ...content, grow: 1, height: 'auto' }),
    behavior: () => ({ focusable: true }),
    children: ({ children }, cx) => [...children, cx.focusVisible && viewOf(ring, {})],
    semantics: ({ tabId }) => ({ role: 'tabpanel', controlledBy: [tabId] }),
  };

/** A row of tabs above a panel. The children are the content of the selected tab. */
export function tabs<const Value extends string, const Msg, const CloseMsg = never, C extends Child<unknown> = never>(
  props: TabsProps<Value, Msg, CloseMsg>,
  children: readonly C[],
): View<NoInfer<Msg | CloseMsg | MessageOf<C>>> {
  const { id, label, tabs: all, value, activation, background, content, onChange, onClose, ...box } = props;
  const tabId = `${id}.${value}`;
  const list: StripProps = { prefix: id, label, tabs: all, value, activation, background, onChange, onClose };
  const parts: Child[] = [
    all.length > 0 && viewOf(strip, list),
    all.some((tab) => tab.value === value) && viewOf(panel, { id: `${tabId}.panel`, tabId, content, children }),
  ];
  return column({ ...box, id }, parts);
}
