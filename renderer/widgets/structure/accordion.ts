import { ChevronDown, ChevronUp } from 'lucide';
import type { KeyInput } from '../../../shared/input.ts';
import { FONTS } from '../../text/font.ts';
import { type Child, keyed, mapView, memo, type MessageOf, semantic, type View, viewOf } from '../../view/view.ts';
import type { Widget } from '../../view/widget.ts';
import { rove } from '../behavior/roving.ts';
import { column, decorate, type ViewProps } from '../box.ts';
import { focusRing } from '../focus-ring.ts';
import { icon, type IconShape } from '../icon.ts';
import { isPress, pointerTint } from '../press.ts';
import { text } from '../text.ts';

/** One section of an accordion. */
export interface AccordionSection<Value, Content> {
  readonly value: Value;
  readonly label: string;
  readonly icon?: IconShape;
  readonly disabled?: boolean;
  /** Built only while the section is open. */
  readonly content: Content;
}

export interface AccordionProps<Value, Msg, Sections> extends ViewProps {
  /** Each header gets the id `<id>.<value>`, and its panel `<id>.<value>.panel`. */
  readonly id: string;
  readonly sections: Sections;
  /** The open sections. */
  readonly value: readonly Value[];
  /** Lets several sections be open. By default, opening one closes the other. */
  readonly multiple?: boolean;
  /** Of the headings. The default is 3. */
  readonly level?: number;
  onChange(this: void, proposed: readonly Value[]): Msg;
}

type Section = AccordionSection<string, Child<unknown>>;
type Props = AccordionProps<string, unknown, readonly Section[]>;

interface HeaderProps extends Omit<Section, 'content' | 'value'> {
  readonly id: string;
  readonly isOpen: boolean;
}

interface Panel {
  readonly role: 'group' | 'region';
  readonly content: Child<unknown>;
}

/** What a section sends. It is given no handlers, so a change rebuilds only the sections that it touches. */
type Report =
  | { readonly type: 'toggle' }
  | { readonly type: 'move'; readonly key: KeyInput }
  | { readonly type: 'content'; readonly message: unknown };

const ROVING = { axis: 'vertical', wraps: true } as const;

/** More regions than this would crowd a screen reader's list of landmarks. */
const MAX_REGIONS = 6;

const header: Widget<HeaderProps> = {
  layout: () => ({ direction: 'row', align: 'center', minHeight: 36, paddingX: 's', paddingY: 6, gap: 's' }),
  behavior: ({ disabled }) => ({ focusable: !disabled }),
  children: ({ label, icon: shape, disabled, isOpen }) => [
    shape && icon({ color: disabled ? 'disabled' : 'muted' }, shape),
    text({ font: FONTS.label, color: disabled ? 'disabled' : 'text', grow: 1, width: 'auto' }, label),
    icon({ color: disabled ? 'disabled' : 'muted' }, isOpen ? ChevronUp : ChevronDown),
  ],
  paint: ({ disabled }, cx) => [
    ...decorate({ background: pointerTint(cx, disabled), radius: 'control' }, cx),
    ...(cx.focusVisible ? [focusRing(cx, { ...cx.size, x: 0, y: 0 }, 'control', 0)] : []),
  ],
  semantics: ({ id, label, disabled, isOpen }) => ({
    role: 'button',
    text: label,
    disabled,
    expanded: isOpen,
    labels: isOpen ? [`${id}.panel`] : undefined,
    actions: ['activate', isOpen ? 'collapse' : 'expand'],
  }),
  event({ disabled, isOpen }, event, cx) {
    if (disabled) return false;
    const toggles =
      isPress(event, cx) || (event.type === 'action' && event.action.type === (isOpen ? 'collapse' : 'expand'));
    const moves = event.type === 'key' && rove(event, { count: 2, current: 0 }, ROVING) !== undefined;
    if (toggles) cx.send({ type: 'toggle' } satisfies Report);
    else if (moves) cx.send({ type: 'move', key: event } satisfies Report);
    return toggles || moves || event.type === 'pointer-down';
  },
};

const fromContent = (message: unknown): Report => ({ type: 'content', message });

function sectionView(
  id: string,
  label: string,
  shape: IconShape | undefined,
  disabled: boolean | undefined,
  level: number,
  panel: Panel | undefined,
): View<Report> {
  const heading = viewOf<HeaderProps, undefined, Report>(header, { id, label, icon: shape, disabled, isOpen: !!panel });
  const padding = { padding: 's', paddingTop: 2, paddingBottom: 'm' } as const;
  return column({ paddingY: 'xs', borderBottom: 'border' }, [
    semantic({ role: 'heading', level }, column({}, [heading])),
    panel &&
      semantic(
        { role: panel.role, controlledBy: [id] },
        mapView(column({ id: `${id}.panel`, ...padding }, [panel.content]), fromContent),
      ),
  ]);
}

const widget: Widget<Props> = {
  layout: (props) => props,
  children({ id, sections, value, multiple, level = 3, onChange }, cx) {
    const open = new Set(value);
    const role = multiple && sections.length > MAX_REGIONS ? 'group' : 'region';
    const isEnabled = (index: number): boolean => !sections[index]?.disabled;
    const toggled = (one: string): string[] =>
      open.has(one) ? value.filter((each) => each !== one) : [...(multiple ? value : []), one];
    const move = (current: number, key: KeyInput): unknown => {
      const next = rove(key, { count: sections.length, current, isEnabled }, ROVING) ?? current;
      return cx.local((own) => own.focus(`${id}.${sections[next]?.value}`, { reveal: true }));
    };
    return sections.map(({ value: key, label, icon: shape, disabled, content }, index) => {
      const panel: Panel | undefined = open.has(key) ? { role, content } : undefined;
      const view = keyed(key, memo(sectionView, `${id}.${key}`, label, shape, disabled, level, panel));
      return mapView(view, (report) =>
        report.type === 'content'
          ? report.message
          : report.type === 'move'
            ? move(index, report.key)
            : onChange(toggled(key)),
      );
    });
  },
  semantics: () => ({ role: 'generic' }),
};

/** Headings that each open a section below them. */
export function accordion<const S extends Section, const Msg>(
  props: AccordionProps<NoInfer<S['value']>, Msg, readonly S[]>,
): View<NoInfer<Msg | MessageOf<S['content']>>> {
  return viewOf<Props, undefined, Msg | MessageOf<S['content']>>(widget, props);
}
