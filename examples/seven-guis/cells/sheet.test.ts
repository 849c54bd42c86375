import { expect, test, vi } from 'vitest';
import { addressesBetween } from './address.ts';
import { Fault, MAX_LENGTH } from './formula.ts';
import { cellAt, EMPTY_SHEET, type Sheet, withSources } from './sheet.ts';

const set = (sources: Record<string, string>, sheet = EMPTY_SHEET) =>
  withSources(sheet, new Map(Object.entries(sources)));

function shown(sheet: Sheet, address: string) {
  const value = cellAt(sheet, address)?.value;
  return value instanceof Fault ? value.code : value;
}

test.each([
  [' -1.5e2 ', -150],
  ['0x10', '0x10'],
  ['=1 + 2 * (3 - -1) / 4', 3],
  ['=10 - 3 - 2', 5],
  ['=a0 * A1 + Z99', 6],
  ['=sum(A0:B2, 10)', 15],
  ['=prod(A5:A0)', 6],
  ['=avg(A0:A9)', 2.5],
  ['=add(div(A1, A0), mod(7, sub(mul(2, 3), 2)))', 4.5],
  ['=avg(B0, A2, A0, 4)', 3],
  ['=prod(B0, 5)', 5],
  ['=mod(-1, 3)', 2],
  ['=7 % -3', -2],
  ['=0.1 + 0.2 - 0.3', 0],
  ['=A2 + 1', '#VALUE'],
  ['=add(1)', '#VALUE'],
  ['=1 / B0', '#DIV/0'],
  ['=1e200 * 1e200', '#NUM'],
  ['=A100', '#REF'],
  ['=nope(1)', '#NAME'],
  ['=', '#SYNTAX'],
  ['=(1', '#SYNTAX'],
  ['=A0:A1', '#SYNTAX'],
  ['=sum(A0:C0)', '#CYCLE'],
])('%s comes to %s', (source, value) => {
  expect(shown(set({ A0: '2', A1: '3', A2: 'text', C0: source }), 'C0')).toBe(value);
});

test('the deepest formula that a cell can hold is read', () => {
  expect(shown(set({ A0: '='.padEnd(MAX_LENGTH, '(') }), 'A0')).toBe('#SYNTAX');
});

test('a change works out each cell that it reaches once, and stops at a value that stays', () => {
  const before = set({ A0: '1', B0: '=A0+1', B1: '=A0*0', C0: '=A0+B0', C1: '=B1', D0: '=7' });
  const spies = ['B0', 'B1', 'C0', 'C1', 'D0'].map((each) => vi.spyOn(cellAt(before, each)!.formula, 'evaluate'));
  const after = set({ A0: '5' }, before);
  expect(shown(after, 'C0')).toBe(11);
  expect(spies.map(({ mock }) => mock.calls.length)).toEqual([1, 1, 1, 0, 0]);
  expect(after[1]).toBe(before[1]);
});

test('a cycle marks all that depends on it, until it is broken', () => {
  const circular = set({ C0: '=1/0+B0' }, set({ A0: '=A1' }, set({ A0: '1', A1: '=A0+1', B0: '=A1*2' })));
  expect(['A0', 'A1', 'B0', 'C0'].map((each) => shown(circular, each))).toEqual(Array(4).fill('#CYCLE'));
  const broken = set({ A0: '' }, circular);
  expect(['A1', 'B0', 'C0'].map((each) => shown(broken, each))).toEqual([1, 2, '#DIV/0']);
});

test('a change goes down a chain through all 2,600 cells', () => {
  const all = addressesBetween('A0', 'Z99');
  const chain = set(Object.fromEntries(all.slice(1).map((address, index) => [address, `=${all[index]}+1`])));
  expect(shown(set({ A0: '1' }, chain), 'Z99')).toBe(2600);
});
