import { type Address, partsOf, ROW_COUNT } from './address.ts';
import { Fault, type Formula, parse, type Value } from './formula.ts';

/** What the user typed, and what it comes to. */
export interface Cell {
  readonly source: string;
  readonly formula: Formula;
  readonly value: Value;
}

/** The cells of one row that have been typed into, by their column's name. */
export interface Row {
  readonly index: number;
  readonly cells: Readonly<Record<string, Cell>>;
}

/** A row stays identical until one of its cells changes, so the table paints only those. */
export type Sheet = readonly Row[];

/** A sheet with nothing in it. */
export const EMPTY_SHEET: Sheet = Array.from({ length: ROW_COUNT }, (_, index) => ({ index, cells: {} }));

const CYCLE = new Fault('#CYCLE', 'It depends on a circular reference.');

/** The cell at an address, if it has been typed into. */
export function cellAt(sheet: Sheet, address: Address): Cell | undefined {
  const [column, row] = partsOf(address);
  return sheet[row]?.cells[column];
}

/** Gives cells new texts, and works out each cell whose inputs change, once and after those inputs. */
export function withSources(before: Sheet, sources: ReadonlyMap<Address, string>): Sheet {
  const sheet = [...before];
  const put = (address: Address, cell: Cell): void => {
    const [column, index] = partsOf(address);
    sheet[index] = { index, cells: { ...sheet[index]?.cells, [column]: cell } };
  };
  const lookup = (address: Address): Value => cellAt(sheet, address)?.value ?? '';
  for (const [address, source] of sources) put(address, { source, formula: parse(source), value: '' });

  const dependents = dependentsIn(sheet);
  const { ordered, circular } = orderFrom([...sources.keys()], dependents);
  const stale = new Set(sources.keys());
  for (const address of [...ordered, ...circular]) {
    const cell = cellAt(sheet, address);
    if (!cell || !(stale.has(address) || circular.has(address))) continue;
    const isCircular = circular.has(address) || [...cell.formula.inputs].some((input) => lookup(input) === CYCLE);
    const value = isCircular ? CYCLE : cell.formula.evaluate(lookup);
    if (value !== cell.value) put(address, { ...cell, value });
    if (value !== (cellAt(before, address)?.value ?? ''))
      for (const each of dependents.get(address) ?? []) stale.add(each);
  }
  return sheet;
}

type Dependents = ReadonlyMap<Address, readonly Address[]>;

function dependentsIn(sheet: Sheet): Dependents {
  const dependents = new Map<Address, Address[]>();
  for (const { index, cells } of sheet)
    for (const [column, { formula }] of Object.entries(cells))
      for (const input of formula.inputs) {
        const list = dependents.get(input) ?? [];
        list.push(`${column}${index}`);
        dependents.set(input, list);
      }
  return dependents;
}

/** Kahn's order of all that depends on some cells. What it never reaches is in a cycle, or depends on one. */
function orderFrom(edited: readonly Address[], dependents: Dependents): { ordered: Address[]; circular: Set<Address> } {
  // Both loops go on into what they add.
  const waiting = new Map(edited.map((address) => [address, 0]));
  for (const address of waiting.keys())
    for (const each of dependents.get(address) ?? []) waiting.set(each, (waiting.get(each) ?? 0) + 1);
  const ordered = edited.filter((address) => waiting.get(address) === 0);
  for (const address of ordered) {
    waiting.delete(address);
    for (const each of dependents.get(address) ?? []) {
      const left = (waiting.get(each) ?? 0) - 1;
      waiting.set(each, left);
      if (left === 0) ordered.push(each);
    }
  }
  return { ordered, circular: new Set(waiting.keys()) };
}
