import {
  defineProgram,
  type Effect,
  type Environment,
  focus,
  type PayloadOf,
  perform,
  scrollTo,
  type Step,
} from 'casement';
import { app } from '../app.ts';
import { CLOSE, OPEN, updateCommon } from '../common.ts';
import worker from '../data/table.worker.ts';
import type { ColumnInfo, LoadedTable } from '../data/types.ts';
import { FILTER, GRID, type Model, type Msg, type Ready } from './model.ts';
import { view } from './view.ts';

export const tableProgram = defineProgram<Model, Msg, PayloadOf<typeof app.scenes.table>>({
  init: ({ file }) => load({ file, name: file?.name ?? 'Sample orders', filter: '' }),
  update,
  view,
  title: ({ name }) => name,
  commands: ({ content }) => [
    OPEN,
    CLOSE,
    {
      id: 'filter',
      label: 'Filter',
      shortcut: 'Mod+F',
      enabled: content.status !== 'failed',
      message: { type: 'focus', id: FILTER },
    },
  ],
});

function update(model: Model, message: Msg, env: Environment): Step<Model, Msg> {
  const change = (changes: (ready: Ready) => Partial<Ready>): Model =>
    model.content.status === 'ready' ? { ...model, content: { ...model.content, ...changes(model.content) } } : model;
  const { content } = model;
  if ('result' in message && message.result.status === 'failure' && message.type !== 'loaded') {
    return [{ ...change(() => ({ busy: false })), problem: message.result.error.message }];
  }

  switch (message.type) {
    case 'load':
      return load(model);
    case 'progress':
      return [{ ...model, content: { status: 'loading', progress: message.progress } }];
    case 'loaded': {
      const { result } = message;
      if (result.status === 'success') return loaded(model, result.value, env);
      return [
        {
          ...model,
          content: { status: 'failed', message: result.status === 'failure' ? result.error.message : 'Cancelled.' },
        },
      ];
    }
    case 'filter':
      return query({ ...model, filter: message.filter });
    case 'sort':
      return query({ ...model, sort: message.sort });
    case 'queried': {
      const { result } = message;
      if (result.status !== 'success') return [model];
      return [change(() => ({ shown: result.value, selected: undefined, busy: false })), scrollTo(GRID, { y: 0 })];
    }
    case 'select':
      return [change(() => ({ selected: message.index }))];
    case 'resize':
      return [change(({ widths }) => ({ widths: widths.with(message.column, message.width) }))];
    case 'activate':
      if (content.status !== 'ready') return [model];
      return [
        model,
        perform(worker.task('record', { selection: content.shown.id, index: message.index }), (result) => ({
          type: 'record',
          result,
        })),
      ];
    case 'record': {
      const row = message.result.status === 'success' ? message.result.value : undefined;
      if (!row || content.status !== 'ready') return [model];
      const fields = content.table.columns.map(({ name }, index) => ({ name, value: row.cells[index] ?? '' }));
      return [model, env.windows.open(app.scenes.record, { source: model.name, number: row.number, fields })];
    }
    case 'focus':
      return message.id === GRID && content.status !== 'ready' ? [model] : [model, focus(message.id)];
    default:
      return updateCommon(model, message, env);
  }
}

function load(model: Omit<Model, 'content'>): Step<Model, Msg> {
  const effect = perform(worker.task('load', { file: model.file }), {
    key: 'load',
    onProgress: (progress): Msg => ({ type: 'progress', progress }),
    onResult: (result): Msg => ({ type: 'loaded', result }),
  });
  return [{ ...model, content: { status: 'loading', progress: 0 } }, effect];
}

function loaded(model: Model, table: LoadedTable, env: Environment): Step<Model, Msg> {
  const ready: Model = {
    ...model,
    content: { status: 'ready', table, widths: table.columns.map(initialWidth), shown: table.all, busy: false },
  };
  const remember: Effect<Msg>[] = model.file ? [env.recentFiles.add(model.file)] : [];
  // The user may have typed a filter while the file was loading.
  return [...(model.filter === '' ? ([ready] as const) : query(ready)), ...remember];
}

/** Asks the worker for the rows that match. The key cancels the query before it, and the old rows stay until then. */
function query(model: Model): Step<Model, Msg> {
  const { content, filter, sort } = model;
  if (content.status !== 'ready') return [model];
  const order = sort && { column: Number(sort.column), descending: sort.direction === 'descending' };
  const effect = perform(worker.task('query', { filter, sort: order }), {
    key: 'query',
    onResult: (result): Msg => ({ type: 'queried', result }),
  });
  return [{ ...model, content: { ...content, busy: true } }, effect];
}

/** Room for the title with its sort arrow, and for most cells. */
function initialWidth({ name, typicalLength }: ColumnInfo): number {
  return Math.round(Math.min(360, Math.max(72, name.length * 7.2 + 46, typicalLength * 7.4 + 30)));
}
