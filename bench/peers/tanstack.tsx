import { useVirtualizer } from '@tanstack/react-virtual';
import { type CSSProperties, memo, type ReactElement, useRef, useSyncExternalStore } from 'react';
import { createRoot } from 'react-dom/client';
import { CHANGE_EVENT, HEADER_HEIGHT, recordOf, ROW_HEIGHT } from '../grid/setup.ts';
import { openGridPage } from './grid-page.ts';

/** Enough rows to stay two frames ahead of the compositor. */
const OVERSCAN = 5;

const { columns, rows, width, container } = await openGridPage();
const cellStyles = columns.map((column): CSSProperties => ({ width: column.width, textAlign: column.align }));
const estimateSize = (): number => ROW_HEIGHT;

let latest = 0;
addEventListener(CHANGE_EVENT, () => latest++);

function subscribe(changed: () => void): () => void {
  addEventListener(CHANGE_EVENT, changed);
  return () => removeEventListener(CHANGE_EVENT, changed);
}

const Head = memo(() => (
  <div role="row" aria-rowindex={1} className="head" style={{ width }}>
    {columns.map(({ title }, column) => (
      <div key={title} role="columnheader" className="cell" style={cellStyles[column]}>
        {title}
      </div>
    ))}
  </div>
));

const Row = memo(({ index, top, version }: { index: number; top: number; version: number }) => (
  <div role="row" aria-rowindex={index + 2} className="row" style={{ transform: `translateY(${top}px)` }}>
    {rows[recordOf(index, version)]?.map((text, column) => (
      <div key={column} role="gridcell" className="cell" style={cellStyles[column]}>
        {text}
      </div>
    ))}
  </div>
));

function Grid(): ReactElement {
  const scroller = useRef<HTMLDivElement>(null);
  const version = useSyncExternalStore(subscribe, () => latest);
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize,
    overscan: OVERSCAN,
    scrollMargin: HEADER_HEIGHT,
  });
  return (
    <div
      ref={scroller}
      role="grid"
      aria-label="Orders"
      aria-rowcount={rows.length + 1}
      tabIndex={0}
      className="scroller"
    >
      <Head />
      <div role="rowgroup" style={{ position: 'relative', width, height: virtualizer.getTotalSize() }}>
        {virtualizer.getVirtualItems().map(({ key, index, start }) => (
          <Row key={key} index={index} top={start - HEADER_HEIGHT} version={version} />
        ))}
      </div>
    </div>
  );
}

createRoot(container).render(<Grid />);
