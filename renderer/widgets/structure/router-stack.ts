import { ArrowLeft } from 'lucide';
import { FONTS } from '../../text/font.ts';
import { faded } from '../../theme/color.ts';
import type { Color } from '../../theme/theme.ts';
import { type Child, type MessageOf, type View, viewOf } from '../../view/view.ts';
import type { Widget } from '../../view/widget.ts';
import { overpaint } from '../behavior/overpaint.ts';
import { decorate, row, type ViewProps } from '../box.ts';
import { button } from '../button.ts';
import { text } from '../text.ts';

/** One screen of a stack. */
export interface Screen<Content = Child, Action = Child> {
  /** Unique in the stack. A screen keeps its state for as long as its key is there. */
  readonly key: string;
  readonly title: string;
  /** Beside the title. */
  readonly actions?: readonly Action[];
  /** Fills the screen below the title. */
  readonly content: Content;
}

type AnyScreen = Screen<Child<unknown>, Child<unknown>>;

export interface RouterStackProps<Msg> extends ViewProps {
  /** Each screen gets the id `<id>.<key>`, and its Back button `<id>.<key>.back`. */
  readonly id: string;
  /** Asks to take the last screen off. It is never sent for the only one. */
  readonly onBack: Msg;
  /** Of the titles. The default is 2. */
  readonly level?: number;
  /** The default is `background`. */
  readonly background?: Color;
}

type Props = RouterStackProps<unknown> & { readonly screens: readonly AnyScreen[] };

interface ScreenProps extends Omit<AnyScreen, 'key'>, Pick<Props, 'id' | 'onBack' | 'level'> {
  readonly isFirst: boolean;
  readonly hidden: boolean;
  readonly takesFocus: boolean;
}

const FILL = { top: 0, right: 0, bottom: 0, left: 0 };

const body: Widget<{ readonly content: Child<unknown> }> = {
  layout: () => ({ grow: 1, stretches: true }),
  children: ({ content }) => [content],
};

const screen: Widget<ScreenProps> = {
  layout: () => FILL,
  behavior: ({ hidden, takesFocus }) => ({ hidden, takesFocus }),
  children: ({ id, title, actions = [], content, isFirst, onBack, level = 2 }, { theme }) => [
    row(
      {
        minHeight: 48,
        paddingX: 's',
        paddingLeft: isFirst ? 'l' : 's',
        gap: 'xs',
        align: 'center',
        borderBottom: 'border',
      },
      [
        !isFirst &&
          button({
            id: `${id}.back`,
            label: theme.strings.back,
            icon: ArrowLeft,
            iconOnly: true,
            variant: 'ghost',
            onPress: onBack,
          }),
        text({ role: 'heading', level, font: FONTS.heading, lines: 1, grow: 1 }, title),
        ...actions,
      ],
    ),
    viewOf(body, { content }),
  ],
  semantics: ({ title }) => ({ role: 'group', label: title }),
};

/** Fades a screen in. Nothing moves, so a click during the transition lands where it was aimed. */
const veil = overpaint<{ readonly color: Color }>(({ color }, cx) => {
  const share = cx.transition('fade', 0, { from: 1 });
  return share > 0 ? decorate({ background: faded(cx.color(color), share) }, cx) : [];
});

/** The state is whether the last screen has ever changed. A stack that appears takes no focus, however deep it is. */
const widget: Widget<Props, boolean> = {
  state: ({ screens }, previous) =>
    previous !== undefined && (previous.state || previous.props.screens.at(-1)?.key !== screens.at(-1)?.key),
  layout: (props) => ({ grow: props.height === undefined ? 1 : undefined, ...props }),
  children: ({ id, screens, onBack, level, background = 'background' }, { state: hasMoved }) => [
    ...screens.map(({ key, ...each }, index) =>
      viewOf(screen, {
        ...each,
        id: `${id}.${key}`,
        onBack,
        level,
        isFirst: index === 0,
        hidden: index < screens.length - 1,
        takesFocus: hasMoved && index > 0,
      }),
    ),
    hasMoved && viewOf(veil, { key: `veil:${screens.at(-1)?.key}`, color: background }),
  ],
  paint: ({ background }, cx) => decorate({ background }, cx),
  semantics: () => ({ role: 'generic' }),
  event({ screens, onBack }, event, cx) {
    if (event.type !== 'key' || event.ctrl || event.shift || screens.length < 2) return false;
    const goesBack = event.meta ? event.key === '[' && !event.alt : event.alt && event.key === 'ArrowLeft';
    if (goesBack) cx.send(onBack);
    return goesBack;
  },
};

/** Shows the last of some screens. Those that it covers keep their state, and take no part in the window. */
export function routerStack<const Msg, S extends AnyScreen>(
  props: RouterStackProps<Msg>,
  screens: readonly S[],
): View<NoInfer<Msg | MessageOf<S['content'] | NonNullable<S['actions']>[number]>>> {
  const keys = new Set<string>();
  for (const { key } of screens) {
    if (keys.has(key))
      throw new Error(`The router stack "${props.id}" has two screens with the key "${key}". Give each its own.`);
    keys.add(key);
  }
  return viewOf(widget, { ...props, screens });
}
