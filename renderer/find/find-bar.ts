import { ChevronDown, ChevronUp, X } from 'lucide';
import { isPlain } from '../input/keys.ts';
import { FONTS } from '../text/font.ts';
import type { Strings } from '../theme/strings.ts';
import { type Child, semantic, type View, viewOf } from '../view/view.ts';
import type { Widget } from '../view/widget.ts';
import { decorate } from '../widgets/box.ts';
import { button } from '../widgets/button.ts';
import type { IconShape } from '../widgets/icon.ts';
import { textField } from '../widgets/text-control/text-field.ts';
import { text } from '../widgets/text.ts';

/** What the bar sends. It never reaches the program. */
export class FindMessage {
  constructor(readonly action: 'next' | 'previous' | 'close' | { readonly query: string }) {}
}

export interface FindBarProps {
  readonly query: string;
  /** Absent while there is nothing to look for. */
  readonly count?: { readonly ordinal: number; readonly total: number; readonly isGrowing: boolean };
  /** The room to leave above it. */
  readonly inset: number;
  /** It has moved down, off the current match. */
  readonly isAtBottom: boolean;
}

export const FIND_BAR = 'casement.find';
export const FIND_FIELD = 'casement.find.query';
export const MAX_QUERY_LENGTH = 1000;

const NEXT = new FindMessage('next');
const PREVIOUS = new FindMessage('previous');
const CLOSE = new FindMessage('close');
const MARGIN = 10;
const COUNT_FONT = { ...FONTS.caption, tabular: true };

const panel: Widget<FindBarProps> = {
  layout: () => ({ direction: 'row', shrink: 1, align: 'center', padding: 6, gap: 2 }),
  children: ({ query, count }, { theme: { strings } }) => {
    const disabled = !count || (count.total === 0 && !count.isGrowing);
    return [
      semantic(
        { role: 'searchbox' },
        textField({
          id: FIND_FIELD,
          label: strings.find,
          placeholder: strings.find,
          width: 200,
          shrink: 1,
          maxLength: MAX_QUERY_LENGTH,
          value: query,
          onChange: (next) => new FindMessage({ query: next }),
        }),
      ),
      countText(count, strings),
      iconButton('previous', strings.findPrevious, ChevronUp, 'Shift+Enter', PREVIOUS, disabled),
      iconButton('next', strings.findNext, ChevronDown, 'Enter', NEXT, disabled),
      iconButton('close', strings.findClose, X, 'Escape', CLOSE, false),
    ];
  },
  paint: (_, cx) => [
    {
      type: 'rect',
      ...cx.size,
      x: 0,
      y: 0,
      radius: cx.radius('dialog'),
      color: cx.color('raised'),
      shadow: { color: cx.color('shadow'), blur: 16, offsetY: 4 },
    },
    ...decorate({ border: 'outline', radius: 'dialog' }, cx),
  ],
  semantics: (_, cx) => ({ role: 'search', label: cx.theme.strings.findInWindow }),
  event(_, event, cx) {
    if (event.type !== 'key') return event.type === 'pointer-down';
    const message = event.key === 'Escape' ? CLOSE : event.key === 'Enter' && (event.shift ? PREVIOUS : NEXT);
    if (!message || !isPlain(event)) return false;
    cx.send(message);
    return true;
  },
};

const layer: Widget<FindBarProps> = {
  layout: ({ inset, isAtBottom }) => ({
    place: 'window',
    direction: 'row',
    justify: 'end',
    align: isAtBottom ? 'end' : 'start',
    padding: MARGIN,
    paddingTop: MARGIN + inset,
  }),
  behavior: () => ({ besideModal: true }),
  children: (props) => [viewOf(panel, { ...props, id: FIND_BAR })],
};

/** The bar, which floats over the window and over any dialog. */
export function findBar(props: FindBarProps): View<FindMessage> {
  return viewOf(layer, { ...props, key: FIND_BAR });
}

function countText(count: FindBarProps['count'], strings: Strings): Child {
  const { ordinal = 0, total = 0, isGrowing = false } = count ?? {};
  const summary =
    total === 0
      ? isGrowing
        ? strings.findSearching
        : strings.findNoMatches
      : strings.findCount(ordinal, total, isGrowing);
  return text(
    {
      id: 'casement.find.count',
      // A count that is still growing would be read out over and over.
      role: isGrowing ? undefined : 'status',
      font: COUNT_FONT,
      color: total === 0 && !isGrowing ? 'danger' : 'muted',
      textAlign: 'center',
      // In steps, so that the field does not shift with each digit.
      width: Math.max(92, 28 * Math.ceil(summary.length / 4) + 8),
      shrink: 0,
      lines: 1,
      selectable: false,
    },
    count ? summary : '',
  );
}

function iconButton(
  name: string,
  label: string,
  icon: IconShape,
  shortcut: string,
  onPress: FindMessage,
  disabled: boolean,
): View<FindMessage> {
  const look = { variant: 'ghost', iconOnly: true, width: 28, height: 28 } as const;
  return button({ ...look, id: `${FIND_BAR}.${name}`, label, icon, shortcut, onPress, disabled });
}
