import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { launchItems } from './launch-arguments.ts';

test.each([
  [['electron', 'app', '--user-data-dir=x', 'a.csv', 'b c.tsv'], true, ['a.csv', 'b c.tsv']],
  [['electron', '--no-sandbox', '-r', 'loader.js', 'app', 'a.csv'], true, ['a.csv']],
  [['workbench', 'a.csv', ''], false, ['a.csv']],
  [['workbench', '--', '-a.csv'], false, ['-a.csv']],
  [['workbench', 'file:///data/a%20b.csv'], false, ['/data/a b.csv']],
  [['electron', 'app'], true, []],
])('the files in %j are found', (argv, isDefaultApp, files) => {
  expect(launchItems(argv, isDefaultApp, '/home', [])).toEqual(files.map((file) => ({ file: resolve('/home', file) })));
});

test('only an argument in one of the app’s own schemes is a link', () => {
  expect(launchItems(['app', 'Notes://a/b?c', 'other:x', 'notes.csv'], false, '/home', ['notes'])).toEqual([
    { link: 'Notes://a/b?c' },
    { file: resolve('/home', 'other:x') },
    { file: resolve('/home', 'notes.csv') },
  ]);
});
