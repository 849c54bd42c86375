import {
  banner,
  button,
  checkbox,
  column,
  decorate,
  emptyState,
  FONTS,
  pressable,
  row,
  scroll,
  semantic,
  text,
  textField,
  type View,
  viewOf,
  type Widget,
} from 'casement';
import { ListChecks } from 'lucide';
import { item, TODO_FONT } from './item.ts';
import { type Filter, FILTERS, type Model, type Msg, NEW_TODO, shownTodos } from './model.ts';

const NOTHING: Readonly<Record<Filter, string>> = {
  All: 'Nothing to do yet',
  Active: 'Everything is done',
  Completed: 'Nothing is done yet',
};

/** A press on something that takes no focus leaves the focus where it is, so the page itself ends the edit. */
const page: Widget<{ readonly isEditing: boolean; readonly content: View<Msg> }> = {
  layout: () => ({ grow: 1, direction: 'row', justify: 'center', paddingX: 'xl', paddingY: 'xl' }),
  children: ({ content }) => [content],
  paint: (_, cx) => decorate({ background: 'surface' }, cx),
  semantics: () => ({ role: 'main' }),
  event({ isEditing }, event, cx) {
    if (isEditing && event.type === 'pointer-down') cx.send({ type: 'end-edit', by: 'blur' } satisfies Msg);
    return false;
  },
};

export function view(model: Model): View<Msg> {
  const { todos, problem, editing } = model;
  const content = column({ grow: 1, maxWidth: 560, gap: 'l' }, [
    text({ role: 'heading', font: { ...FONTS.title, size: 32, lineHeight: 40 }, textAlign: 'center' }, 'todos'),
    problem !== undefined &&
      banner({ id: 'problem', tone: 'danger', title: 'Your todos were not saved', message: problem }),
    column({ shrink: 1, background: 'raised', border: 'border', radius: 'dialog' }, [
      header(model),
      list(model),
      todos.length > 0 && footer(model),
    ]),
    text({ font: FONTS.caption, color: 'muted', textAlign: 'center' }, 'Double-click to edit a todo'),
  ]);
  return viewOf(page, { isEditing: editing !== undefined, content });
}

function header({ todos, draft }: Model): View<Msg> {
  return row({ padding: 'm', gap: 2, align: 'center', borderBottom: 'border' }, [
    todos.length > 0 &&
      checkbox({
        id: 'toggle-all',
        label: 'Mark all as complete',
        hideLabel: true,
        value: todos.every(({ completed }) => completed),
        onChange: (completed) => ({ type: 'complete-all', completed }),
      }),
    textField({
      id: NEW_TODO,
      label: 'New todo',
      placeholder: 'What needs to be done?',
      autofocus: true,
      grow: 1,
      height: 40,
      font: TODO_FONT,
      value: draft,
      onChange: (next) => ({ type: 'draft', text: next }),
      onSubmit: { type: 'add' },
    }),
  ]);
}

function list(model: Model): View<Msg> {
  const { editing, filter } = model;
  const shown = shownTodos(model);
  if (shown.length === 0) return emptyState({ icon: ListChecks, title: NOTHING[filter] });
  return scroll({ id: 'todo-scroll' }, [
    column(
      { id: 'todo-list', role: 'list', label: 'Todos' },
      shown.map((todo) => item(todo, todo.id === editing?.id ? editing.text : undefined)),
    ),
  ]);
}

function footer({ todos, filter }: Model): View<Msg> {
  const left = todos.filter(({ completed }) => !completed).length;
  return row({ paddingLeft: 'l', paddingRight: 'm', height: 46, align: 'center', gap: 's' }, [
    text(
      { id: 'todo-count', role: 'status', grow: 1, color: 'muted', lines: 1 },
      `${left} ${left === 1 ? 'item' : 'items'} left`,
    ),
    row(
      { role: 'navigation', label: 'Filters', gap: 2 },
      FILTERS.map((each) => filterLink(each, each === filter)),
    ),
    row({ grow: 1, justify: 'end' }, [
      left < todos.length &&
        button({
          id: 'clear-completed',
          label: 'Clear completed',
          variant: 'ghost',
          size: 'small',
          onPress: { type: 'clear-completed' },
        }),
    ]),
  ]);
}

function filterLink(filter: Filter, isCurrent: boolean): View<Msg> {
  const look = isCurrent ? ({ background: 'accentSoft', border: 'accent' } as const) : undefined;
  return semantic(
    { current: isCurrent ? 'page' : undefined },
    pressable(
      {
        ...look,
        id: `filter.${filter.toLowerCase()}`,
        role: 'link',
        label: filter,
        height: 26,
        paddingX: 's',
        radius: 'control',
        onPress: { type: 'filter', filter },
      },
      [text({ font: { ...FONTS.caption, weight: 500 } }, filter)],
    ),
  );
}
