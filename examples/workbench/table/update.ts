import { type Effect, type Environment, focus, perform, scrollTo, type Step } from 'casement';
import { app } from '../app.ts';
import { updateCommon } from '../common.ts';
import worker from '../data/table.worker.ts';
import type { ColumnInfo, LoadedTable, Selection } from '../data/types.ts';
import { GRID, type Model, type Msg, type Ready, orderOf } from './model.ts';

export function update(model: Model, message: Msg, env: Environment): Step<Model, Msg> {
  const ready = model.content.status === 'ready' ? model.content : undefined;
  const change = (changes: Partial<Ready>): Model => (ready ? { ...model, content: { ...ready, ...changes } } : model);
  if ('result' in message && message.result.status === 'failure' && message.type !== 'loaded') {
    return [
      { ...change({ busy: false, typedAhead: undefined }), place: undefined, problem: message.result.error.message },
    ];
  }

  switch (message.type) {
    case 'settings-changed':
      return [{ ...model, settings: message.settings }];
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
      return query({
        ...change({ typedAhead: undefined }),
        filter: message.filter,
        place: model.place && { ...model.place, selected: undefined, y: 0 },
      });
    case 'sort':
      return query({ ...model, sort: message.sort });
    case 'queried':
      return ready && message.result.status === 'success' ? show(model, ready, message.result.value) : [model];
    case 'select':
      return [change({ selected: message.index, anchor: message.anchor })];
    case 'copy': {
      if (ready?.selected === undefined) return [model];
      const ends = [ready.selected, ready.anchor ?? ready.selected];
      const text = worker.task('text', {
        selection: ready.shown.id,
        start: Math.min(...ends),
        end: Math.max(...ends) + 1,
      });
      return [model, perform(text, { key: 'copy', onResult: (result) => ({ type: 'rows-as-text', result }) })];
    }
    case 'rows-as-text':
      if (message.result.status !== 'success') return [model];
      return [model, perform(env.clipboard.writeText(message.result.value), (result) => ({ type: 'copied', result }))];
    case 'copied':
      return [model];
    case 'chart':
      return [model, env.windows.open(app.scenes.chart, { file: model.file })];
    case 'toggle-status-bar':
      return [{ ...model, hidesStatusBar: !model.hidesStatusBar }];
    case 'resize':
      return [change({ widths: ready?.widths.with(message.column, message.width) })];
    case 'activate':
      if (ready?.typedAhead) return [change({ typedAhead: { open: message.index } })];
      return ready ? [model, fetchRecord(ready.shown, message.index)] : [model];
    case 'record': {
      const row = message.result.status === 'success' ? message.result.value : undefined;
      if (!row || !ready) return [model];
      const fields = ready.table.columns.map(({ name }, index) => ({ name, value: row.cells[index] ?? '' }));
      return [model, env.windows.open(app.scenes.record, { file: model.file, number: row.number, fields })];
    }
    case 'focus':
      if (message.id !== GRID) return [model, focus(message.id)];
      if (!ready || model.place) return [model];
      if (!ready.busy) return [model, focus(GRID)];
      // An empty grid would take the next Enter for its header, so the filter keeps the keys until there are rows.
      if (ready.shown.count === 0) return [change({ typedAhead: ready.typedAhead ? { open: 0 } : {} })];
      return [change({ typedAhead: {}, selected: undefined }), focus(GRID)];
    default:
      return updateCommon(model, message, env);
  }
}

export function load(model: Omit<Model, 'content'>): Step<Model, Msg> {
  const effect = perform(worker.task('load', { file: model.file }), {
    key: 'load',
    onProgress: (progress): Msg => ({ type: 'progress', progress }),
    onResult: (result): Msg => ({ type: 'loaded', result }),
  });
  return [{ ...model, content: { status: 'loading', progress: 0 } }, effect];
}

function loaded(model: Model, table: LoadedTable, env: Environment): Step<Model, Msg> {
  // The file may have changed since the window was last open.
  const widths =
    model.place?.widths.length === table.columns.length ? model.place.widths : table.columns.map(initialWidth);
  const sort = model.sort?.filter(({ column }) => Number(column) < table.columns.length);
  const ready: Ready = { status: 'ready', table, widths, shown: table.all, busy: false };
  const remember: Effect<Msg>[] = model.file && model.settings.listRecent ? [env.recentFiles.add(model.file)] : [];
  const next = { ...model, sort, content: ready };
  return [...(model.filter === '' && !sort?.length ? show(next, ready, table.all) : query(next)), ...remember];
}

/** Asks the worker for the rows that match. The key cancels the query before it, and the old rows stay until then. */
function query(model: Model): Step<Model, Msg> {
  const { content, filter, sort } = model;
  if (content.status !== 'ready') return [model];

  const effect = perform(worker.task('query', { filter, sort: orderOf(sort) }), {
    key: 'query',
    onResult: (result): Msg => ({ type: 'queried', result }),
  });
  return [{ ...model, content: { ...content, busy: true } }, effect];
}

/** Shows new rows from the top, or from where the user left them in the last launch. */
function show({ place, ...model }: Model, { typedAhead, ...ready }: Ready, shown: Selection): Step<Model, Msg> {
  const wanted = place?.selected ?? typedAhead?.open;
  const selected = wanted !== undefined && wanted < shown.count ? wanted : undefined;
  const anchor =
    selected !== undefined && place?.anchor !== undefined ? Math.min(place.anchor, shown.count - 1) : undefined;
  const open = typedAhead?.open === undefined ? [] : [fetchRecord(shown, typedAhead.open)];
  return [
    { ...model, content: { ...ready, shown, selected, anchor, busy: false } },
    scrollTo(GRID, { x: place?.x, y: place?.y ?? 0 }),
    ...(typedAhead && ready.shown.count === 0 ? [focus(GRID)] : []),
    ...open,
  ];
}

function fetchRecord({ id }: Selection, index: number): Effect<Msg> {
  return perform(worker.task('record', { selection: id, index }), (result) => ({ type: 'record', result }));
}

/** Room for the title with its sort arrow, and for most cells. */
function initialWidth({ name, typicalLength }: ColumnInfo): number {
  return Math.round(Math.min(360, Math.max(72, name.length * 7.2 + 46, typicalLength * 7.4 + 30)));
}
