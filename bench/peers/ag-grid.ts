import {
  CellStyleModule,
  ClientSideRowModelModule,
  type ColDef,
  createGrid,
  RenderApiModule,
  themeQuartz,
} from 'ag-grid-community';
import { CELL_PADDING, CHANGE_EVENT, HEADER_HEIGHT, recordOf, ROW_HEIGHT } from '../grid/setup.ts';
import { openGridPage } from './grid-page.ts';

const { columns, rows, container } = await openGridPage();
let version = 0;

const theme = themeQuartz.withParams({
  fontFamily: 'Inter Variable',
  dataFontSize: 13,
  headerFontSize: 12,
  headerFontWeight: 600,
  cellHorizontalPadding: CELL_PADDING,
  foregroundColor: '#1b1c21',
  headerTextColor: '#595c69',
  headerBackgroundColor: '#f8f8fa',
  borderColor: '#eeeff2',
  headerRowBorder: false,
  wrapperBorder: false,
  wrapperBorderRadius: 0,
});

const columnDefs = columns.map(({ title, width, align }, column): ColDef<{ index: number }> => ({
  headerName: title,
  width,
  type: align === 'right' ? 'rightAligned' : undefined,
  cellDataType: false,
  valueGetter: ({ data }) => data && rows[recordOf(data.index, version)]?.[column],
}));

const grid = createGrid(
  container,
  {
    theme,
    columnDefs,
    rowData: rows.map((_, index) => ({ index })),
    rowHeight: ROW_HEIGHT,
    headerHeight: HEADER_HEIGHT,
    animateRows: false,
  },
  { modules: [ClientSideRowModelModule, CellStyleModule, RenderApiModule] },
);

// Its cheapest update, which leaves the row model alone.
addEventListener(CHANGE_EVENT, () => {
  version++;
  grid.refreshCells();
});
