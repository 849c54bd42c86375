import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { chunksOf } from './chunks.ts';
import { MAX_COLUMNS, MAX_FILE_BYTES, MAX_ROW_LENGTH, MAX_ROWS } from './limits.ts';
import { open, read } from './tasks.fixture.ts';

/** `a|b / 1|2` is a header and one row. */
const grid = (notation) => notation.split(' / ').map((row) => row.split('|'));
const utf16 = (text) => Buffer.from(text, 'utf16le');

describe('a file', () => {
  it.each([
    ['commas', 'a,b\n1,2\n', 'a|b / 1|2'],
    ['decimal commas between semicolons', 'a;b\n1,5;2,5\n3,5;4,5', 'a|b / 1,5|2,5 / 3,5|4,5'],
    ['commas in every line of a TSV', 'Last, first\tAge\nDoe, J\t3', 'Last, first|Age / Doe, J|3'],
    ['semicolon lists between commas', 'id,tags\n1,a;b;c\n2,d;e;f', 'id|tags / 1|a;b;c / 2|d;e;f'],
    ['comma lists between semicolons', 'id;tags\n1;a,b,c\n2;d,e,f', 'id|tags / 1|a,b,c / 2|d,e,f'],
    ['spaces after its commas', 'a, b\n1, x;y\n2, z;w', 'a| b / 1| x;y / 2| z;w'],
    ['spaces after the commas of its header', 'a, b\n1,2\n3,4', 'a| b / 1|2 / 3|4'],
    ['one column', 'Name\nAda\nBo', 'Name / Ada / Bo'],
    ['one column with commas', 'Name\nDoe, Jane\nRoe, Rick', 'Name / Doe, Jane / Roe, Rick'],
    ['one column of decimal commas', 'Price\n1,5\n2,25', 'Price / 1,5 / 2,25'],
    ['one column with an odd semicolon', 'Tag\na\nb;c\nd\ne', 'Tag / a / b;c / d / e'],
    ['one column and trailing delimiters', 'Name,\nAda,\n,\nBo,', 'Name / Ada / Bo'],
    ['a sep= line', 'sep=;\r\na,x;b\r\n1,y;2', 'a,x|b / 1,y|2'],
    ['a UTF-8 mark', '\ufeff"é",b\n1,2', 'é|b / 1|2'],
    ['a UTF-16 LE mark', utf16('\ufeffé\tb\r\n1\t2'), 'é|b / 1|2'],
    ['a UTF-16 BE mark', utf16('\ufeffé,b\n1,2').swap16(), 'é|b / 1|2'],
    ['mixed line ends', 'a,b\r1,2\r\n3,"4"\n5,6\r', 'a|b / 1|2 / 3|4 / 5|6'],
    ['quoted line breaks and quotes', 'a,b\r\n"x\r\ny","""z"""', 'a|b / x\ny|"z"'],
    ['quotes inside cells', 'a,b\n5" nail,x "y"\n1,2', 'a|b / 5" nail|x "y" / 1|2'],
    ['cells that begin with a quotation', 'a,b\n"Al" Y,"1,2"\n"B" C,3', 'a|b / "Al" Y|1,2 / "B" C|3'],
    ['spaces before quoted cells', 'a,b\n1, "x, y"\n2, "z" w', 'a|b / 1|x, y / 2| "z" w'],
    ['spaces after its commas, and one quoted cell', 'a, b\n1, x\n2, "y, z"\n3, w', 'a| b / 1| x / 2|y, z / 3| w'],
    ['lone quotes in a TSV', 'a\tb\n"x\t1\n"y\t2', 'a|b / "x|1 / "y|2'],
    [
      'stray quotes that pair up in a TSV',
      'a\tb\tc\n1\t"big\tAl\n2\tx\tBo\n3\t5"\tCy',
      'a|b|c / 1|"big|Al / 2|x|Bo / 3|5"|Cy',
    ],
    ['quoted line breaks and tabs in a TSV', 'a\tb\tc\n1\t"x\ny"\t2\n3\t"x\n\ty"\t4', 'a|b|c / 1|x\ny|2 / 3|x\n\ty|4'],
    ['blank rows', '\n,,\na,b\n\n1,2\n,,,\n  \n3,4\n\n', 'a|b / 1|2 / 3|4'],
    ['ragged rows', 'a,b\n1\n2,3,4\n5,6', 'a|b|Column 3 / 1|| / 2|3|4 / 5|6|'],
    ['trailing delimiters', 'a,b,\n1,2,\n3,4,,', 'a|b / 1|2 / 3|4'],
    ['a pandas index', ',value\n0,x\n1,y', 'Column 1|value / 0|x / 1|y'],
    ['blank and duplicate names', 'a,,a\nx,y,z', 'a|Column 2|a / x|y|z'],
    ['only its first column named', 'name,,\nAda,2,1\nBo,3,4', 'name|Column 2|Column 3 / Ada|2|1 / Bo|3|4'],
    ['one name of two words', 'Customer name\nAl,3\nBo,4', 'Customer name|Column 2 / Al|3 / Bo|4'],
    ['one name among blanks', ',Total sales,\na,3,x\nb,4,y', 'Column 1|Total sales|Column 3 / a|3|x / b|4|y'],
    ['a short header over numbers', 'a,b\n1,2,3\n4,5,6', 'a|b|Column 3 / 1|2|3 / 4|5|6'],
    ['a short header over text', 'a,b\nx,y,z\nu,v,w', 'a|b|Column 3 / x|y|z / u|v|w'],
    ['a short header with a blank name', ',a\nx,y,z\nu,v,w', 'Column 1|a|Column 3 / x|y|z / u|v|w'],
    ['cells that a spreadsheet would change', 'a,b,c,d\n007,1.50, x ,=SUM(A1)', 'a|b|c|d / 007|1.50| x |=SUM(A1)'],
    ['only a header', 'a,b', 'a|b'],
    [
      'spaces in its header alone',
      'Name, Email, City\nAl,a@x,Rome\nBo,b@x,Oslo',
      'Name| Email| City / Al|a@x|Rome / Bo|b@x|Oslo',
    ],
  ])('with %s reads as typed', async (_, content, expected) => {
    expect(await read(content)).toEqual({ titles: [], grid: grid(expected) });
  });

  it.each([
    ['plain', 'Sales\n', ['Sales']],
    ['padded', 'Sales,,\n,,\n', ['Sales']],
    ['several', 'Sales\nAll regions\nBy month\nDraft\n\n', ['Sales', 'All regions', 'By month', 'Draft']],
    ['with commas', 'Sales, north, 2024\nMay 3, 2024\n', ['Sales, north, 2024', 'May 3, 2024']],
    ['with a large number', 'All 1,234 rows\n', ['All 1,234 rows']],
    ['quoted', '"Sales, north",,\n', ['Sales, north']],
    ['with other delimiters', 'Sales; north\tsouth\n', ['Sales; north\tsouth']],
    ['a byline', 'Exported by,Jane\n', ['Exported by,Jane']],
    ['a label and a value', 'Sales\nExported,2024-05-01\n', ['Sales', 'Exported,2024-05-01']],
  ])('keeps its titles apart when they are %s', async (_, top, titles) => {
    for (const table of [
      'a|b|c / x|1|2 / y|3|4',
      'a|b|c / x|y|z / u|v|w',
      'a|2020|2021 / x|1|2 / y|3|4',
      'a|1|2 / x|5|6 / y|7|8',
    ]) {
      const lines = grid(table).map((row) => row.join(','));
      expect(await read(top + lines.join('\n'))).toEqual({ titles, grid: grid(table) });
    }
  });

  it('with commas in its titles and numbers is still cut at semicolons', async () => {
    expect(await read('Umsatz, Nord\nMai, 2024\nOrt;Preis\nKöln;1,5\nUlm;2,5')).toEqual({
      titles: ['Umsatz, Nord', 'Mai, 2024'],
      grid: grid('Ort|Preis / Köln|1,5 / Ulm|2,5'),
    });
  });

  it.each([
    ['Windows-1252', () => Buffer.from('a\ncafé\n', 'latin1'), /not UTF-8 text.*Windows-1252.*CSV UTF-8/],
    ['a workbook', () => Buffer.from('504b030414000600a1ff', 'hex'), /workbook/],
    ['UTF-16 without a mark', () => utf16('a,b\n1,2'), /UTF-16 without a byte order mark/],
    ['empty', () => '', /empty/],
    ['only blank rows', () => '\ufeff\n,,\n \n', /empty/],
    ['cut off inside quotes', () => 'a,b\r\n"1\r\n2",3\r\n4,"5\r\n6,7', /line 4 is never closed/],
    ['too wide', () => 'a,'.repeat(MAX_COLUMNS + 1), /more than 10,000 columns/],
    ['too long', () => 'a\n'.repeat(MAX_ROWS + 2), /more than 5,000,000 rows/],
    ['one endless row', () => `a\n${'x,'.repeat(MAX_ROW_LENGTH)}`, /line 2 has more than 20,000,000 characters/],
    ['too large', () => new Uint8Array(MAX_FILE_BYTES + 1), /limit is 400 MB/],
  ])('that is %s is refused with the cause', { timeout: 60_000 }, async (_, content, message) => {
    await expect(open(content())).rejects.toMatchObject({
      name: 'ServiceError',
      message: expect.stringMatching(message),
    });
  });
});

const cell = fc.string({ unit: fc.constantFrom(...Array.from('ab1 ,;\t"\né😀')), maxLength: 6 });
const tables = fc
  .integer({ min: 1, max: 5 })
  .chain((width) => fc.array(fc.array(cell, { minLength: width, maxLength: width }), { minLength: 1, maxLength: 12 }))
  .map((rows) => [rows[0].map((_, index) => `name ${index}`), ...rows.filter((row) => row.join('').trim() !== '')]);

it('reads back any table in any dialect', async () => {
  const dialects = fc.record({
    delimiter: fc.constantFrom(',', ';', '\t'),
    newline: fc.constantFrom('\n', '\r\n', '\r'),
    quotes: fc.boolean(),
    title: fc.constantFrom('', 'Report', 'Sales, north; 2024'),
    encode: fc.constantFrom(
      String,
      (text) => `\ufeff${text}`,
      (text) => utf16(`\ufeff${text}`),
    ),
  });
  const property = fc.asyncProperty(tables, dialects, async (table, { title, encode, ...config }) => {
    // Nothing tells a single column's unquoted delimiters from real ones, or its title from its header.
    const single = table[0].length === 1;
    const titles = title && !single && table.length > 1 ? [title] : [];
    const text = [...titles, Papa.unparse(table, { ...config, quotes: config.quotes || single })].join(config.newline);
    expect(await read(encode(text))).toEqual({ titles, grid: table });
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});

it('gives the same rows wherever the chunks are cut', () => {
  const rowsOf = (text, length) =>
    [...chunksOf(text, { delimiter: '\t', start: 0 }, length)]
      .flatMap(({ csv }) => Papa.parse(csv, { delimiter: '\t', newline: '\n' }).data)
      .filter((row) => row.join('') !== '');
  const texts = fc.string({ unit: fc.constantFrom(...Array.from('a "\t\r\n')), maxLength: 60, size: 'max' });
  const property = fc.property(texts, fc.integer({ min: 1, max: 20 }), (text, length) => {
    expect(rowsOf(text, length)).toEqual(rowsOf(text, 1000));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

const VEGA = new URL('../../../node_modules/vega-datasets/data/', import.meta.url);

it.each(readdirSync(VEGA).filter((name) => /\.[ct]sv$/.test(name)))('reads the header and rows of %s', async (name) => {
  const bytes = readFileSync(new URL(name, VEGA));
  const [header, ...lines] = bytes.toString().trim().split(/\r?\n/);
  const { columns, titleLines, all } = await open(bytes);
  expect(columns.map((column) => column.name)).toEqual(header.replaceAll('"', '').split(/[,\t]/));
  expect([titleLines, all.count]).toEqual([[], lines.length]);
});
