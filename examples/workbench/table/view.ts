import {
  button,
  column,
  FONTS,
  memo,
  progress,
  row,
  type RowSource,
  stack,
  table,
  type TableColumn,
  type TableSort,
  text,
  textField,
  type View,
} from 'casement';
import { ChartColumn, FileSpreadsheet, FolderOpen, Inbox, SearchX } from 'lucide';
import { nameOf, onFileDrop, OPEN } from '../common.ts';
import worker from '../data/table.worker.ts';
import type { ColumnInfo, Row, Selection } from '../data/types.ts';
import { countOf, formatNumber } from '../format.ts';
import { CAPTION, failed, footer, header, problemDialog, tile } from '../parts.ts';
import { ROW_MENU } from './commands.ts';
import { FILTER, GRID, type Model, type Msg, type Ready } from './model.ts';

export function view(model: Model): View<Msg> {
  const { file, sort, problem } = model;
  const name = nameOf(file);
  const isReturning = model.place !== undefined && model.content.status === 'ready';
  const content = isReturning ? ({ status: 'loading', progress: 1 } as const) : model.content;
  return column({ role: 'main', grow: 1, onFileDrop }, [
    toolbar(model),
    content.status === 'loading' && loading(content.progress),
    content.status === 'failed' && failed('table', 'This file cannot be shown', content.message),
    content.status === 'ready' &&
      memo(
        grid,
        name,
        content.table.columns,
        content.widths,
        content.shown,
        content.selected,
        content.anchor,
        sort,
        model.settings.alignNumbers,
      ),
    content.status === 'ready' && !model.hidesStatusBar && statusBar(content),
    problemDialog(problem),
  ]);
}

function toolbar({ file, filter, content }: Model): View<Msg> {
  const titles = content.status === 'ready' ? content.table.titleLines.join(' · ') : '';
  const subtitle = titles !== '' && text({ ...CAPTION, id: 'table.subtitle' }, titles);
  return header<Msg>(FileSpreadsheet, 'table.name', nameOf(file), subtitle, [
    content.status !== 'failed' &&
      button({
        id: 'table.chart',
        label: 'Chart',
        icon: ChartColumn,
        disabled: content.status !== 'ready',
        onPress: { type: 'chart' },
      }),
    content.status !== 'failed' &&
      textField({
        id: FILTER,
        label: 'Filter',
        placeholder: 'Filter',
        search: true,
        width: 260,
        value: filter,
        onChange: (next) => ({ type: 'filter', filter: next }),
        onSubmit: { type: 'focus', id: GRID },
      }),
    button({ id: 'table.open', label: 'Open…', icon: FolderOpen, onPress: OPEN.message }),
  ]);
}

function grid(
  name: string,
  columns: readonly ColumnInfo[],
  widths: readonly number[],
  shown: Selection,
  selected: number | undefined,
  anchor: number | undefined,
  sort: readonly TableSort[] | undefined,
  alignNumbers: boolean,
): View<Msg> {
  return stack({ grow: 1, align: 'center', justify: 'center' }, [
    table<Row, Msg>({
      id: GRID,
      label: name,
      grow: 1,
      autofocus: true,
      columns: columns.map((info, index) => columnOf(info, index, widths[index] ?? 0, alignNumbers)),
      rows: sourceOf(shown),
      rowKey: ({ number }) => number,
      selection: {
        value: selected,
        anchor,
        multiple: true,
        onChange: (index, from) => ({ type: 'select', index, anchor: from }),
      },
      contextMenu: ROW_MENU,
      sort: { value: sort ?? [], multiple: true, onChange: (next) => ({ type: 'sort', sort: next }) },
      onResize: (id, width) => ({ type: 'resize', column: Number(id), width }),
      onActivate: (index) => ({ type: 'activate', index }),
    }),
    shown.count === 0 &&
      (shown.total === 0 ? notice(Inbox, 'This file has only a header') : notice(SearchX, 'Nothing matches')),
  ]);
}

/** One function for each column, so that the table can see that its columns have not changed. */
const cellReaders: ((row: Row) => string)[] = [];

function columnOf({ name, kind }: ColumnInfo, index: number, width: number, alignNumbers: boolean): TableColumn<Row> {
  const cell = (cellReaders[index] ??= ({ cells }) => cells[index] ?? '');
  return { id: String(index), title: name, width, align: kind === 'number' && alignNumbers ? 'end' : 'start', cell };
}

function sourceOf({ id, count, head }: Selection): RowSource<Row> {
  return {
    count,
    revision: id,
    read: (start, end) =>
      end <= head.length ? head.slice(start, end) : worker.task('rows', { selection: id, start, end }),
    countMatches: (query, start, end) => worker.task('countMatches', { selection: id, query, start, end }),
  };
}

function statusBar({ table: { columns }, shown: { count, total }, selected, anchor, busy }: Ready): View {
  const rows = count === total ? countOf(total, 'row') : `${formatNumber(count)} of ${countOf(total, 'row')}`;
  return footer([
    text({ ...CAPTION, id: 'table.count', role: 'status', color: 'text' }, rows),
    text(CAPTION, countOf(columns.length, 'column')),
    busy && text({ ...CAPTION, id: 'table.busy' }, 'Working…'),
    text(
      { ...CAPTION, id: 'table.position', grow: 1, textAlign: 'end' },
      selected === undefined
        ? ''
        : anchor === undefined
          ? `Row ${formatNumber(selected + 1)} · Enter shows the record`
          : `${countOf(Math.abs(selected - anchor) + 1, 'row')} selected`,
    ),
  ]);
}

function loading(value: number): View {
  return column({ grow: 1, align: 'center', justify: 'center', paddingBottom: 56 }, [
    column({ width: 320, gap: 10 }, [
      row({ justify: 'between' }, [
        text({ font: FONTS.label }, 'Loading…'),
        text({ color: 'muted' }, `${Math.round(value * 100)}%`),
      ]),
      progress({ id: 'table.progress', label: 'Loading', value }),
    ]),
  ]);
}

function notice(shape: typeof Inbox, title: string): View {
  return column({ align: 'center', gap: 12 }, [
    tile(shape, 48, 'hover', 'muted'),
    text({ id: 'table.empty', color: 'muted' }, title),
  ]);
}
