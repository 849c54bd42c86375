import { hasMask, redacted } from '../../shared/automation/redact.ts';
import { descendants, type NodeSnapshot } from '../../shared/automation/snapshot.ts';
import { nearestIds } from '../driver/errors.ts';
import type { WindowDriver } from '../driver/window-driver.ts';
import { addressesIn, cellsOf } from './outline.ts';
import { oneLine, quote } from './quote.ts';
import { SessionError } from './session-error.ts';

const MAX_LISTED = 20;

/** The node of a window's redacted tree that an address names, or with `column` that row's cell. */
export function findTarget(ui: WindowDriver, address: string, column?: number | string): NodeSnapshot {
  const { root } = ui.snapshot();
  const nodes = descendants(root);
  const [node, ...others] = nodes.filter(matcherOf(address));
  if (!node) throw new SessionError('not-found', oneLine(explainAbsence(ui, address, nodes)));
  if (others.length > 0) {
    const refs = [node, ...others].slice(0, MAX_LISTED).map(addressesIn(root)).join(', ');
    throw new SessionError(
      'ambiguous',
      `${others.length + 1} nodes have the id ${quote(address)}. Use a ref: ${refs}.`,
    );
  }
  return column === undefined ? node : findCell(nodes, node, column);
}

/** The same node as the runtime knows it. A key with a mask in it names nothing there. */
export function unmasked(ui: WindowDriver, node: NodeSnapshot): NodeSnapshot {
  if (!hasMask(node.key)) return node;
  return descendants(ui.tree()).find(({ key }) => redacted({ key }).key === node.key) ?? node;
}

function matcherOf(address: string): (node: NodeSnapshot) => boolean {
  const name = nameIn(address);
  return address.startsWith('@') ? ({ key }) => key === name : ({ id }) => id === name;
}

/** An id may come without its `#`. */
function nameIn(address: string): string {
  const name = address.replace(/^[#@]/, '');
  if (name === address || !name.startsWith('"')) return name;
  try {
    return JSON.parse(name) as string;
  } catch {
    return name;
  }
}

function explainAbsence(ui: WindowDriver, address: string, nodes: readonly NodeSnapshot[]): string {
  const missing = `Window ${ui.id} has no node ${quote(address)}.`;
  if (address.startsWith('@')) return `${missing} A ref lasts only as long as its node, and only in its own window.`;
  const elsewhere = ui.app.windows.filter((other) => descendants(other.snapshot().root).some(matcherOf(address)));
  if (elsewhere.length > 0) return `${missing} It is in window ${elsewhere.map(({ id }) => id).join(' and ')}.`;
  const ids = nodes.flatMap(({ id }) => id ?? []);
  return `${missing} ${nearestIds(nameIn(address), ids)}`;
}

function findCell(nodes: readonly NodeSnapshot[], row: NodeSnapshot, column: number | string): NodeSnapshot {
  if (row.role !== 'row') throw new SessionError('invalid', `A column needs a row as its target, not a ${row.role}.`);
  const numbered = (node: NodeSnapshot): { cell: NodeSnapshot; number: number }[] =>
    cellsOf(node).map((cell, index) => ({ cell, number: cell.columnIndex ?? index + 1 }));
  const headers = nodes
    .filter(({ parent }) => parent === row.parent)
    .flatMap(numbered)
    .filter(({ cell }) => cell.role === 'columnheader');
  const numbers =
    typeof column === 'number' ? [column] : headers.flatMap(({ cell, number }) => (cell.name === column ? number : []));
  if (numbers.length > 1)
    throw new SessionError('ambiguous', `Columns ${numbers.join(' and ')} have that title. Use the number.`);
  const found = numbered(row).find(({ number }) => number === numbers[0]);
  if (found) return found.cell;
  const titles = headers.slice(0, MAX_LISTED).map(({ cell, number }) => `${number}=${quote(cell.name, 40)}`);
  throw new SessionError(
    'not-found',
    `The row shows no such column. In view are: ${titles.join(', ') || 'no titles'}.`,
  );
}
