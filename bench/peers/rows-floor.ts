import {
  type Action,
  BUTTON_TYPES,
  BUTTONS,
  ID_WIDTH,
  LABEL_WIDTH,
  reduce,
  type Row,
  ROW_HEIGHT,
  rowMaker,
  type Rows,
  SELECTED_COLOR,
} from '../workloads/rows-content.ts';
import { TOOLBAR_HEIGHT, WINDOW } from '../workloads/setup.ts';
import { opaqueCanvas } from './opaque-canvas.ts';
import './rows.css';

// The least that an accessible canvas pays: it draws only the rows in view that have changed, and writes their text
// into invisible elements that it made at the start. It has no layout, and cannot scroll.

const FONT = '13px "Inter Variable"';
const height = WINDOW.height - TOOLBAR_HEIGHT;
const make = rowMaker();
let state: Rows = { rows: [] };

function add(parent: HTMLElement, tag: string, className = ''): HTMLElement {
  return parent.appendChild(Object.assign(document.createElement(tag), { className }));
}

await document.fonts.load(FONT);
const header = add(document.body, 'header');
for (const type of BUTTON_TYPES) {
  const button = Object.assign(add(header, 'button'), { textContent: BUTTONS[type] });
  button.dataset.testid = type;
  button.addEventListener('click', () => act({ type }));
}
const list = add(add(document.body, 'main'), 'div', 'list virtual');
const context = opaqueCanvas(WINDOW.width, height);
context.font = FONT;
context.fillStyle = '#ffffff';
context.fillRect(0, 0, WINDOW.width, height);
list.append(context.canvas);
list.style.overflow = 'clip';

const lines = Array.from({ length: Math.ceil(height / ROW_HEIGHT) }, (_, index) => {
  const element = add(list, 'div', 'row');
  element.style.cssText = `top:${index * ROW_HEIGHT}px;opacity:0;contain:strict`;
  const [id, label, remove] = [add(element, 'span', 'id'), add(element, 'button', 'label'), add(element, 'button')];
  remove.textContent = 'Remove';
  label.addEventListener('click', () => act({ type: 'select', id: state.rows[index]?.id ?? 0 }));
  remove.addEventListener('click', () => act({ type: 'remove', id: state.rows[index]?.id ?? 0 }));
  return { id, label, remove };
});

function act(action: Action): void {
  const before = state;
  state = reduce(state, action, make);
  list.style.height = `${state.rows.length * ROW_HEIGHT}px`;
  for (const [index, { id, label, remove }] of lines.entries()) {
    const [old, row] = [before.rows[index], state.rows[index]];
    const isSelected = row !== undefined && row.id === state.selected;
    if (row === old && isSelected === (old !== undefined && old.id === before.selected)) continue;
    draw(row, index * ROW_HEIGHT, isSelected);
    if (row === old) continue;
    id.textContent = String(row?.id ?? '');
    label.textContent = row?.label ?? '';
    label.dataset.testid = row ? `label.${row.id}` : '';
    remove.dataset.testid = row ? `remove.${row.id}` : '';
  }
}

function draw(row: Row | undefined, y: number, isSelected: boolean): void {
  context.fillStyle = isSelected ? SELECTED_COLOR : '#ffffff';
  context.fillRect(0, y, WINDOW.width, ROW_HEIGHT);
  if (!row) return;
  context.fillStyle = '#eeeff2';
  context.fillRect(0, y + ROW_HEIGHT - 1, WINDOW.width, 1);
  context.fillStyle = '#1b1c21';
  context.fillText(String(row.id), ID_WIDTH / 3, y + 21);
  context.fillText(row.label, ID_WIDTH, y + 21);
  context.fillText('Remove', ID_WIDTH + LABEL_WIDTH, y + 21);
}
