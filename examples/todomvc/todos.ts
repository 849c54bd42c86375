import {
  definePersist,
  defineProgram,
  type Effect,
  type Environment,
  focus,
  perform,
  type Step,
  watchSettings,
} from 'casement';
import * as z from 'zod/mini';
import { saved } from './app.ts';
import { FILTERS, idOf, type Model, type Msg, NEW_TODO, shownTodos, type Todo } from './model.ts';
import { view } from './view.ts';

export const todos = defineProgram<Model, Msg>({
  init: (_, env) => [{ todos: env.settings.initial(saved).todos, filter: 'All', draft: '' }],
  update(model, msg, env) {
    const next = reduce(model, msg);
    if (next.todos === model.todos || msg.type === 'stored') return [next, ...moveFocus(model, next, msg)];
    return [{ ...next, saving: (next.saving ?? 0) + 1 }, save(next, env), ...moveFocus(model, next, msg)];
  },
  // In a browser, another tab may change the todos. While this one is saving, what is stored is behind the model.
  subscriptions: ({ saving, problem }) =>
    saving || problem ? [] : [watchSettings(saved, ({ todos }) => ({ type: 'stored', todos }))],
  view,
  // What is half typed survives a crash or a quit too.
  persist: definePersist({
    version: 1,
    schema: z.object({
      filter: z.enum(FILTERS),
      draft: z.string(),
      editing: z.optional(z.object({ id: z.int(), text: z.string() })),
    }),
    keep: ({ filter, draft, editing }: Model) => ({ filter, draft, editing }),
    restore(kept, env): Step<Model, Msg> {
      const model = { ...kept, todos: env.settings.initial(saved).todos };
      const edited = shownTodos(model).find(({ id }) => id === kept.editing?.id);
      return edited ? [model, focus(idOf(edited.id, 'edit'))] : [{ ...model, editing: undefined }];
    },
  }),
});

function reduce(model: Model, msg: Msg): Model {
  switch (msg.type) {
    case 'draft':
      return { ...model, draft: msg.text };
    case 'add': {
      const todo = { id: (model.todos.at(-1)?.id ?? 0) + 1, title: model.draft.trim(), completed: false };
      return todo.title === '' ? model : { ...model, todos: [...model.todos, todo], draft: '' };
    }
    case 'complete':
      return changed(model, msg.id, { completed: msg.completed });
    case 'complete-all':
      return { ...model, todos: model.todos.map((todo) => ({ ...todo, completed: msg.completed })) };
    case 'delete':
      return without(model, ({ id }) => id === msg.id);
    case 'clear-completed':
      return without(model, ({ completed }) => completed);
    case 'edit': {
      const ended = withEditSaved(model);
      const todo = ended.todos.find(({ id }) => id === msg.id);
      return { ...ended, editing: todo && { id: todo.id, text: todo.title } };
    }
    case 'edit-text':
      return { ...model, editing: model.editing && { ...model.editing, text: msg.text } };
    case 'end-edit':
      return msg.by === 'escape' ? { ...model, editing: undefined } : withEditSaved(model);
    case 'filter':
      return { ...withEditSaved(model), filter: msg.filter };
    case 'saved':
      return { ...model, problem: msg.problem, saving: (model.saving ?? 1) - 1 };
    case 'stored':
      return without({ ...model, todos: msg.todos }, () => false);
  }
}

/** An edit that leaves no text deletes the todo. */
function withEditSaved(model: Model): Model {
  if (!model.editing) return model;
  const { id, text } = model.editing;
  const title = text.trim();
  const next = title === '' ? without(model, (todo) => todo.id === id) : changed(model, id, { title });
  return { ...next, editing: undefined };
}

function changed(model: Model, id: number, change: Partial<Todo>): Model {
  return { ...model, todos: model.todos.map((todo) => (todo.id === id ? { ...todo, ...change } : todo)) };
}

function without(model: Model, goes: (todo: Todo) => boolean): Model {
  const left = model.todos.filter((todo) => !goes(todo));
  return {
    ...model,
    todos: left,
    editing: left.some(({ id }) => id === model.editing?.id) ? model.editing : undefined,
  };
}

function save({ todos }: Model, env: Environment): Effect<Msg> {
  return perform(env.settings.set(saved, { todos }), (result) => ({
    type: 'saved',
    problem: result.status === 'failure' ? result.error.message : undefined,
  }));
}

/** When a row goes, the runtime moves the focus to its neighbour. These are the other cases. */
function moveFocus(before: Model, after: Model, msg: Msg): Effect<never>[] {
  if (msg.type === 'edit' && after.editing) return [focus(idOf(after.editing.id, 'edit'))];
  const endedByKey = msg.type === 'end-edit' && msg.by !== 'blur';
  const edited = endedByKey && after.todos.find(({ id }) => id === before.editing?.id);
  if (edited) return [focus(idOf(edited.id, 'rename'))];
  const tookLastRow =
    (endedByKey || msg.type === 'delete' || msg.type === 'complete') && shownTodos(after).length === 0;
  return tookLastRow || msg.type === 'clear-completed' ? [focus(NEW_TODO)] : [];
}
