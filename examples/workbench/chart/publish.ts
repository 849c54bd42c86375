import { type Environment, equal, type Step } from 'casement';
import { app } from '../app.ts';
import { MAX_FILTER_LENGTH } from '../data/limits.ts';
import { type Model, type Msg, orderOf } from '../table/model.ts';
import { tableKey, type TableState } from './store.ts';

type Update = (model: Model, message: Msg, env: Environment) => Step<Model, Msg>;

/** A table's `update` that also tells the store whenever its rows or its selection change, and when it opens a chart. */
export function publishing(update: Update): Update {
  return (model, message, env) => {
    const step = update(model, message, env);
    const state = stateOf(step[0], env);
    const isNews = message.type === 'chart' || !equal(state, stateOf(model, env));
    return state && isNews ? [...step, env.stores.dispatch(app.stores.tables, state)] : step;
  };
}

/** Nothing while the rows lag behind the filter, because the selection counts the old ones. */
function stateOf({ file, filter, sort, content }: Model, { window }: Environment): TableState | undefined {
  if (content.status !== 'ready' || content.busy || filter.length > MAX_FILTER_LENGTH) return undefined;
  const { selected, anchor = selected, shown } = content;
  return {
    table: tableKey(file),
    window,
    total: shown.total,
    filter,
    sort: orderOf(sort),
    selection:
      selected === undefined || anchor === undefined
        ? undefined
        : { start: Math.min(selected, anchor), end: Math.max(selected, anchor) + 1 },
  };
}
