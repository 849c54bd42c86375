import { type Font, FONTS } from '../../text/font.ts';
import { semantic, type View } from '../../view/view.ts';
import { row, type ViewProps } from '../box.ts';
import { hug } from '../controls/hug.ts';
import { icon, type IconShape } from '../icon.ts';
import { text } from '../text.ts';
import { type Tone, TONES } from './tones.ts';

export interface BadgeProps extends ViewProps {
  /** The default is `neutral`. */
  readonly tone?: Tone;
  readonly icon?: IconShape;
  /** What a screen reader says in place of the text, such as `3 unread` for `3`. */
  readonly label?: string;
}

const FONT: Font = { ...FONTS.caption, weight: FONTS.label.weight };

/** A word or a count in a small pill. */
export function badge({ tone = 'neutral', icon: shape, label, ...props }: BadgeProps, content: string): View {
  const { ground, ink } = TONES[tone];
  const pill = { minWidth: 20, paddingX: 7, paddingY: 2, gap: 'xs', background: ground, radius: 'full' } as const;
  return hug(
    props,
    row({ ...pill, shrink: 1, align: 'center', justify: 'center' }, [
      shape && icon({ size: 12, color: ink }, shape),
      semantic({ text: label }, text({ id: props.id, font: FONT, color: ink, lines: 1 }, content)),
    ]),
  );
}
