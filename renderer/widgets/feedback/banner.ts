import { X } from 'lucide';
import { FONTS } from '../../text/font.ts';
import { type Child, type MessageOf, type View, withTheme } from '../../view/view.ts';
import { column, row, type ViewProps } from '../box.ts';
import { iconButton } from '../controls/icon-button.ts';
import { icon } from '../icon.ts';
import { text } from '../text.ts';
import { type Tone, TONES } from './tones.ts';

export interface BannerProps<Msg> extends ViewProps {
  /** The default is `info`. A warning or a danger interrupts a screen reader, and the others wait their turn. */
  readonly tone?: Exclude<Tone, 'neutral'>;
  readonly title?: string;
  readonly message: string;
  /** Gives it a button that closes it, with the id `<id>.dismiss`. */
  readonly onDismiss?: Msg;
}

const KINDS = {
  info: { name: 'toneInfo', role: 'status' },
  success: { name: 'toneSuccess', role: 'status' },
  warning: { name: 'toneWarning', role: 'alert' },
  danger: { name: 'toneDanger', role: 'alert' },
} as const;

/** A message that stays in the page, with any buttons at its end. The message is announced, and the buttons are not. */
export function banner<const Msg = never, C extends Child<unknown> = never>(
  { tone = 'info', title, message, onDismiss, ...props }: BannerProps<Msg>,
  actions: readonly C[] = [],
): View<NoInfer<Msg | MessageOf<C>>> {
  const { id, key = id } = props;
  const { ground, ink, shape } = TONES[tone];
  const { name, role } = KINDS[tone];
  return withTheme<Msg | MessageOf<C>>(({ strings, highContrast }) => {
    const look = { background: ground, border: highContrast ? ink : undefined, radius: 'panel' } as const;
    const dismiss = { id: id && `${id}.dismiss`, label: strings.dismiss, description: title ?? message, icon: X };
    return row<Child<Msg | MessageOf<C>>>(
      { ...look, ...props, padding: 's', paddingLeft: 'm', gap: 's', align: 'start' },
      [
        row({ role, grow: 1, width: 'auto', shrink: 1, gap: 's', paddingY: 3 }, [
          column({ paddingTop: 2 }, [icon({ color: ink, label: strings[name] }, shape)]),
          column({ shrink: 1 }, [
            title !== undefined && text({ font: { ...FONTS.label, weight: 600 } }, title),
            text({}, message),
          ]),
        ]),
        actions.some(Boolean) && row({ gap: 's' }, actions),
        onDismiss !== undefined && iconButton({ ...dismiss, size: 'small', onPress: onDismiss }),
      ],
    );
  }, key);
}
