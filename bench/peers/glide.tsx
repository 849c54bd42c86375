import '@glideapps/glide-data-grid/dist/index.css';
import {
  DataEditor,
  type DataEditorRef,
  type GridCell,
  GridCellKind,
  type Item,
  type Rectangle,
  type Theme,
} from '@glideapps/glide-data-grid';
import { createRef } from 'react';
import { createRoot } from 'react-dom/client';
import { CELL_PADDING, CHANGE_EVENT, FONT_FAMILY, HEADER_HEIGHT, recordOf, ROW_HEIGHT } from '../grid/setup.ts';
import { openGridPage } from './grid-page.ts';

const { columns, rows, container } = await openGridPage();

const theme: Partial<Theme> = {
  fontFamily: FONT_FAMILY,
  baseFontStyle: '13px',
  headerFontStyle: '600 12px',
  cellHorizontalPadding: CELL_PADDING,
  textDark: '#1b1c21',
  textHeader: '#595c69',
  bgHeader: '#f8f8fa',
  horizontalBorderColor: '#eeeff2',
};

const editor = createRef<DataEditorRef>();
let visible: Rectangle = { x: 0, y: 0, width: 0, height: 0 };
let version = 0;

// Its way for rapid updates, which renders no React.
addEventListener(CHANGE_EVENT, () => {
  version++;
  const cells: { cell: Item }[] = [];
  for (let row = visible.y; row < visible.y + visible.height; row++)
    for (let column = 0; column < columns.length; column++) cells.push({ cell: [column, row] });
  editor.current?.updateCells(cells);
});

function getCellContent([column, row]: Item): GridCell {
  const data = rows[recordOf(row, version)]?.[column] ?? '';
  const contentAlign = columns[column]?.align === 'right' ? 'right' : undefined;
  return { kind: GridCellKind.Text, data, displayData: data, allowOverlay: false, contentAlign };
}

createRoot(container).render(
  <DataEditor
    ref={editor}
    onVisibleRegionChanged={(region) => (visible = region)}
    width="100%"
    height="100%"
    columns={columns.map(({ title, width }) => ({ title, width }))}
    rows={rows.length}
    getCellContent={getCellContent}
    rowHeight={ROW_HEIGHT}
    headerHeight={HEADER_HEIGHT}
    theme={theme}
    verticalBorder={false}
    fixedShadowX={false}
    fixedShadowY={false}
    // By default it moves by whole rows, and the others move by pixels.
    smoothScrollX
    smoothScrollY
  />,
);
