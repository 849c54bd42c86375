import { Check } from 'lucide';
import type { Rect } from '../../../shared/geometry.ts';
import type { TextRange } from '../../../shared/input.ts';
import { FONTS } from '../../text/font.ts';
import type { Color } from '../../theme/theme.ts';
import { type View, viewOf } from '../../view/view.ts';
import type { Context, Widget } from '../../view/widget.ts';
import { paintActiveItem } from '../behavior/active-item.ts';
import { column } from '../box.ts';
import { icon } from '../icon.ts';
import { isPress } from '../press.ts';
import { text } from '../text.ts';
import type { Span } from '../text/spans.ts';
import type { Choice, Listing } from './listing.ts';

/** How a list tells its owner what the pointer and assistive technology do. */
export interface OptionMessages {
  onPoint(this: void, choice: Choice): unknown;
  onPick(this: void, choice: Choice): unknown;
}

interface Props extends Rect, OptionMessages, Pick<Listing, 'marksOf' | 'hasIcons'> {
  /** The id of the combobox. */
  readonly owner: string;
  readonly choice: Choice;
  readonly position: number;
  readonly setSize: number;
  readonly isActive: boolean;
  /** Absent in a list that has no check mark, and so leaves no room for one. */
  readonly isChosen: boolean | undefined;
  readonly selected: boolean;
}

export const ROW_PADDING = 8;
const GAP = 8;
const ICON = 16;

const quietInk = ({ disabled }: Choice): Color => (disabled ? 'disabled' : 'muted');

const widget: Widget<Props> = {
  layout: ({ x, y, width, height }) => ({
    place: { x, y, width, height },
    direction: 'row',
    align: 'center',
    paddingX: ROW_PADDING,
    gap: GAP,
  }),
  behavior: () => ({ selectable: false }),
  children: ({ choice, hasIcons, marksOf, isChosen }) => [
    hasIcons && (choice.icon ? icon({ color: quietInk(choice) }, choice.icon) : column({ width: ICON }, [])),
    text(
      { grow: 1, lines: 1, color: choice.disabled ? 'disabled' : 'text' },
      marked(choice.label, (!choice.disabled && marksOf?.(choice)) || []),
    ),
    choice.detail !== undefined && text({ font: FONTS.caption, color: quietInk(choice), lines: 1 }, choice.detail),
    isChosen !== undefined && (isChosen ? icon({ color: 'accentText' }, Check) : column({ width: ICON }, [])),
  ],
  paint: ({ isActive }, cx) => (isActive ? paintActiveItem(cx) : []),
  semantics: ({ owner, choice, position, setSize, isActive, selected }) => ({
    role: 'option',
    text: choice.label,
    description: choice.detail,
    disabled: choice.disabled,
    checked: choice.checked,
    selected,
    position,
    setSize,
    activeIn: isActive ? [owner] : undefined,
    actions: ['activate', 'select'],
  }),
  event({ choice, isActive, onPoint, onPick }, event, cx) {
    if (choice.disabled) return false;
    const picks = isPress(event, cx) || (event.type === 'action' && event.action.type === 'select');
    const points = event.type === 'hover' || event.type === 'pointer-down';
    if (picks) cx.send(onPick(choice));
    else if (points && !isActive) cx.send(onPoint(choice));
    return picks || points;
  },
};

export function optionRow(props: Props): View {
  return viewOf(widget, { ...props, id: `${props.owner}.${props.choice.value}` });
}

/** How wide a row must be to show a list's longest option whole, with a check mark. */
export function rowWidth({ longest, hasIcons }: Listing, cx: Context<unknown>): number {
  // A popup is never wide enough for more.
  const widthOf = (words: string, font = cx.font(FONTS.body)): number => cx.text.width(words.slice(0, 200), font);
  const detail = longest?.detail === undefined ? 0 : GAP + widthOf(longest.detail, cx.font(FONTS.caption));
  return 2 * ROW_PADDING + (hasIcons ? 2 : 1) * (ICON + GAP) + widthOf(longest?.label ?? '') + detail;
}

function marked(label: string, marks: readonly TextRange[]): (string | Span)[] {
  const spans = marks.flatMap(({ from, to }, index): (string | Span)[] => [
    label.slice(marks[index - 1]?.to ?? 0, from),
    { text: label.slice(from, to), weight: 650, color: 'accentText' },
  ]);
  return [...spans, label.slice(marks.at(-1)?.to ?? 0)].filter((span) => span !== '');
}
