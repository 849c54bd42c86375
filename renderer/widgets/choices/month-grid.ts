import type { Rect } from '../../../shared/geometry.ts';
import { FONTS } from '../../text/font.ts';
import type { Color } from '../../theme/theme.ts';
import { semantic, type View, viewOf } from '../../view/view.ts';
import type { Widget } from '../../view/widget.ts';
import { column, decorate, row } from '../box.ts';
import { focusRing } from '../focus-ring.ts';
import { isPress } from '../press.ts';
import { nameDate } from './date-text.ts';
import { keyName } from './field.ts';
import { addDays, addMonths, placeInWeek, type Weekday } from './plain-date.ts';

export interface MonthGridProps {
  /** The id of the date field. Each day gets the id `<owner>.<date>`. */
  readonly owner: string;
  /** The day that the keys move from, whose month is shown. */
  readonly cursor: string;
  readonly value: string | undefined;
  readonly today: string;
  readonly min: string;
  readonly max: string;
  readonly firstDay: Weekday;
  /** The date may lie outside the limits. */
  onMove(this: void, date: string): unknown;
  onPick(this: void, date: string): unknown;
}

const CELL = { width: 34, height: 32 };
const HEADING_HEIGHT = 28;
const GAP = 2;
/** Every month gets as many, so that the buttons above stay under the pointer wherever the popup stands. */
const WEEKS = 6;
const DAY_FONT = { ...FONTS.body, tabular: true };

const heading: Widget<{ readonly date: string }> = {
  layout: () => ({ ...CELL, height: HEADING_HEIGHT }),
  paint({ date }, cx) {
    const font = cx.font(FONTS.caption);
    const short = nameDate(date, cx.language, 'shortWeekday');
    const text = short.length <= 4 ? short : nameDate(date, cx.language, 'narrowWeekday');
    const fitted = cx.text.fit(text, font, CELL.width);
    return [{ type: 'text', x: 0, y: 0, ...cx.size, text: fitted, font, align: 'center', color: cx.color('muted') }];
  },
  semantics: ({ date }, cx) => ({ role: 'columnheader', text: nameDate(date, cx.language, 'weekday') }),
};

const day: Widget<MonthGridProps & { readonly date: string; readonly disabled: boolean; readonly hasRing: boolean }> = {
  layout: () => CELL,
  paint({ date, cursor, value, today, disabled, hasRing }, cx) {
    const box = { x: 0, y: 0, ...cx.size };
    const [isChosen, isToday] = [date === value, date === today];
    const background = isChosen ? 'accent' : cx.hovered && !disabled ? 'hover' : undefined;
    const plain: Color = disabled ? 'disabled' : date.slice(0, 7) === cursor.slice(0, 7) ? 'text' : 'muted';
    const color = cx.color(isChosen ? 'onAccent' : isToday && !disabled ? 'accentText' : plain);
    const font = cx.font(isChosen || isToday ? { ...DAY_FONT, weight: 600 } : DAY_FONT);
    const dot = {
      type: 'rect',
      x: box.width / 2 - 2,
      y: box.height - 7,
      width: 4,
      height: 4,
      radius: 2,
      color,
    } as const;
    return [
      ...decorate({ background, radius: 'control' }, cx),
      { type: 'text', ...box, text: Number(date.slice(8)).toLocaleString(cx.language), font, color, align: 'center' },
      ...(isToday ? [dot] : []),
      ...(disabled
        ? [{ ...dot, x: box.width / 2 - 9, y: box.height / 2, width: 18, height: cx.hairline, radius: 0 }]
        : []),
      ...(hasRing ? [focusRing(cx, box, 'control', isChosen ? 3 : 0)] : []),
    ];
  },
  semantics: ({ date, cursor, value, today, disabled }, { language }) => ({
    role: 'gridcell',
    text: Number(date.slice(8)).toLocaleString(language),
    label: nameDate(date, language, 'full'),
    selected: date === value,
    current: date === today ? 'date' : undefined,
    disabled,
    inner: !disabled,
    active: date === cursor,
    actions: ['activate'],
  }),
  event({ date, cursor, disabled, onMove, onPick }, event, cx) {
    if (disabled) return false;
    const picks = isPress(event, cx);
    const isFocused = event.type === 'action' && event.action.type === 'focus';
    if (picks) cx.send(onPick(date));
    // Going to another month would move the day from under a pointer that is about to click it.
    else if (isFocused && date.slice(0, 7) === cursor.slice(0, 7)) cx.send(onMove(date));
    return picks || event.type === 'pointer-down';
  },
};

const grid: Widget<MonthGridProps> = {
  layout: () => ({ gap: GAP }),
  behavior: () => ({ focusable: true, autofocus: true, selectable: false }),
  children(props, cx) {
    const { owner, cursor, min, max, firstDay } = props;
    const first = `${cursor.slice(0, 8)}01`;
    const lead = placeInWeek(first, firstDay);
    const week = (key: number, cell: (offset: number) => View<unknown>): View<unknown> =>
      semantic(
        { role: 'row' },
        row(
          { key: String(key), gap: GAP },
          Array.from({ length: 7 }, (_, offset) => cell(offset)),
        ),
      );
    const dayAt = (offset: number): View<unknown> => {
      const date = addDays(first, offset);
      // There are no days before the year 1, or after 9999.
      if (offset !== 0 && date === addDays(first, offset - Math.sign(offset))) return column(CELL, []);
      const states = { disabled: date < min || date > max, hasRing: date === cursor && cx.focusVisible };
      return viewOf(day, { ...props, ...states, id: `${owner}.${date}`, date });
    };
    const anyWeek = addDays('2000-01-10', -placeInWeek('2000-01-10', firstDay));
    return [
      week(-1, (offset) => viewOf(heading, { date: addDays(anyWeek, offset) })),
      ...Array.from({ length: WEEKS }, (_, index) => week(index, (offset) => dayAt(7 * index + offset - lead))),
    ];
  },
  semantics: ({ cursor }, cx) => ({ role: 'grid', label: nameDate(cursor, cx.language, 'month') }),
  event(props, event, cx) {
    const target = targetOf(keyName(event), props);
    const picks = event.type === 'key' && isPress(event, cx);
    if (target) cx.send(props.onMove(target));
    else if (picks) cx.send(props.onPick(props.cursor));
    return picks || target !== undefined;
  },
};

function targetOf(key: string, { cursor, firstDay }: MonthGridProps): string | undefined {
  const place = placeInWeek(cursor, firstDay);
  const days = new Map(
    Object.entries({ ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7, Home: -place, End: 6 - place }),
  ).get(key);
  const months = new Map(Object.entries({ PageUp: -1, PageDown: 1, 'Shift+PageUp': -12, 'Shift+PageDown': 12 })).get(
    key,
  );
  return days === undefined ? (months === undefined ? undefined : addMonths(cursor, months)) : addDays(cursor, days);
}

/** The top and the height of the cursor's week, within the grid. */
export function weekBand({ cursor, firstDay }: MonthGridProps): Pick<Rect, 'y' | 'height'> {
  const week = Math.floor((placeInWeek(`${cursor.slice(0, 8)}01`, firstDay) + Number(cursor.slice(8)) - 1) / 7);
  return { y: HEADING_HEIGHT + GAP + week * (CELL.height + GAP), height: CELL.height };
}

/** The days of one month, as one Tab stop. */
export function monthGrid(props: MonthGridProps): View<unknown> {
  return viewOf(grid, { ...props, id: `${props.owner}.days` });
}
