import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { open } from './tasks.fixture.ts';

const openColumn = (cells) => open(Papa.unparse([['id', 'value'], ...cells.map((cell, index) => [index, cell])]));
const by = (column, descending = false) => ({ filter: '', sort: [{ column, descending }] });

describe('sorting', () => {
  it.each([
    ['signs and exponents', true, '-10|-2|−1|1e-3|.5|+2|007|1E3'],
    ['thousands separators', true, '-1,000|2.5|999|1,000.5|12,34,567|2,000,000'],
    ['decimal commas', true, '-1,5|1,25|1,5|999|1.000,5|2 000'],
    ['amounts', true, '($1,200.00)|-$5|$-4|$3.50|$20|$1,000'],
    ['amounts with a sign after them', true, '4,00- €|-3,00 €|9,99 €|1.000,00 €'],
    ['percentages', true, '-5%|0.25%|0.5%|10 %'],
    ['ids beyond 2^53', true, '-9007199254740993|-9007199254740992|5|9007199254740992|9007199254740993|1e20'],
    ['text', false, 'apple|Banana|éclair|item 9|item 10|Zoë'],
    ['text with stray spaces', false, 'apple| Banana|cherry|\u00a0date |  fig'],
    ['mixed currencies', false, '$5|$30|€4'],
    ['versions', false, '1.2.3|1.9.0|1.10.0'],
    ['ISO dates', false, '1999-12-31|2024-02-01|2024-10-01'],
    ['dates with the day first', false, '31/12/1999|2/1/2024|01/02/2024 9:30|01/02/2024 10:00'],
    ['dates with the month first', false, '12/31/1999|1/2/2024 12:05 AM|1/2/2024 11:00 AM|1/2/2024 1:00 PM|2/1/2024'],
    ['dates with dots', false, '3.12.1999|02.01.2024|1. 2. 2024'],
    ['dates with names', false, 'December 3, 1999|02-Jan-2024|1 Feb 2024|Sept. 1, 2024|2024/10/1'],
    ['dates with a short year', false, '12/31/99|1/15/24|1/15/24 9:30|2/1/24'],
    ['dates with a name and a short year', false, '31-Dec-99|15-Jan-24|1-Feb-24'],
    ['as text the dates whose short year may lead', false, '23-12-31|24-01-15'],
    ['as text the dates whose short year leads', false, '23/12/31|24/01/15|24/02/01|24/02/20'],
    ['dates with the day first and a short year', false, '31/12/23|15/01/24|01/02/24|20/02/24'],
    ['versions that are mostly like numbers', false, '1.9|1.10|1.11|2.0|2.0.1'],
    ['dates in two forms', false, '2024-01-01|1/13/2024|2024-02-01|2024-03-01|2024-04-01'],
    ['a few numbers and a total', true, '-10|-2|1.25|1.5|Total'],
    ['as text the dates that may have either first', false, '1/2/2024|2/1/2023|3/1/2022'],
    ['full-width digits', true, '－５|９００|１，２００．５'],
    ['one currency in two widths', true, '$5|＄30|$100'],
    ['a share among amounts', false, '$3|５％'],
    ['ISO times', false, '2024-01-01T12:00+05:00|2024-01-01 08:00:00.25|2024-01-01T08:00:00.5Z|2024-01-01T04:00-05'],
  ])('orders %s', async (_, numeric, list) => {
    const ascending = list.split('|');
    const { columns, select } = await openColumn(ascending.toReversed());
    expect((await select(by(1))).map((row) => row[1])).toEqual(ascending);
    expect(columns[1].kind === 'number').toBe(numeric);
  });

  it('keeps ties in file order, and placeholders and blanks last, in both directions', async () => {
    const { select } = await openColumn(['', '2', 'N/A', '-10', '2.0', ' ']);
    expect((await select(by(1))).map(([id]) => id).join('')).toBe('314205');
    expect((await select(by(1, true))).map(([id]) => id).join('')).toBe('143205');
  });

  it('reads 1.234 by the decimal mark of the other columns', async () => {
    const first = async (text) => (await (await open(text)).select(by(0)))[0][0];
    expect(await first('a;b\n1.234;1,5\n500;2,5')).toBe('500');
    expect(await first('a;b;c\n1.234;1,5;01.2024\n500;2,5;02.2024')).toBe('500');
    expect(await first(`a;b;c\n1.234;1,2;1.5\n500;3,4;2.75${'\n600;5;0.5'.repeat(9)}`)).toBe('1.234');
    expect(await first('a;b\n1.234;1.5\n500;2.5')).toBe('1.234');
    expect(await first('a,b\n"45,000","1,2"\n900,3')).toBe('900');
    expect(await first('a,b,c\n"45,000","1,2",1.5\n900,"3,4",2.75')).toBe('900');
  });

  it.each([1, 2, 3])('finds the one date that shows the order, in row %i of thousands', async (row) => {
    const dates = Array.from({ length: 9000 }, (_, n) => (n % 2 ? '2/1/2024' : '1/2/2024')).with(row, '13/3/2024');
    expect((await (await openColumn(dates)).select(by(1)))[0][1]).toBe('2/1/2024');
  });

  it.each(['2023-02-29', '2023-02-28 24:30', '28.2.2023 24:30'])(
    'puts %s, which never came, among the text',
    async (cell) => {
      const { select } = await openColumn([cell, ...Array.from({ length: 60 }, () => '2024-02-29 24:00')]);
      expect((await select(by(1))).at(-1)[1]).toBe(cell);
    },
  );

  it('agrees with the collator on many thousands of awkward strings', async () => {
    const unit = fc.constantFrom(...Array.from('aAáßsæe\u0301 -_0019٣中😀😁ｱ'));
    const cells = fc.sample(fc.string({ unit, maxLength: 8 }), { seed: 1, numRuns: 12_000 }).map((text) => `x${text}`);
    const { select } = await openColumn(cells);
    const collator = new Intl.Collator('en', { numeric: true });
    const expected = cells.toSorted((a, b) => collator.compare(a.trim(), b.trim()));
    expect((await select(by(1))).map((row) => row[1])).toEqual(expected);
  });

  it('orders many thousands of numbers', async () => {
    const numbers = fc.sample(fc.integer(), { seed: 1, numRuns: 12_000 });
    const { select } = await openColumn(numbers);
    expect((await select(by(1))).map((row) => Number(row[1]))).toEqual(numbers.toSorted((a, b) => a - b));
  });
});

describe('filtering', () => {
  it.each([
    ['ÉCOLE', 'une école', true],
    ['école', 'e\u0301cole', true],
    ['ΟΔΟΣ', 'οδοσήμανση', true],
    ['istanbul', 'İSTANBUL', true],
    ['(a+b) [\\', 'x (A+B) [\\ y', true],
    ['a.c', 'abc', false],
    ['0x', 'x', false],
    ['0,x', 'x', false],
    ['0\0x', 'x', false],
  ])('for %j in %j finds it: %s', async (filter, cell, found) => {
    expect(await (await openColumn([cell])).select({ filter })).toHaveLength(Number(found));
  });

  it('takes text up to the limit and names the limit past it', async () => {
    const { select } = await openColumn(['É'.repeat(1500)]);
    expect(await select({ filter: 'é'.repeat(1000) })).toHaveLength(1);
    await expect(select({ filter: 'é'.repeat(1001) })).rejects.toThrow('more than 1,000 characters');
  });
});

it('answers any run of queries as a plain filter and sort would', async () => {
  const text = (maxLength) => fc.string({ unit: fc.constantFrom(...Array.from('aAbñÑ .*')), maxLength });
  const rows = fc.array(fc.tuple(text(4), fc.option(fc.integer({ min: -20, max: 20 }), { nil: '' })), {
    size: 'medium',
  });
  const sort = fc.record({ column: fc.constantFrom(1, 2), descending: fc.boolean() });
  const queries = fc.array(fc.record({ filter: text(2), sort: fc.array(sort, { maxLength: 2 }) }));
  const collator = new Intl.Collator('en', { numeric: true });

  const property = fc.asyncProperty(rows, queries, async (rows, queries) => {
    const table = rows.map(([word, number], index) => [String(index), word, String(number)]);
    const { select } = await open(Papa.unparse([['id', 'word', 'number'], ...table]));
    for (const { filter, sort } of queries) {
      const expected = table.filter((row) => row.some((cell) => cell.toLowerCase().includes(filter.toLowerCase())));
      const compare = ({ column, descending }, { [column]: a }, { [column]: b }) => {
        if (!a.trim() || !b.trim()) return Number(!a.trim()) - Number(!b.trim());
        return (column === 2 ? Number(a) - Number(b) : collator.compare(a.trim(), b.trim())) * (descending ? -1 : 1);
      };
      expected.sort((a, b) => sort.reduce((order, key) => order || compare(key, a, b), 0));
      expect(await select({ filter, sort })).toEqual(expected);
    }
  });
  await fc.assert(property, { seed: 1 });
});
