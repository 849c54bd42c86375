import {
  button,
  canvas,
  column,
  FONTS,
  memo,
  progress,
  row,
  segmented,
  table,
  type TableColumn,
  text,
  type View,
} from 'casement';
import { ChartColumn, SearchX, Table2 } from 'lucide';
import { nameOf, onFileDrop } from '../common.ts';
import { countOf, formatNumber } from '../format.ts';
import { CAPTION, failed, footer, header, problemDialog, tile } from '../parts.ts';
import { sceneOf } from './plot.ts';
import { readOut } from './read-out.ts';
import type { Choice, Field, Series } from './types.ts';
import { isOutOfStep, type Model, type Msg } from './update.ts';

const SIDEBAR = 220;
const KINDS = { text: 'Text', number: 'Number', date: 'Date' };
const COUNT: Field = { index: -1, name: 'Number of rows', kind: 'number' };
const CENTERED = { grow: 1, align: 'center', justify: 'center', gap: 12, padding: 24 } as const;

const fieldName = ({ name }: Field): string => name;
const GROUP_COLUMNS: readonly TableColumn<Field>[] = [
  { id: 'name', title: 'Group by', width: SIDEBAR - 80, cell: fieldName },
  { id: 'kind', title: 'Type', width: 80, cell: ({ kind }) => KINDS[kind] },
];
const MEASURE_COLUMNS: readonly TableColumn<Field>[] = [
  { id: 'name', title: 'Measure', width: SIDEBAR, cell: fieldName },
];

export function view(model: Model): View<Msg> {
  const { content, choice, file } = model;
  const ready = content.status === 'ready' ? content : undefined;
  const title = ready?.series ? titleOf(ready.fields, ready.series.choice) : 'Chart';
  const source = text({ ...CAPTION, id: 'chart.source' }, [nameOf(file), linkOf(model)].filter(Boolean).join(' · '));
  return column({ role: 'main', grow: 1, onFileDrop }, [
    header<Msg>(ChartColumn, 'chart.title', title, source, [
      choice?.measure !== undefined &&
        segmented({
          id: 'chart.summary',
          label: 'Summary',
          options: [
            { value: 'sum', label: 'Sum' },
            { value: 'average', label: 'Average' },
          ],
          value: choice.summary,
          onChange: (summary): Msg => ({ type: 'choose', changes: { summary } }),
        }),
      button({ id: 'chart.table', label: 'Show table', icon: Table2, onPress: { type: 'show-table' } }),
    ]),
    content.status === 'failed' && failed('chart', 'This file cannot be charted', content.message),
    content.status === 'loading' && loading(content.progress),
    ready &&
      choice &&
      row({ grow: 1 }, [
        ready.series ? memo(plot, ready.series, title) : loading(1),
        column({ width: 1, background: 'border' }, []),
        memo(sidebar, ready.fields, choice),
      ]),
    ready?.series && statusBar(ready.series, ready.total),
    problemDialog(model.problem),
  ]);
}

function titleOf(fields: readonly Field[], { group, measure, summary }: Choice): string {
  const what = measure === undefined ? 'Rows' : `${summary === 'sum' ? 'Sum' : 'Average'} of ${fields[measure]?.name}`;
  return `${what} by ${fields[group]?.name ?? 'nothing'}`;
}

function linkOf(model: Model): string {
  const { table: state, windows } = model;
  if (!windows || model.content.status !== 'ready') return '';
  const filtered = state?.filter ? `Filtered by “${state.filter}”` : '';
  if (!state || !windows.includes(state.window)) return ['The table is closed', filtered].filter(Boolean).join(' · ');
  if (isOutOfStep(model)) return 'The file has changed since the table read it';
  return filtered || 'Follows the table’s filter and selection';
}

function plot(series: Series, title: string): View {
  if (series.points.length === 0) {
    return column(CENTERED, [
      tile(SearchX, 48, 'hover', 'muted'),
      text(
        { id: 'chart.empty', color: 'muted' },
        series.rows === 0 ? 'No rows to chart' : 'These rows have nothing to group by',
      ),
    ]);
  }
  return column({ grow: 1, paddingTop: 12, paddingBottom: 4 }, [
    canvas({
      id: 'chart.plot',
      label: title,
      grow: 1,
      autofocus: true,
      multiSelectable: true,
      scene: (frame) => sceneOf(series, frame),
      overlay: (frame) => readOut(series, frame),
    }),
  ]);
}

function sidebar(fields: readonly Field[], choice: Choice): View<Msg> {
  const measures = [COUNT, ...fields.filter(({ kind }) => kind === 'number')];
  const rowKey = ({ index }: Field): string | number => (index < 0 ? 'count' : index);
  const choose = (changes: Partial<Choice>): Msg => ({ type: 'choose', changes });
  return column({ width: SIDEBAR }, [
    table<Field, Msg>({
      id: 'chart.group',
      label: 'Group by',
      grow: 3,
      columns: GROUP_COLUMNS,
      rows: fields,
      rowKey,
      selection: { value: choice.group, onChange: (index) => choose({ group: index ?? choice.group }) },
    }),
    column({ height: 1, background: 'border' }, []),
    table<Field, Msg>({
      id: 'chart.measure',
      label: 'Measure',
      grow: 2,
      columns: MEASURE_COLUMNS,
      rows: measures,
      rowKey,
      selection: {
        value: measures.findIndex(({ index }) => index === (choice.measure ?? COUNT.index)),
        onChange: (at) => choose(at === undefined ? {} : { measure: at === 0 ? undefined : measures[at]?.index }),
      },
    }),
  ]);
}

function statusBar({ rows, selected, leftOut, groups, points, kind }: Series, total: number): View {
  const counted = rows === total ? countOf(total, 'row') : `${formatNumber(rows)} of ${countOf(total, 'row')}`;
  const note =
    leftOut > 0
      ? `${countOf(leftOut, 'row')} with no ${kind} left out`
      : kind === 'text' && groups > points.length && `The ${points.length} largest of ${countOf(groups, 'group')}`;
  return footer([
    text({ ...CAPTION, id: 'chart.count', role: 'status', color: 'text' }, counted),
    note !== false && text({ ...CAPTION, id: 'chart.note' }, note),
    selected > 0 &&
      row({ grow: 1, gap: 6, align: 'center', justify: 'end' }, [
        column({ width: 8, height: 8, radius: 'full', background: 'series3' }, []),
        text(
          { ...CAPTION, id: 'chart.selected' },
          `Includes the ${selected === 1 ? 'selected row' : countOf(selected, 'selected row')}`,
        ),
      ]),
  ]);
}

function loading(value: number): View {
  return column(CENTERED, [
    text({ font: FONTS.label }, 'Loading…'),
    progress({ id: 'chart.progress', label: 'Loading', width: 320, value }),
  ]);
}
