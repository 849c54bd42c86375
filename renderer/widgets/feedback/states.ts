import { CircleAlert, Inbox, RotateCw } from 'lucide';
import { FONTS } from '../../text/font.ts';
import { type Child, type MessageOf, type View, withTheme } from '../../view/view.ts';
import { column, row, type ViewProps } from '../box.ts';
import { button } from '../button.ts';
import { icon, type IconShape } from '../icon.ts';
import { text } from '../text.ts';
import { spinningArc } from './spinner.ts';
import { TONES } from './tones.ts';

export interface EmptyStateProps extends ViewProps {
  readonly title: string;
  readonly description?: string;
  readonly icon?: IconShape;
}

export interface LoadingStateProps extends ViewProps {
  /** The default is the theme's word for loading. */
  readonly label?: string;
}

export interface ErrorStateProps<Msg> extends ViewProps {
  /** The default is the theme's "Something went wrong". */
  readonly title?: string;
  /** The cause, and what the user can do about it. */
  readonly description?: string;
  /** Gives it a button that tries again, with the id `<id>.retry`. */
  readonly onRetry?: Msg;
}

const CENTRED = { padding: 'xl', gap: 'm', align: 'center', justify: 'center' } as const;

const KINDS = {
  empty: { role: 'status', ground: 'hover', ink: 'muted' },
  error: { role: 'alert', ...TONES.danger },
} as const;

/** Stands in for content of which there is none, with any buttons that make some. */
export function emptyState<C extends Child<unknown> = never>(
  props: EmptyStateProps,
  actions: readonly C[] = [],
): View<NoInfer<MessageOf<C>>> {
  return notice('empty', props, actions);
}

/** Stands in for content that is on its way. */
export function loadingState({ label, ...props }: LoadingStateProps = {}): View {
  return withTheme(
    ({ strings }) =>
      column({ ...CENTRED, ...props, role: 'status' }, [
        spinningArc({ size: 24 }),
        text({ color: 'muted', textAlign: 'center' }, label ?? strings.loading),
      ]),
    props.key ?? props.id,
  );
}

/** Stands in for content that could not be had. */
export function errorState<const Msg = never>({ title, onRetry, ...props }: ErrorStateProps<Msg>): View<NoInfer<Msg>> {
  const { id, key = id } = props;
  return withTheme<Msg>(
    ({ strings }) =>
      notice<Child<Msg>>('error', { ...props, title: title ?? strings.failure, icon: CircleAlert }, [
        onRetry !== undefined &&
          button<Msg>({ id: id && `${id}.retry`, label: strings.retry, icon: RotateCw, onPress: onRetry }),
      ]),
    key,
  );
}

function notice<C extends Child<unknown>>(
  kind: keyof typeof KINDS,
  { title, description, icon: shape = Inbox, ...props }: EmptyStateProps,
  actions: readonly C[],
): View<MessageOf<C>> {
  const { role, ground, ink } = KINDS[kind];
  return column<Child<MessageOf<C>>>({ ...CENTRED, ...props }, [
    column({ padding: 10, radius: 'full', background: ground }, [icon({ size: 20, color: ink }, shape)]),
    column({ role, gap: 2, maxWidth: 360 }, [
      text({ font: { ...FONTS.label, weight: 600 }, textAlign: 'center' }, title),
      description !== undefined && text({ color: 'muted', textAlign: 'center' }, description),
    ]),
    actions.some(Boolean) && row({ gap: 's', wrap: true, justify: 'center' }, actions),
  ]);
}
