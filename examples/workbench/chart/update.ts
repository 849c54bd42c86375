import {
  type Environment,
  equal,
  type FileGrant,
  perform,
  type ServiceResult,
  type Step,
  type WindowId,
} from 'casement';
import { app } from '../app.ts';
import { type CommonMsg, updateCommon } from '../common.ts';
import worker from './chart.worker.ts';
import { tableKey, type TableState } from './store.ts';
import type { Choice, Field, Request, Series, Source } from './types.ts';

export interface Model {
  /** Absent for the sample. */
  readonly file?: FileGrant;
  readonly choice?: Choice;
  /** What the table last showed. It stays when the table closes. */
  readonly table?: TableState;
  readonly windows?: readonly WindowId[];
  readonly content:
    | { readonly status: 'loading'; readonly progress: number }
    | { readonly status: 'failed'; readonly message: string }
    | (Source & { readonly status: 'ready'; readonly series?: Series });
  readonly problem?: string;
}

export type Msg =
  | CommonMsg
  | { type: 'load' }
  | { type: 'progress'; progress: number }
  | { type: 'loaded'; result: ServiceResult<Source> }
  | { type: 'summed'; result: ServiceResult<Series> }
  | { type: 'choose'; changes: Partial<Choice> }
  | { type: 'tables'; tables: readonly TableState[] }
  | { type: 'windows'; windows: readonly WindowId[] }
  | { type: 'show-table' };

export function update(model: Model, message: Msg, env: Environment): Step<Model, Msg> {
  switch (message.type) {
    case 'load':
      return load(model);
    case 'progress':
      return [{ ...model, content: { status: 'loading', progress: message.progress } }];
    case 'loaded':
    case 'summed':
      if (message.result.status === 'cancelled') return [model];
      if (message.result.status === 'failure')
        return [{ ...model, content: { status: 'failed', message: message.result.error.message } }];
      if ('fields' in message.result.value) return loaded(model, message.result.value);
      if (model.content.status !== 'ready') return [model];
      return [{ ...model, content: { ...model.content, series: message.result.value } }];
    case 'choose':
      return ask(model, { ...model, choice: model.choice && { ...model.choice, ...message.changes } });
    case 'tables': {
      const table = message.tables.find((each) => each.table === tableKey(model.file)) ?? model.table;
      // A table that is opened again reads its file again, which may have changed.
      const hasRead = model.table !== undefined || model.content.status === 'ready';
      const isReopened = hasRead && table?.window !== model.table?.window;
      return isReopened ? load({ ...model, table }) : ask(model, { ...model, table });
    }
    case 'windows':
      return [{ ...model, windows: message.windows }];
    case 'show-table':
      return [model, env.windows.open(app.scenes.table, { file: model.file })];
    default:
      return updateCommon(model, message, env);
  }
}

export function load(model: Omit<Model, 'content'>): Step<Model, Msg> {
  const effect = perform(worker.task('load', { file: model.file }), {
    key: 'work',
    onProgress: (progress): Msg => ({ type: 'progress', progress }),
    onResult: (result): Msg => ({ type: 'loaded', result }),
  });
  return [{ ...model, content: { status: 'loading', progress: 0 } }, effect];
}

/** The table has other rows than the chart has, so its selection would mark the wrong ones. */
export function isOutOfStep({ table, content }: Model): boolean {
  return table !== undefined && content.status === 'ready' && table.total !== content.total;
}

function loaded(model: Model, source: Source): Step<Model, Msg> {
  const { choice } = model;
  const { fields } = source;
  const fits =
    choice && fields[choice.group] && (choice.measure === undefined || fields[choice.measure]?.kind === 'number');
  return ask(model, { ...model, choice: fits ? choice : firstChoice(fields), content: { status: 'ready', ...source } });
}

/** Amounts tend to come last, and a first column of numbers tends to be an id. */
function firstChoice(fields: readonly Field[]): Choice {
  const group = (fields.find(({ kind }) => kind === 'date') ?? fields.find(({ kind }) => kind === 'text'))?.index ?? 0;
  return {
    group,
    measure: fields.findLast(({ kind, index }) => kind === 'number' && index > 0)?.index,
    summary: 'sum',
  };
}

/** Asks for the series if the question has changed. The key cancels the last one, and its points stay until then. */
function ask(before: Model, model: Model): Step<Model, Msg> {
  const request = requestOf(model);
  if (!request || equal(request, requestOf(before))) return [model];
  const onResult = (result: ServiceResult<Series>): Msg => ({ type: 'summed', result });
  return [model, perform(worker.task('series', request), { key: 'work', onResult })];
}

function requestOf(model: Model): Request | undefined {
  const { choice, content, table } = model;
  if (content.status !== 'ready' || !choice) return undefined;
  const { sort, selection } = table?.selection && !isOutOfStep(model) ? table : {};
  return { ...choice, filter: table?.filter ?? '', sort, selection };
}
