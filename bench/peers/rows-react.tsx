import { useVirtualizer } from '@tanstack/react-virtual';
import { type Dispatch, memo, type ReactElement, useCallback, useReducer, useRef } from 'react';
import { createRoot } from 'react-dom/client';
import { type Action, BUTTON_TYPES, BUTTONS, reduce, type Row, ROW_HEIGHT } from '../workloads/rows-content.ts';
import { rowMaker, type Rows } from '../workloads/rows-content.ts';
import './rows.css';

interface Sender {
  readonly send: Dispatch<Action>;
}

const make = rowMaker();
const reducer = (state: Rows, action: Action): Rows => reduce(state, action, make);
const estimateSize = (): number => ROW_HEIGHT;

const Toolbar = memo(({ send }: Sender) => (
  <header>
    {BUTTON_TYPES.map((type) => (
      <button key={type} data-testid={type} onClick={() => send({ type })}>
        {BUTTONS[type]}
      </button>
    ))}
  </header>
));

const Item = memo(({ row, isSelected, top, send }: Sender & { row: Row; isSelected: boolean; top?: number }) => (
  <div
    role="listitem"
    className={isSelected ? 'row selected' : 'row'}
    style={top === undefined ? undefined : { transform: `translateY(${top}px)` }}
  >
    <span className="id">{row.id}</span>
    <button className="label" data-testid={`label.${row.id}`} onClick={() => send({ type: 'select', id: row.id })}>
      {row.label}
    </button>
    <button data-testid={`remove.${row.id}`} onClick={() => send({ type: 'remove', id: row.id })}>
      Remove
    </button>
  </div>
));

function Plain({ rows, selected, send }: Rows & Sender): ReactElement {
  return (
    <main>
      <div role="list">
        {rows.map((row) => (
          <Item key={row.id} row={row} isSelected={row.id === selected} send={send} />
        ))}
      </div>
    </main>
  );
}

function Virtual({ rows, selected, send }: Rows & Sender): ReactElement {
  const scroller = useRef<HTMLElement>(null);
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: useCallback(() => scroller.current, []),
    estimateSize,
    overscan: 5,
  });
  return (
    <main ref={scroller}>
      <div role="list" className="list virtual" style={{ height: virtualizer.getTotalSize() }}>
        {virtualizer.getVirtualItems().map(({ index, start }) => {
          const row = rows[index];
          return row && <Item key={row.id} row={row} isSelected={row.id === selected} top={start} send={send} />;
        })}
      </div>
    </main>
  );
}

const List = location.search === '?virtual' ? Virtual : Plain;

function App(): ReactElement {
  const [state, send] = useReducer(reducer, { rows: [] });
  return (
    <>
      <Toolbar send={send} />
      <List {...state} send={send} />
    </>
  );
}

const container = document.body.appendChild(document.createElement('div'));
container.style.display = 'contents';
createRoot(container).render(<App />);
