import { ChevronRight, Ellipsis } from 'lucide';
import { FONTS } from '../../text/font.ts';
import { semantic, type View, viewOf } from '../../view/view.ts';
import type { Widget } from '../../view/widget.ts';
import { row, type ViewProps } from '../box.ts';
import { icon, type IconShape } from '../icon.ts';
import { pressable } from '../pressable.ts';
import { text } from '../text.ts';
import { navigationLink } from './navigation-link.ts';

/** One place on a path. */
export interface Crumb<Value> {
  readonly value: Value;
  readonly label: string;
  readonly icon?: IconShape;
}

export interface BreadcrumbProps<Value, Msg> extends ViewProps {
  /** Each item gets the id `<id>.<value>`. */
  readonly id: string;
  /** The accessible name. The default is "Breadcrumb". */
  readonly label?: string;
  /** From the outermost place to the current one. */
  readonly items: readonly Crumb<Value>[];
  /** With more items than this, which is at least 2, those after the first fold into a button. The default is 5. */
  readonly maxItems?: number;
  onNavigate(this: void, value: Value): Msg;
}

type Props = BreadcrumbProps<string, unknown>;

const BOX = { height: 26, paddingX: 6, gap: 6, shrink: 1, align: 'center' } as const;

/** The links shrink this much faster than the current place, which so stays whole for longest. */
const GIVES_WAY = 1000;

/** The state is whether the user has unfolded this path. */
const widget: Widget<Props, boolean> = {
  state: ({ items }, previous) =>
    previous?.state === true && previous.props.items.at(-1)?.value === items.at(-1)?.value,
  layout: (props) => ({ shrink: 1, ...props }),
  children({ id, items, maxItems = 5, onNavigate }, cx) {
    const folded = cx.state ? 0 : Math.max(0, items.length - Math.max(2, maxItems));
    const entries = [...items.slice(0, 1), ...items.slice(1 + folded)].map(
      ({ value, label, icon: shape }, index, shown) => {
        const isLast = index === shown.length - 1;
        const link = { id: `${id}.${value}`, label, icon: shape, value, onChoose: onNavigate };
        return entry(
          `item:${value}`,
          index > 0,
          isLast ? 1 : GIVES_WAY,
          isLast ? here(link) : navigationLink({ ...link, box: BOX }),
        );
      },
    );
    if (folded > 0) {
      const onPress = cx.local((own) => {
        own.setState(true);
        own.focus(`${id}.${items[1]?.value}`);
      });
      const button = {
        ...BOX,
        shrink: 0,
        label: cx.theme.strings.showWholePath,
        radius: 'small',
        ringOffset: 0,
      } as const;
      entries.splice(
        1,
        0,
        entry('folded', true, 0, pressable({ ...button, onPress }, [icon({ color: 'muted' }, Ellipsis)])),
      );
    }
    return [row({ role: 'list', align: 'center', wrap: cx.state }, entries)];
  },
  semantics: ({ label }, { theme }) => ({ role: 'navigation', label: label ?? theme.strings.breadcrumb }),
};

function entry(key: string, hasChevron: boolean, shrink: number, content: View<unknown>): View<unknown> {
  return row({ key, role: 'listitem', align: 'center', shrink }, [
    hasChevron && icon({ size: 14, color: 'mark' }, ChevronRight),
    content,
  ]);
}

function here({ id, label, icon: shape }: Crumb<string> & { readonly id: string }): View {
  return row(BOX, [
    shape && icon({}, shape),
    semantic({ current: 'page' }, text({ id, font: FONTS.label, lines: 1 }, label)),
  ]);
}

/** The path to the current place, as links. */
export function breadcrumb<const Value extends string, const Msg>(props: BreadcrumbProps<Value, Msg>): View<Msg> {
  return viewOf<Props, boolean, Msg>(widget, props);
}
