export interface Todo {
  readonly id: number;
  readonly title: string;
  readonly completed: boolean;
}

export const FILTERS = ['All', 'Active', 'Completed'] as const;

export type Filter = (typeof FILTERS)[number];

export interface Model {
  readonly todos: readonly Todo[];
  readonly filter: Filter;
  /** What is typed for the next todo. */
  readonly draft: string;
  readonly editing?: { readonly id: number; readonly text: string };
  /** Why the last change was not saved. */
  readonly problem?: string;
  /** How many changes are on their way to the settings. */
  readonly saving?: number;
}

export type Msg =
  | { readonly type: 'draft' | 'edit-text'; readonly text: string }
  | { readonly type: 'add' | 'clear-completed' }
  | { readonly type: 'complete'; readonly id: number; readonly completed: boolean }
  | { readonly type: 'complete-all'; readonly completed: boolean }
  | { readonly type: 'edit' | 'delete'; readonly id: number }
  | { readonly type: 'end-edit'; readonly by: 'enter' | 'escape' | 'blur' }
  | { readonly type: 'filter'; readonly filter: Filter }
  | { readonly type: 'stored'; readonly todos: readonly Todo[] }
  | { readonly type: 'saved'; readonly problem: string | undefined };

export const NEW_TODO = 'new-todo';

/** The id of a todo's row, or of a part of it. */
export function idOf(id: number, part?: 'toggle' | 'title' | 'edit' | 'rename' | 'delete'): string {
  return part ? `todo.${id}.${part}` : `todo.${id}`;
}

export function shownTodos({ todos, filter }: Model): readonly Todo[] {
  return filter === 'All' ? todos : todos.filter(({ completed }) => completed === (filter === 'Completed'));
}
