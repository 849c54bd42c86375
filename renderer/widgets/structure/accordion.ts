import { ChevronDown, ChevronUp } from 'lucide';
import type { KeyInput } from '../../../shared/input.ts';
import { FONTS } from '../../text/font.ts';
import { type Child, type MessageOf, semantic, type View, viewOf } from '../../view/view.ts';
import type { Widget } from '../../view/widget.ts';
import { rove } from '../behavior/roving.ts';
import { column, decorate, type ViewProps } from '../box.ts';
import { focusRing } from '../focus-ring.ts';
import { icon, type IconShape } from '../icon.ts';
import { isPress } from '../press.ts';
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

interface HeaderProps extends Omit<Section, 'content'> {
  readonly isOpen: boolean;
  onToggle(this: void): unknown;
  /** The message that moves the focus for a key, if the key is for that. */
  onKey(this: void, key: KeyInput): unknown;
}

/** More regions than this would crowd a screen reader's list of landmarks. */
const MAX_REGIONS = 6;

const header: Widget<HeaderProps & { readonly id: string }> = {
  layout: () => ({ direction: 'row', align: 'center', minHeight: 36, paddingX: 's', paddingY: 6, gap: 's' }),
  behavior: ({ disabled }) => ({ focusable: !disabled }),
  children: ({ label, icon: shape, disabled, isOpen }) => [
    shape && icon({ color: disabled ? 'disabled' : 'muted' }, shape),
    text({ font: FONTS.label, color: disabled ? 'disabled' : 'text', grow: 1, width: 'auto' }, label),
    icon({ color: disabled ? 'disabled' : 'muted' }, isOpen ? ChevronUp : ChevronDown),
  ],
  paint: ({ disabled }, cx) => [
    ...decorate(
      { background: cx.hovered && !disabled ? (cx.pressed ? 'pressed' : 'hover') : undefined, radius: 'control' },
      cx,
    ),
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
  event({ disabled, isOpen, onToggle, onKey }, event, cx) {
    if (disabled) return false;
    const toggles =
      isPress(event, cx) || (event.type === 'action' && event.action.type === (isOpen ? 'collapse' : 'expand'));
    const move = event.type === 'key' ? onKey(event) : undefined;
    if (toggles) cx.send(onToggle());
    else if (move) cx.send(move);
    return toggles || move !== undefined || event.type === 'pointer-down';
  },
};

const widget: Widget<Props> = {
  layout: (props) => props,
  children({ id, sections, value, multiple, level = 3, onChange }, cx) {
    const open = new Set(value);
    const role = multiple && sections.length > MAX_REGIONS ? 'group' : 'region';
    const isEnabled = (index: number): boolean => !sections[index]?.disabled;
    return sections.map(({ content, ...section }, current) => {
      const headerId = `${id}.${section.value}`;
      const isOpen = open.has(section.value);
      const onToggle = (): unknown =>
        onChange(isOpen ? value.filter((each) => each !== section.value) : [...(multiple ? value : []), section.value]);
      const onKey = (key: KeyInput): unknown => {
        const next = rove(key, { count: sections.length, current, isEnabled }, { axis: 'vertical', wraps: true });
        return next === undefined
          ? undefined
          : cx.local((own) => own.focus(`${id}.${sections[next]?.value}`, { reveal: true }));
      };
      return column({ key: section.value, paddingY: 'xs', borderBottom: 'border' }, [
        semantic(
          { role: 'heading', level },
          column({}, [viewOf(header, { ...section, id: headerId, isOpen, onToggle, onKey })]),
        ),
        isOpen &&
          semantic(
            { role, controlledBy: [headerId] },
            column({ id: `${headerId}.panel`, padding: 's', paddingTop: 2, paddingBottom: 'm' }, [content]),
          ),
      ]);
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
