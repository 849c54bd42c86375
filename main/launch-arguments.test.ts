import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { filesInArguments } from './launch-arguments.ts';

test.each([
  [['electron', 'app', '--user-data-dir=x', 'a.csv', 'b c.tsv'], true, ['a.csv', 'b c.tsv']],
  [['electron', '--no-sandbox', '-r', 'loader.js', 'app', 'a.csv'], true, ['a.csv']],
  [['workbench', 'a.csv', ''], false, ['a.csv']],
  [['workbench', '--', '-a.csv'], false, ['-a.csv']],
  [['workbench', 'file:///data/a%20b.csv'], false, ['/data/a b.csv']],
  [['electron', 'app'], true, []],
])('the files in %j are found', (argv, isDefaultApp, files) => {
  expect(filesInArguments(argv, isDefaultApp, '/home')).toEqual(files.map((file) => resolve('/home', file)));
});
