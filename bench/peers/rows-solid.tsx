/** @jsxImportSource solid-js */
import { createVirtualizer } from '@tanstack/solid-virtual';
import { batch, createSelector, createSignal, For, type JSX, Show, type Signal } from 'solid-js';
import { render } from 'solid-js/web';
import { BUTTON_TYPES, BUTTONS, ROW_HEIGHT, rowMaker, swapped } from '../workloads/rows-content.ts';
import './rows.css';

/** Each label is a signal of its own, so an update touches only its text node. */
interface Row {
  readonly id: number;
  readonly label: Signal<string>;
}

const makePlain = rowMaker();
const make = (count: number): Row[] => makePlain(count).map(({ id, label }) => ({ id, label: createSignal(label) }));

function App(): JSX.Element {
  const [rows, setRows] = createSignal<readonly Row[]>([]);
  const [selected, setSelected] = createSignal<number>();
  const isSelected = createSelector(selected);

  const actions: Record<keyof typeof BUTTONS, () => unknown> = {
    create1000: () => setRows(make(1000)),
    create10000: () => setRows(make(10_000)),
    append: () => setRows((before) => before.concat(make(1000))),
    update: () =>
      batch(() => {
        const all = rows();
        for (let index = 0; index < all.length; index += 10) all[index]?.label[1]((label) => `${label} !!!`);
      }),
    swap: () => setRows(swapped),
    clear: () => setRows([]),
  };

  const item = ({ id, label: [label] }: Row, top?: () => number): JSX.Element => (
    <div
      role="listitem"
      class={isSelected(id) ? 'row selected' : 'row'}
      style={{ transform: top && `translateY(${top()}px)` }}
    >
      <span class="id" textContent={id} />
      <button class="label" data-testid={`label.${id}`} onClick={() => setSelected(id)} textContent={label()} />
      <button data-testid={`remove.${id}`} onClick={() => setRows((before) => before.filter((row) => row.id !== id))}>
        Remove
      </button>
    </div>
  );

  function Plain(): JSX.Element {
    return (
      <main>
        <div role="list">
          <For each={rows()}>{(row) => item(row)}</For>
        </div>
      </main>
    );
  }

  function Virtual(): JSX.Element {
    let scroller: HTMLElement | null = null;
    const virtualizer = createVirtualizer({
      get count() {
        return rows().length;
      },
      getScrollElement: () => scroller,
      estimateSize: () => ROW_HEIGHT,
      overscan: 5,
    });
    return (
      <main ref={(element) => (scroller = element)}>
        <div role="list" class="list virtual" style={{ height: `${virtualizer.getTotalSize()}px` }}>
          <For each={virtualizer.getVirtualItems()}>
            {(place) => (
              <Show when={rows()[place.index]} keyed>
                {(row) => item(row, () => place.start)}
              </Show>
            )}
          </For>
        </div>
      </main>
    );
  }

  return (
    <>
      <header>
        {BUTTON_TYPES.map((type) => (
          <button data-testid={type} onClick={actions[type]}>
            {BUTTONS[type]}
          </button>
        ))}
      </header>
      {location.search === '?virtual' ? <Virtual /> : <Plain />}
    </>
  );
}

render(() => <App />, document.body);
