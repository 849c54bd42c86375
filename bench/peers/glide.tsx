import '@glideapps/glide-data-grid/dist/index.css';
import { DataEditor, type GridCell, GridCellKind, type Item, type Theme } from '@glideapps/glide-data-grid';
import { createRoot } from 'react-dom/client';
import { CELL_PADDING, FONT_FAMILY, HEADER_HEIGHT, ROW_HEIGHT } from '../grid/setup.ts';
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

function getCellContent([column, row]: Item): GridCell {
  const data = rows[row]?.[column] ?? '';
  const contentAlign = columns[column]?.align === 'right' ? 'right' : undefined;
  return { kind: GridCellKind.Text, data, displayData: data, allowOverlay: false, contentAlign };
}

createRoot(container).render(
  <DataEditor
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
