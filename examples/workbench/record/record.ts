import {
  button,
  column,
  definePersist,
  defineProgram,
  fileGrant,
  FONTS,
  memo,
  type PayloadOf,
  perform,
  row,
  scroll,
  type ServiceResult,
  type Step,
  text,
  type View,
} from 'casement';
import { Rows3 } from 'lucide';
import * as z from 'zod/mini';
import type { app } from '../app.ts';
import { CLOSE, type CommonMsg, nameOf, onFileDrop, QUIT, updateCommon } from '../common.ts';
import { countOf, formatNumber, startOf } from '../format.ts';
import { tile } from '../parts.ts';
import worker from './record.worker.ts';

type Payload = PayloadOf<typeof app.scenes.record>;
type Fields = Payload['fields'];

interface Model extends Omit<Payload, 'fields'> {
  /** Absent while a restored window reads its file. */
  readonly fields?: Fields;
  readonly shownCount: number;
  readonly problem?: string;
}

type Msg = CommonMsg | { type: 'read'; result: ServiceResult<Fields> } | { type: 'more' };

/** Laying out more than these at once would keep the window waiting. */
const MAX_SHOWN_LENGTH = 50_000;
const FIELDS_AT_A_TIME = 500;

export const record = defineProgram<Model, Msg, Payload>({
  init: (payload) => [{ ...payload, shownCount: FIELDS_AT_A_TIME }],
  update(model, message, env) {
    if (message.type === 'more') return [{ ...model, shownCount: model.shownCount + FIELDS_AT_A_TIME }];
    if (message.type !== 'read') return updateCommon(model, message, env);
    const { result } = message;
    if (result.status === 'cancelled') return [model];
    return [
      result.status === 'success' ? { ...model, fields: result.value } : { ...model, problem: result.error.message },
    ];
  },
  // The record's cells stay in the user's file, and out of the profile.
  persist: definePersist({
    version: 1,
    schema: z.object({ file: z.optional(fileGrant), number: z.int() }),
    keep: ({ file, number }: Model) => ({ file, number }),
    restore: (kept): Step<Model, Msg> => [
      { ...kept, shownCount: FIELDS_AT_A_TIME },
      perform(worker.task('fields', kept), (result) => ({ type: 'read', result })),
    ],
  }),
  title: ({ file, number }) => `Record ${formatNumber(number)} – ${nameOf(file)}`,
  commands: () => [CLOSE, QUIT, { ...CLOSE, id: 'dismiss', shortcut: 'Escape' }],
  view: ({ file, number, fields, shownCount, problem }) =>
    column({ role: 'main', grow: 1, onFileDrop }, [
      row({ paddingX: 20, paddingY: 14, gap: 12, align: 'center', background: 'surface', borderBottom: 'border' }, [
        tile(Rows3, 36),
        column({ grow: 1 }, [
          text(
            { id: 'record.title', role: 'heading', font: FONTS.heading, lines: 1 },
            `Record ${formatNumber(number)}`,
          ),
          text(
            { font: FONTS.caption, color: 'muted', lines: 1 },
            nameOf(file) + (fields ? ` · ${countOf(fields.length, 'field')}` : ''),
          ),
        ]),
        button({ id: 'record.close', label: 'Close', onPress: CLOSE.message }),
      ]),
      fields
        ? memo(fieldList, fields, shownCount)
        : column({ grow: 1, padding: 24, justify: 'center' }, [
            text({ role: 'status', color: 'muted', textAlign: 'center' }, problem ?? 'Loading…'),
          ]),
    ]),
});

function fieldList(fields: Fields, shownCount: number): View<Msg> {
  const content = { paddingX: 20, paddingTop: 4, paddingBottom: 16 };
  return scroll({ id: 'record.fields', label: 'Fields', grow: 1, autofocus: true, background: 'background', content }, [
    ...fields.slice(0, shownCount).map((field) => memo(fieldRow, field)),
    shownCount < fields.length &&
      row({ key: 'more', paddingTop: 12, justify: 'center' }, [
        button({ id: 'record.more', label: 'Show more fields', onPress: { type: 'more' } }),
      ]),
  ]);
}

function fieldRow({ name, value }: Fields[number]): View {
  return row({ paddingY: 10, gap: 16, borderBottom: 'rule' }, [
    text({ role: 'term', width: '32%', color: 'muted' }, name),
    column({ grow: 1, gap: 4 }, [
      text({ role: 'definition' }, startOf(value, MAX_SHOWN_LENGTH)),
      value.length > MAX_SHOWN_LENGTH &&
        text(
          { font: FONTS.caption, color: 'muted' },
          `and ${countOf(value.length - MAX_SHOWN_LENGTH, 'more character')}`,
        ),
    ]),
  ]);
}
