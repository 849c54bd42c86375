import { ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight } from 'lucide';
import type { Layout } from '../../layout/layout-style.ts';
import { FONTS } from '../../text/font.ts';
import { semantic, type View, viewOf } from '../../view/view.ts';
import type { Widget } from '../../view/widget.ts';
import { row } from '../box.ts';
import { icon, type IconShape } from '../icon.ts';
import { pressable } from '../pressable.ts';
import { scrollbars } from '../scrollbar.ts';
import { text } from '../text.ts';
import { nameDate } from './date-text.ts';
import { keyName } from './field.ts';
import { monthGrid, type MonthGridProps, weekBand } from './month-grid.ts';
import { addMonths } from './plain-date.ts';

const PADDING = 10;
const GAP = 4;
const BUTTON = { width: 28, height: 28, justify: 'center', radius: 'control', ringOffset: 0 } as const;

/** Answers the key that would take the focus out of the calendar past its first or last stop. */
const edge: Widget<{ readonly exit: string; readonly onExit: unknown; readonly child: View<unknown> }> = {
  layout: () => ({}),
  children: ({ child }) => [child],
  event({ exit, onExit }, event, cx) {
    const exits = keyName(event) === exit;
    if (exits) cx.send(onExit);
    return exits;
  },
};

const month: Widget<MonthGridProps> = {
  layout: () => ({ padding: PADDING, gap: GAP }),
  children(props, cx) {
    const { owner, cursor, min, max, onMove } = props;
    const { strings } = cx.theme;
    const turn = (name: string, label: string, shape: IconShape, months: number): View<unknown> => {
      // At a limit it keeps the focus, which a disabled button would drop.
      const disabled = cursor.slice(0, 7) === (months < 0 ? min : max).slice(0, 7);
      const onPress = onMove(disabled ? cursor : addMonths(cursor, months));
      const button = pressable({ ...BUTTON, id: `${owner}.${name}`, label, onPress }, [
        icon({ color: disabled ? 'disabled' : 'muted' }, shape),
      ]);
      return semantic({ disabled }, button);
    };
    const wrapping = (exit: string, to: string, child: View<unknown>): View<unknown> =>
      viewOf(edge, { exit, child, onExit: cx.local((own) => own.focus(`${owner}.${to}`)) });
    const title = text(
      { role: 'heading', level: 2, font: FONTS.label, grow: 1, textAlign: 'center', lines: 1, selectable: false },
      nameDate(cursor, cx.language, 'month'),
    );
    return [
      row({ align: 'center' }, [
        wrapping('Shift+Tab', 'days', turn('previous-year', strings.previousYear, ChevronsLeft, -12)),
        turn('previous-month', strings.previousMonth, ChevronLeft, -1),
        semantic({ id: `${owner}.month`, live: 'polite' }, title),
        turn('next-month', strings.nextMonth, ChevronRight, 1),
        turn('next-year', strings.nextYear, ChevronsRight, 12),
      ]),
      wrapping('Tab', 'previous-year', monthGrid(props)),
    ];
  },
};

/** In a window too low for it, the calendar scrolls with the cursor. The state is the band to show. */
const widget: Widget<MonthGridProps, Layout['showing']> = {
  state(props, previous) {
    if (props.cursor === previous?.props.cursor) return previous.state;
    const { y, height } = weekBand(props);
    return { y: BUTTON.height + GAP + y, height: height + 2 * PADDING };
  },
  layout: (_, cx) => ({ shrink: 1, scrollAxis: 'vertical', showing: cx.state }),
  children: (props) => [viewOf(month, props), ...scrollbars()],
};

/** A month, with buttons that turn to the others. Tab goes round within it. */
export function calendar(props: MonthGridProps): View<unknown> {
  return viewOf(widget, props);
}
