import { FONTS } from '../../text/font.ts';
import type { Color } from '../../theme/theme.ts';
import { type Child, type MessageOf, type View, viewOf } from '../../view/view.ts';
import type { Widget } from '../../view/widget.ts';
import { decorate, row, type ViewProps } from '../box.ts';
import { icon, type IconShape } from '../icon.ts';
import { pressable } from '../pressable.ts';
import { text } from '../text.ts';

export interface StatusBarProps extends ViewProps {
  /** The accessible name. The default is "Status bar". */
  readonly label?: string;
}

export interface StatusItemProps<Msg> extends ViewProps {
  readonly label: string;
  readonly icon?: IconShape;
  /** The default is `muted`. */
  readonly color?: Color;
  /** Has a screen reader announce each new label of an item that is not a button. */
  readonly live?: boolean;
  /** Makes the item a button. */
  readonly onPress?: Msg;
  readonly disabled?: boolean;
}

type Children = readonly Child<unknown>[];

const FONT = { ...FONTS.caption, tabular: true };

const bar: Widget<StatusBarProps & { readonly start: Children; readonly end: Children }> = {
  layout: (props) => ({ minHeight: 28, ...props, direction: 'row', align: 'center', paddingX: 6, gap: 's' }),
  children: ({ start, end }) => [
    row({ grow: 1, align: 'center', gap: 2 }, start),
    row({ shrink: 1, align: 'center', gap: 2 }, end),
  ],
  paint: (_, cx) => decorate({ background: 'surface', borderTop: 'border' }, cx),
  semantics: ({ label }, { theme }) => ({ role: 'region', label: label ?? theme.strings.statusBar }),
};

/** The strip along the bottom of a window, with items at its start and at its end. Those at the start give way first. */
export function statusBar<S extends Child<unknown> = never, E extends Child<unknown> = never>(
  props: StatusBarProps,
  start: readonly S[],
  end: readonly E[] = [],
): View<NoInfer<MessageOf<S | E>>> {
  return viewOf(bar, { ...props, start, end });
}

/** A short text for a status bar, which may have an icon and may be a button. */
export function statusItem<const Msg = never>({
  label,
  icon: shape,
  color = 'muted',
  live,
  onPress,
  disabled,
  id,
  ...props
}: StatusItemProps<Msg>): View<NoInfer<Msg>> {
  const box = { key: id, shrink: 1, height: 22, paddingX: 6, gap: 5, align: 'center', ...props } as const;
  const mark = shape && icon({ size: 14, color }, shape);
  const style = { font: FONT, color, lines: 1 };
  return onPress === undefined
    ? row(box, [mark, text({ ...style, id, role: live ? 'status' : undefined }, label)])
    : pressable<Msg>({ ...box, id, label, onPress, disabled, radius: 'small', ringOffset: 0 }, [
        mark,
        text(style, label),
      ]);
}
