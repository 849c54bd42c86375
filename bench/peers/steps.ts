import { cellText, countText, FIELDS, ROW_COUNT, selectedRow } from '../steps/content.ts';

// As in a virtual list, only the rows near the viewport are elements. No step scrolls.
const MOUNTED_ROWS = 32;

const isForm = location.search === '?form';
const cells = (row: number): string =>
  FIELDS.map((name) => `<div role="gridcell">${cellText(name, row)}</div>`).join('');
const rows = Array.from({ length: MOUNTED_ROWS }, (_, row) => `<div role="row">${cells(row)}</div>`);
const fields = FIELDS.map((name) => `<label for="${name}">${name}</label><input id="${name}">`);
document.body.innerHTML = `
  <form>
    <output data-testid="count"></output><button type="button" data-testid="next">Next</button>
    ${isForm ? fields.join('') : ''}
  </form>
  ${isForm ? `<div role="grid"><div style="height: ${ROW_COUNT * 32}px">${rows.join('')}</div></div>` : ''}`;

let count = 0;

function render(): void {
  const selected = selectedRow(count);
  document.querySelector('output')?.replaceChildren(countText(count));
  for (const input of document.querySelectorAll('input')) input.value = cellText(input.id, selected);
  document.querySelector('[aria-selected]')?.removeAttribute('aria-selected');
  document.querySelectorAll('[role=row]')[selected]?.setAttribute('aria-selected', 'true');
}

document.querySelector('button')?.addEventListener('click', () => {
  count++;
  render();
});
render();
