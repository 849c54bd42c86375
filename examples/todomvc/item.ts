import {
  checkbox,
  decorate,
  FONTS,
  iconButton,
  row,
  text,
  textField,
  type View,
  viewOf,
  type Widget,
  type WidgetEvent,
} from 'casement';
import { Pencil, X } from 'lucide';
import { idOf, type Msg, type Todo } from './model.ts';

interface Props {
  readonly todo: Todo;
  /** The text of the edit, while there is one. */
  readonly edit: string | undefined;
}

export const TODO_FONT = { ...FONTS.body, size: 15, lineHeight: 22 };

const widget: Widget<Props> = {
  layout: ({ edit }) => ({
    direction: 'row',
    align: 'center',
    minHeight: 48,
    gap: 'xs',
    paddingX: 'm',
    paddingY: 6,
    // The text stays where it is when the field takes its place.
    paddingLeft: edit === undefined ? 'm' : 38,
  }),
  behavior: () => ({ selectable: false }),
  children: ({ todo, edit }, cx) =>
    edit === undefined ? parts(todo, cx.hovered || cx.focusWithin) : [editor(todo, edit)],
  paint: (_, cx) => decorate({ borderBottom: 'border' }, cx),
  semantics: () => ({ role: 'listitem' }),
  event(props, event, cx) {
    const message = messageFor(props, event);
    if (message) cx.send(message);
    return message !== undefined;
  },
};

/** A todo's row. It is a widget because it follows the pointer, double clicks and the loss of the focus. */
export function item(todo: Todo, edit: string | undefined): View<Msg> {
  return viewOf(widget, { id: idOf(todo.id), todo, edit });
}

function messageFor({ todo, edit }: Props, event: WidgetEvent): Msg | undefined {
  const key = event.type === 'key' ? event.key : undefined;
  if (edit === undefined) {
    const starts = key === 'F2' || (event.type === 'pointer-down' && event.clicks === 2);
    return starts ? { type: 'edit', id: todo.id } : undefined;
  }
  if (event.type === 'blur') return { type: 'end-edit', by: 'blur' };
  return key === 'Escape' ? { type: 'end-edit', by: 'escape' } : undefined;
}

/** The buttons are always there for the keyboard and for screen readers, and are drawn only on the row in use. */
function parts({ id, title, completed }: Todo, isInUse: boolean): View<Msg>[] {
  const action = { size: 'small', description: title } as const;
  return [
    checkbox({
      id: idOf(id, 'toggle'),
      label: 'Toggle Todo',
      description: title,
      hideLabel: true,
      value: completed,
      onChange: (next) => ({ type: 'complete', id, completed: next }),
    }),
    row({ grow: 1, paddingLeft: 's' }, [
      text({ id: idOf(id, 'title'), grow: 1, font: TODO_FONT, color: completed ? 'muted' : 'text' }, [
        { text: title, strikethrough: completed },
      ]),
    ]),
    iconButton({
      ...action,
      id: idOf(id, 'rename'),
      label: 'Rename',
      shortcut: 'F2',
      icon: isInUse ? Pencil : [],
      onPress: { type: 'edit', id },
    }),
    iconButton({
      ...action,
      id: idOf(id, 'delete'),
      label: 'Delete',
      icon: isInUse ? X : [],
      onPress: { type: 'delete', id },
    }),
  ];
}

function editor({ id }: Todo, value: string): View<Msg> {
  return textField({
    id: idOf(id, 'edit'),
    label: 'Edit',
    // It takes over from the control that it replaces, or the row would lose the focus and end the edit.
    autofocus: true,
    grow: 1,
    height: 36,
    font: TODO_FONT,
    value,
    onChange: (next) => ({ type: 'edit-text', text: next }),
    onSubmit: { type: 'end-edit', by: 'enter' },
  });
}
